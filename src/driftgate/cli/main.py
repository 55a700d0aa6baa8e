"""The `driftgate` command."""

import io
import sys
from typing import Annotated

import typer

from driftgate.cli.commands import (
    access,
    gate,
    guard,
    importing,
    judge,
    maintenance,
    monitoring,
    proposals,
    remedy,
    rollout,
    server,
    survey,
)
from driftgate.cli.commands.options import group
from driftgate.errors import DriftgateError

_EXIT_CODES = (
    "Exit codes: 0 done; 1 a candidate is pending or an Eval did not pass; 2 bad input; 3 refused, or no server; "
    "4 a candidate is in its canary."
)

app = group("Gate an LLM agent's changes on evals, and guard its production quality against drift.")
for commands in (
    server,
    gate,
    proposals,
    rollout,
    guard,
    importing,
    survey,
    judge,
    remedy,
    monitoring,
    access,
    maintenance,
):
    app.add_typer(commands.app)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"driftgate {version('driftgate')}")
        raise typer.Exit


@app.callback(epilog=_EXIT_CODES)
def _root(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    """Runs a command, and turns an expected error into a message and an exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # An export must not depend on the locale.

    try:
        app(prog_name="driftgate")
    except DriftgateError as error:
        from driftgate.cli.render.console import RED, print_line

        print_line(("error: ", RED), str(error).replace("\n", "\n       "), file=sys.stderr)
        sys.exit(error.exit_code)
