"""Runs the command line as `python -m driftgate`."""

from driftgate.cli.main import main

main()
