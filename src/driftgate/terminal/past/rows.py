"""Reads a file of past executions row by row, under the API's names for its columns."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from driftgate.errors import BadInput, nearest
from driftgate.manifests.fields import repeated
from driftgate.manifests.reading import opened
from driftgate.manifests.sheets import column_key, read_sheet
from driftgate.terminal.past.scores import MAX_BYTES, NO_ERROR, NO_VALUE
from driftgate.text import MAX_REQUEST_BYTES, listed, parse_json, storable
from driftgate.traffic.intake import Reported

TOKEN_COUNTS = ("inputTokens", "outputTokens", "totalTokens")
MOST_UNKNOWN = 100  # JSON Lines may have new keys on every line.

_FIELDS = [*(each.alias or name for name, each in Reported.model_fields.items()), *TOKEN_COUNTS]
_OTHER_NAMES = {"timestamp": "time", "promptTokens": "inputTokens", "completionTokens": "outputTokens"}
_COLUMNS = {column_key(title): name for title, name in ({name: name for name in _FIELDS} | _OTHER_NAMES).items()}
_FREE_TEXT = ("agent", "input", "output")
_DATABASE_NULLS = ("nan", "nat", r"\n")  # As pandas and SQL dumps write them.

Row = tuple[int, dict[str, Any]]


@dataclass(frozen=True)
class PastRows:
    """Can be read more than once. Reading adds to `unknown` the titles of the columns that it leaves out."""

    path: Path
    unknown: dict[str, None] = field(default_factory=dict)

    @property
    def is_table(self) -> bool:
        return self.path.suffix.lower() in (".csv", ".tsv", ".xlsx")

    def __iter__(self) -> Iterator[Row]:
        if self.is_table:
            return self._table_rows()
        if self.path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
            return self._json_lines()
        raise BadInput(f"{self.path}: a file of executions ends in .jsonl, .csv, .tsv or .xlsx.")

    def _table_rows(self) -> Iterator[Row]:
        sheet = read_sheet(self.path, _recognise, MAX_BYTES)
        names = self._names(sheet.header_line, sheet.columns)
        for needed in ("input", "output"):
            if needed not in names:
                columns = listed([repr(title) for title in sheet.columns], 12)
                raise BadInput(f"{self.path}:{sheet.header_line}: there is no column {needed}, only {columns}.")
        for line, cells in sheet.rows:
            row = {name: storable(cell) for name, cell in zip(names, cells, strict=True) if name}
            yield line, {name: cell for name, cell in row.items() if not _is_blank(name, cell)}

    def _json_lines(self) -> Iterator[Row]:
        with opened(self.path, MAX_BYTES) as file:
            for line, text in enumerate(iter(partial(file.readline, MAX_REQUEST_BYTES), ""), 1):
                if text.strip():
                    row = self._object(line, text)
                    if "input" not in (names := self._names(line, row)):
                        raise BadInput(f"{self.path}:{line}: there is no key input, only {listed(list(row), 12)}.")
                    pairs = zip(names, row.values(), strict=True)
                    yield line, {name: value for name, value in pairs if name and not _is_absent(name, value)}

    def _object(self, line: int, text: str) -> dict[str, Any]:
        where, advice = f"{self.path}:{line}", "Write one JSON object on each line."
        if len(text) >= MAX_REQUEST_BYTES:
            raise BadInput(f"{where}: the line is past the limit of {MAX_REQUEST_BYTES // 10**6} MB. {advice}")
        try:
            value = parse_json(text.rstrip())
        except ValueError as error:
            raise BadInput(f"{where}: not valid JSON: {str(error).replace('line 1 ', '')}. {advice}") from None
        if not isinstance(value, dict):
            raise BadInput(f"{where}: not an object. {advice}")
        return value

    def _names(self, line: int, titles: Iterable[str]) -> list[str | None]:
        names = []
        for title in titles:
            names.append(name := _field_of(title))
            if name is None and len(self.unknown) < MOST_UNKNOWN:
                self.unknown[storable(title)] = None
        if len(set(known := list(filter(None, names)))) < len(known):
            raise BadInput(f"{self.path}:{line}: two columns both mean {repeated(known)}. Keep one of them.")
        return names


def likely_meant(title: str) -> str | None:
    return _COLUMNS.get(nearest(column_key(title), _COLUMNS) or "")


@lru_cache(maxsize=1024)
def _field_of(title: str) -> str | None:
    return _COLUMNS.get(column_key(title))


def _recognise(cells: Sequence[str]) -> int:
    known = {_COLUMNS.get(column_key(cell)) for cell in cells} - {None}
    return len(known) if known & {"input", "output"} else 0


def _is_absent(name: str, value: object) -> bool:
    return value is None or (value == "" and name not in ("input", "output"))


def _is_blank(name: str, cell: str) -> bool:
    """A table has no null, so exports write words for it. In an input or output, such a word is what was said."""
    if name in _FREE_TEXT:
        return not cell and name != "output"
    return cell.casefold() in (*_DATABASE_NULLS, *(NO_ERROR if name == "error" else NO_VALUE))
