"""The whole loop, played on the real server against a scripted model."""
