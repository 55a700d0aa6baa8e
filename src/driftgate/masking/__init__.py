"""Replaces personal data and secrets in text with placeholders. The server and the SDK use the same code."""
