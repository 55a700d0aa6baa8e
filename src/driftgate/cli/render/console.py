"""Prints users' text as text, with colour only on a terminal."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

import pydantic_core
from rich.cells import cell_len

GREEN, AMBER, RED, DIM, BOLD = "32", "33", "31", "2", "1"
PLAIN_PROGRESS_SECONDS = 5

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_COLOUR_OF_STATE = {
    **dict.fromkeys(("passed", "current", "healthy", "created", "changed", "done", "delivered", "ok"), GREEN),
    **dict.fromkeys(("warning", "held", "candidate", "blind", "error", "errored", "pending", "unknown"), AMBER),
    **dict.fromkeys(("canary", "inconclusive", "stopped", "skipped"), AMBER),
    **dict.fromkeys(("failed", "critical", "drifting", "rolledBack"), RED),
    **dict.fromkeys(("unchanged", "unguarded", "retired", "superseded", "discarded"), DIM),
}

Part = str | tuple[str, str]
"""Plain text, or text with its ANSI colour code."""


def printable(text: str) -> str:
    """Replaces the control characters with which a user's text could rewrite the terminal."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def coloured(state: str, text: str | None = None) -> Part:
    """Returns `text`, or else the state's name, in the colour of that state."""
    text = text or state
    if state in _COLOUR_OF_STATE:
        return text, _COLOUR_OF_STATE[state]
    return text


def print_line(*parts: Part, file: TextIO | None = None) -> None:
    file = file or sys.stdout
    use_colour = file.isatty() and not os.environ.get("NO_COLOR")

    line = ""
    for part in parts:
        text, code = (part, "") if isinstance(part, str) else part
        if code and use_colour:
            line += f"\x1b[{code}m{printable(text)}\x1b[0m"
        else:
            line += printable(text)

    print(line, file=file, flush=True)


def print_json(value: object) -> None:
    print(pydantic_core.to_json(value, indent=2, ensure_ascii=True).decode())


def print_diff(diff: str) -> None:
    for line in diff.splitlines():
        print_line((f"  {line}", {"+": GREEN, "-": RED}.get(line[:1], DIM)))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints aligned columns. Nothing is wrapped or cut, so that ids survive a pipe."""
    body = [[_on_one_line(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(header, *body, strict=True)]

    print_line(*((text.upper(), DIM) for text in _padded(header, widths)))
    for row in body:
        print_line(*(coloured(text.strip(), text) for text in _padded(row, widths)))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Returns a line for each row, with its cells in aligned columns."""
    cells = [[_on_one_line(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    return ["".join(_padded(row, widths)).rstrip() for row in cells]


def _on_one_line(cell: object) -> str:
    if cell is None:
        return "-"
    return " ".join(str(cell).split())


def _padded(row: Sequence[str], widths: Sequence[int]) -> list[str]:
    """Pads every cell but the last to its column's width on the screen, and two spaces more."""
    padded = [cell + " " * (width - cell_len(cell) + 2) for cell, width in zip(row[:-1], widths, strict=False)]
    return [*padded, row[-1]]


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Yields a function of (label, done, total). It draws bars on a terminal, and now and then a line in a pipeline."""
    if not sys.stderr.isatty():
        last_printed: dict[str, tuple[int, float]] = {}

        def print_now_and_then(label: str, done: int, total: int) -> None:
            printed, quiet_until = last_printed.get(label, (-1, 0))
            if printed < done < total and time.monotonic() >= quiet_until:
                last_printed[label] = done, time.monotonic() + PLAIN_PROGRESS_SECONDS
                print_line(f"{label}: {done}/{total} done", file=sys.stderr)

        yield print_now_and_then
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        tasks: dict[str, TaskID] = {}

        def draw(label: str, done: int, total: int) -> None:
            if label not in tasks:
                tasks[label] = bars.add_task(label, total=total)
            bars.update(tasks[label], completed=done)

        yield draw
