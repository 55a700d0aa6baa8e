"""Turns the rows of a dataset file into cases."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from driftgate.errors import BadInput
from driftgate.manifests.cases import CHECK_KINDS
from driftgate.manifests.evals import MAX_CASES
from driftgate.manifests.fields import repeated
from driftgate.manifests.reading import read_documents, read_text
from driftgate.manifests.sheets import column_key, read_sheet
from driftgate.text import parse_json, storable

_STRUCTURED = ("variables", "checks", "mocks", "jsonSchema")
_COLUMNS = {column_key(name): name for name in ("name", "input", "criteria", "required", *_STRUCTURED, *CHECK_KINDS)}
_YES_OR_NO = dict.fromkeys(("true", "yes", "y", "x", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)

Row = tuple[int, Any]


def read_dataset(path: Path) -> list[tuple[int, dict[str, Any]]]:
    """Each case as a manifest would spell it, with its line."""
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".xlsx":
            rows = _table_rows(path)
        case ".jsonl" | ".ndjson":
            rows = _json_lines(path)
        case ".json" | ".yaml" | ".yml":
            rows = _listed_rows(path)
        case _:
            raise BadInput(f"{path}: a dataset file ends in .csv, .tsv, .xlsx, .json, .jsonl or .yaml.")
    cases = []
    for line, row in islice(rows, MAX_CASES + 1):
        try:
            cases.append((line, _case(row)))
        except ValueError as error:
            raise BadInput(f"{path}:{line}: {error}.") from None
    if len(cases) > MAX_CASES:
        raise BadInput(f"{path}: the file is past the limit of {MAX_CASES:,} cases for an Eval.")
    if not cases:
        raise BadInput(f"{path}: the file has no cases, so nothing would be tested.")
    return cases


def _recognise(cells: Sequence[str]) -> int:
    known = {_COLUMNS.get(column_key(cell)) for cell in cells} - {None}
    return len(known) if known - {"name"} else 0


def _table_rows(path: Path) -> Iterator[Row]:
    sheet = read_sheet(path, _recognise)
    if title := repeated(_COLUMNS.get(column_key(title), title) for title in sheet.columns):
        raise BadInput(f"{path}:{sheet.header_line}: two columns are named {title}. Put more checks in `checks`.")
    for line, cells in sheet.rows:
        yield line, {storable(title): storable(cell) for title, cell in zip(sheet.columns, cells, strict=True) if cell}


def _json_lines(path: Path) -> Iterator[Row]:
    for line, text in enumerate(read_text(path).split("\n"), 1):
        try:
            if text.strip():
                yield line, parse_json(text)
        except ValueError as error:
            raise BadInput(f"{path}:{line}: not one whole JSON object: {error}.") from None


def _listed_rows(path: Path) -> Iterator[Row]:
    for document in read_documents(path, read_text(path)):
        rows, where = document.value, tuple[str, ...]()
        if isinstance(rows, dict) and (key := next((key for key in rows if column_key(key) == "cases"), None)):
            rows, where = rows[key], (key,)
        if not isinstance(rows, list):
            raise BadInput(f"{path}:1: a dataset is a list of cases, alone or under the key `cases`.")
        for index, row in enumerate(rows):
            if row is not None:
                yield document.lines.get((*where, index), 1), row


def _case(row: object) -> dict[str, Any]:
    if not isinstance(row, Mapping):
        raise ValueError("a case must be a mapping, such as {input: …, contains: …}")
    fields: dict[str, Any] = {}
    variables = {}
    for title, value in row.items():
        if (field := _field_of(title)) is None:
            variables[title] = value
        elif field in fields:
            raise ValueError(f"{field} is given twice")
        elif value is not None and value != "":
            fields[field] = _value_of(field, value)
    checks = [{kind: fields.pop(kind)} for kind in CHECK_KINDS if kind in fields]
    if not isinstance(fields.setdefault("checks", []), list) or not isinstance(
        fields.setdefault("variables", {}), dict
    ):
        raise ValueError("`checks` must be a list, and `variables` a mapping")
    return fields | {"checks": checks + fields["checks"], "variables": variables | fields["variables"]}


@lru_cache(maxsize=1024)
def _field_of(title: str) -> str | None:
    """None for a variable. A slip in a check's name would silently turn it into one, so near misses are refused."""
    key = column_key(title)
    if key not in _COLUMNS and (near := get_close_matches(key, _COLUMNS.keys() - {"name"}, 1, 0.85)):
        raise ValueError(
            f"the column {title!r} looks like {_COLUMNS[near[0]]}. Spell it so, or give it a distinct name"
        )
    return _COLUMNS.get(key)


def _value_of(field: str, value: object) -> object:
    if not isinstance(value, str):
        return value
    if field == "required":
        if value.casefold() not in _YES_OR_NO:
            raise ValueError(f"required is {value!r}; write true or false")
        return _YES_OR_NO[value.casefold()]
    if field in _STRUCTURED or (field in ("calls", "notCalls") and value.startswith("{")):
        try:
            return parse_json(value)
        except ValueError as error:
            raise ValueError(f"{field} must be JSON: {error}") from None
    return value
