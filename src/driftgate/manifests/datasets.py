"""Turns the rows of a dataset file into cases."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from driftgate.errors import BadInput
from driftgate.manifests.checks import BARE_COLUMNS, CHECK_KINDS, ValueType
from driftgate.manifests.evals import MAX_CASES
from driftgate.manifests.fields import repeated
from driftgate.manifests.reading import read_documents, read_text
from driftgate.manifests.sheets import column_key, read_sheet
from driftgate.text import parse_json, storable

_PLAIN_FIELDS = ("name", "input", "criteria", "required")
_JSON_FIELDS = ("variables", "checks", "mocks")
_COLUMNS = {column_key(name): name for name in (*_PLAIN_FIELDS, *_JSON_FIELDS, *BARE_COLUMNS)}
_YES_OR_NO = dict.fromkeys(("true", "yes", "y", "x", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)

Row = tuple[int, Any]
"""The line on which a row begins, and its value."""


def read_dataset(path: Path) -> list[tuple[int, dict[str, Any]]]:
    """Returns each case's line, and the case as a manifest would spell it."""
    cases = []
    for line, row in islice(_rows(path), MAX_CASES + 1):
        try:
            cases.append((line, _case(row)))
        except ValueError as error:
            raise BadInput(f"{path}:{line}: {error}.") from None

    if len(cases) > MAX_CASES:
        raise BadInput(f"{path}: the file is past the limit of {MAX_CASES:,} cases for an Eval.")
    if not cases:
        raise BadInput(f"{path}: the file has no cases, so nothing would be tested.")
    return cases


def _rows(path: Path) -> Iterator[Row]:
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".xlsx":
            return _table_rows(path)
        case ".jsonl" | ".ndjson":
            return _json_lines(path)
        case ".json" | ".yaml" | ".yml":
            return _listed_rows(path)
        case _:
            raise BadInput(f"{path}: a dataset file ends in .csv, .tsv, .xlsx, .json, .jsonl or .yaml.")


def _header_score(cells: Sequence[str]) -> int:
    """Counts the known columns in a row. `name` alone is too common a word to make it a header."""
    known = {_COLUMNS.get(column_key(cell)) for cell in cells} - {None}
    return len(known) if known - {"name"} else 0


def _table_rows(path: Path) -> Iterator[Row]:
    sheet = read_sheet(path, _header_score)
    duplicate = repeated(_COLUMNS.get(column_key(title), title) for title in sheet.columns)
    if duplicate:
        raise BadInput(f"{path}:{sheet.header_line}: two columns are named {duplicate}. Put more checks in `checks`.")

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
        rows = document.value
        where: tuple[str, ...] = ()
        if isinstance(rows, dict):
            keys = [key for key in rows if column_key(key) == "cases"]
            if keys:
                rows, where = rows[keys[0]], (keys[0],)

        if not isinstance(rows, list):
            raise BadInput(f"{path}:1: a dataset is a list of cases, alone or under the key `cases`.")
        for index, row in enumerate(rows):
            if row is not None:
                yield document.lines.get((*where, index), 1), row


def _case(row: object) -> dict[str, Any]:
    """Sorts a row's columns into a case's fields, checks and variables. Raises ValueError."""
    if not isinstance(row, Mapping):
        raise ValueError("a case must be a mapping, such as {input: …, contains: …}")

    fields: dict[str, Any] = {}
    variable_columns = {}
    for title, value in row.items():
        field = _field_of(title)
        if field is None:
            variable_columns[title] = value
        elif field in fields:
            raise ValueError(f"{field} is given twice")
        elif value is not None and value != "":
            fields[field] = _value_of(field, value)

    check_columns = [{kind: fields.pop(kind)} for kind in CHECK_KINDS if kind in fields]
    checks = fields.get("checks", [])
    variables = fields.get("variables", {})
    if not isinstance(checks, list) or not isinstance(variables, dict):
        raise ValueError("`checks` must be a list, and `variables` a mapping")

    return fields | {"checks": check_columns + checks, "variables": variable_columns | variables}


@lru_cache(maxsize=1024)
def _field_of(title: str) -> str | None:
    """Returns the field that a column holds, or None for a variable.

    A typo in a check's name would silently turn it into a variable, so a near miss is refused.
    """
    key = column_key(title)
    if key in _COLUMNS:
        return _COLUMNS[key]

    near = get_close_matches(key, _COLUMNS.keys() - {"name"}, n=1, cutoff=0.85)
    if near:
        raise ValueError(
            f"the column {title!r} looks like {_COLUMNS[near[0]]}. Spell it so, or give it a distinct name"
        )
    return None


def _value_of(field: str, value: object) -> object:
    """Parses a cell's text into what its field takes. Raises ValueError."""
    if not isinstance(value, str):
        return value

    if field == "required":
        if value.casefold() not in _YES_OR_NO:
            raise ValueError(f"required is {value!r}; write true or false")
        return _YES_OR_NO[value.casefold()]

    if not _holds_json(field, value):
        return value
    try:
        return parse_json(value)
    except ValueError as error:
        raise ValueError(f"{field} must be JSON: {error}") from None


def _holds_json(field: str, cell: str) -> bool:
    if field not in CHECK_KINDS:
        return field in _JSON_FIELDS

    value_type = CHECK_KINDS[field].value_type
    if value_type is ValueType.CALL:  # A function's bare name will do too.
        return cell.startswith("{")
    return value_type is ValueType.SCHEMA
