"""Runs cases against a snapshot of an Agent, and turns the results into a verdict and a report."""
