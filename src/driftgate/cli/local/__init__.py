"""Runs the functions and commands that the caller's own files name. Nothing outside the CLI can import this."""
