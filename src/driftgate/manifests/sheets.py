"""Reads a table as people save it: any separator, a title above the header, empty rows and columns."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from itertools import chain
from pathlib import Path
from typing import Any

from driftgate.errors import BadInput
from driftgate.manifests.reading import opened
from driftgate.text import MAX_REQUEST_BYTES, excerpt

SEPARATORS = ",;\t|"
HEADER_WITHIN_ROWS = 20
_SAMPLE_ROWS, _SAMPLE_CHARS = 200, 200_000

Row = tuple[int, Sequence[str]]
Recognise = Callable[[Sequence[str]], int]


@dataclass(frozen=True)
class Sheet:
    """Each row comes with the line on which it begins, and has one cell for each column."""

    columns: list[str]
    header_line: int
    rows: Iterator[Row]


def column_key(title: str) -> str:
    """The same for `Not Contains`, `not_contains` and `notContains`."""
    return re.sub(r"[\s_-]", "", title).casefold()


def read_sheet(path: Path, recognise: Recognise, most_bytes: int = MAX_REQUEST_BYTES) -> Sheet:
    """`recognise` says how strongly a row looks like the header, with 0 for not at all."""
    if path.suffix.lower() == ".xlsx":
        return _sheet(path, _worksheet(path, recognise, most_bytes), recognise)
    return _sheet(path, _csv_rows(path, recognise, most_bytes), recognise)


def _fit(sample: str, separator: str, recognise: Recognise) -> tuple[int, ...]:
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    rows = [cells for cells, _ in zip(filter(any, reader), range(_SAMPLE_ROWS), strict=False)]
    if not rows:
        return ()
    at = _header_index(rows, recognise)
    width = len(rows[at])
    return recognise(rows[at]), all(not any(row[width:]) for row in rows[at:]), width > 1, -at, width


def _header_index(rows: Sequence[Sequence[str]], recognise: Recognise) -> int:
    top = rows[:HEADER_WITHIN_ROWS]
    wide = (index for index, cells in enumerate(top) if sum(map(bool, cells)) > 1)
    return next((index for index, cells in enumerate(top) if recognise(cells)), next(wide, 0))


def _csv_rows(path: Path, recognise: Recognise, most_bytes: int) -> Iterator[Row]:
    csv.field_size_limit(MAX_REQUEST_BYTES)
    with opened(path, most_bytes) as file:
        sample = file.read(_SAMPLE_CHARS) + file.readline()
        preferred = sorted(SEPARATORS, key=lambda separator: (separator == "\t") != (path.suffix.lower() == ".tsv"))
        separator = max(preferred, key=lambda separator: _fit(sample, separator, recognise))
        reader = csv.reader(chain(io.StringIO(sample), file), delimiter=separator, skipinitialspace=True, strict=True)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise BadInput(f'{path}:{line}: a quote is not closed ({error}). Inside quotes, write " as "".') from None


def _sheet(path: Path, rows: Iterator[Row], recognise: Recognise) -> Sheet:
    filled = ((line, cells) for line, raw in rows if any(cells := [*map(str.strip, raw)]))
    top = [row for _, row in zip(range(HEADER_WITHIN_ROWS), filled, strict=False)]
    if not top:
        raise BadInput(f"{path}: the file is empty.")
    at = _header_index([cells for _, cells in top], recognise)
    header_line, header = top[at]
    named = [index for index, title in enumerate(header) if title]
    width = len(header)

    def body() -> Iterator[Row]:
        for part in (top[at + 1 :], filled):
            for line, cells in part:
                if cells == header or cells == ["```"]:  # Left behind by joining files, or by copying from a chat.
                    continue
                if len(cells) == len(named) == width:
                    yield line, cells
                    continue
                first = int(not header[0] and cells[0].isdecimal())  # pandas numbers the rows in a nameless column.
                if stray := [cell for index, cell in enumerate(cells[first:], first) if cell and index not in named]:
                    raise BadInput(
                        f"{path}:{line}: {excerpt(stray[0], 40)!r} is in a column with no name on line {header_line}. "
                        "Name the column, or put quotes around a cell that holds the separator."
                    )
                yield line, [cells[index] if index < len(cells) else "" for index in named]

    return Sheet([header[index] for index in named], header_line, body())


def _worksheet(path: Path, recognise: Recognise, most_bytes: int) -> Iterator[Row]:
    import openpyxl

    def holds_a_table(sheet: Any) -> bool:
        top = sheet.iter_rows(max_row=HEADER_WITHIN_ROWS, values_only=True)
        return any(recognise([str(value or "") for value in row]) for row in top)

    with opened(path, most_bytes) as file:
        content = io.BytesIO(file.buffer.read())
    try:
        book = openpyxl.load_workbook(content, read_only=True, data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        tables = [sheet for sheet in visible if holds_a_table(sheet)]
        if len(tables) > 1:
            titles = " and ".join(sheet.title for sheet in tables)
            raise BadInput(f"{path}: the sheets {titles} each hold a table. Keep one sheet to a file.")
        for sheet in (tables or visible)[:1]:
            for line, row in enumerate(sheet.iter_rows(), 1):
                yield line, [_cell_text(path, cell) for cell in row]
    except BadInput:
        raise
    except Exception as error:  # A damaged workbook fails in the zip, XML or openpyxl layer, each in its own way.
        raise BadInput(f"{path}: not a workbook that can be read ({error}).") from None


def _cell_text(path: Path, cell: Any) -> str:
    """What the cell shows. A number in a format that this cannot reproduce is refused, not guessed."""
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case datetime():
            return value.date().isoformat() if value.time() == time() else value.isoformat()
        case int() | float() if cell.number_format in ("General", "@"):
            return f"{value:.15g}"
        case int() | float():
            if plain := re.fullmatch(r"(0+)(?:\.(0+))?", cell.number_format):
                return f"{value:0{len(plain[0])}.{len(plain[2] or '')}f}"
            raise BadInput(
                f"{path}:{cell.row}: cell {cell.coordinate} holds {value} but shows it as {cell.number_format}. "
                "Format it as text and type what you mean."
            )
        case _:
            return str(value)
