"""Turns OpenTelemetry traces into executions."""
