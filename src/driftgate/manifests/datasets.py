"""Reads a dataset file: its rows, whatever its format, and the cases that they give."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from driftgate.errors import BadInput
from driftgate.manifests.columns import ColumnMapping, is_known_title, target_of
from driftgate.manifests.dataset_rows import cases_of, refuse_evaluators
from driftgate.manifests.evals import MAX_CASES
from driftgate.manifests.fields import repeated
from driftgate.manifests.promptfoo.cases import distinct_names
from driftgate.manifests.promptfoo.rows import is_special
from driftgate.manifests.reading import read_documents, read_text
from driftgate.manifests.sheets import column_key, read_sheet
from driftgate.text import parse_json, storable

_NO_MAPPING = ColumnMapping()

Row = tuple[int, Any]
"""The line on which a row begins, and its value."""


@dataclass(frozen=True, slots=True)
class DatasetFile:
    rows: list[Row]
    """A table's rows leave out their empty cells."""
    titles: Sequence[str] = ()
    """The columns of a table, or the keys beside `cases` at the top of a document."""


def read_dataset(path: Path, mapping: ColumnMapping = _NO_MAPPING) -> list[tuple[int, dict[str, Any]]]:
    """Returns each case's line, and the case as a manifest would spell it. Raises Invalid for a faulty mapping."""
    file = read_rows(path, mapping)
    if not file.rows:
        raise BadInput(f"{path}: the file has no cases, so nothing would be tested.")

    for line, row in file.rows:
        if not isinstance(row, Mapping):
            raise BadInput(f"{path}:{line}: a case must be a mapping, such as {{input: …, contains: …}}.")
    mapping.require_found_in([_columns_in(row) for _, row in file.rows], file.titles)

    cases = []
    for line, row in file.rows:
        try:
            cases += [(line, case) for case in cases_of(row, mapping, path.parent)]
        except ValueError as error:
            raise BadInput(f"{path}:{line}: {error}{'' if str(error).endswith('?') else '.'}") from None
        _require_within_limit(path, cases)

    _name_by_descriptions([case for _, case in cases if "description" in case])
    return cases


def _name_by_descriptions(cases: Sequence[dict[str, Any]]) -> None:
    names = distinct_names([case.pop("description") for case in cases])
    for case, name in zip(cases, names, strict=True):
        case.setdefault("name", name)


def read_rows(path: Path, mapping: ColumnMapping = _NO_MAPPING) -> DatasetFile:
    """Reads a file by its suffix. The columns that `mapping` names help to find a table's header."""
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".xlsx":
            file = _table(path, mapping)
        case ".jsonl" | ".ndjson":
            file = DatasetFile(list(islice(_json_lines(path), MAX_CASES + 1)))
        case ".json" | ".yaml" | ".yml":
            file = _listed_rows(path, mapping)
        case _:
            raise BadInput(f"{path}: a dataset file ends in .csv, .tsv, .xlsx, .json, .jsonl or .yaml.")

    _require_within_limit(path, file.rows)
    return file


def _require_within_limit(path: Path, rows: Sequence[object]) -> None:
    if len(rows) > MAX_CASES:
        raise BadInput(f"{path}: the file is past the limit of {MAX_CASES:,} cases for an Eval.")


def _columns_in(row: Mapping[str, Any]) -> Mapping[str, Any]:
    """Returns what `columns` can name in a row, which for a test of promptfoo's includes its variables."""
    variables = row.get("vars")
    return {**variables, **row} if isinstance(variables, Mapping) else row


def _table(path: Path, mapping: ColumnMapping) -> DatasetFile:
    mapped = set(map(column_key, mapping.titles))

    def header_score(cells: Sequence[str]) -> int:
        known = {cell for cell in cells if is_known_title(cell) or is_special(cell) or column_key(cell) in mapped}
        return len(known)

    sheet = read_sheet(path, header_score)
    duplicate = repeated(title if column_key(title) in mapped else _meaning(title) for title in sheet.columns)
    if duplicate:
        raise BadInput(f"{path}:{sheet.header_line}: two columns are named {duplicate}. Put more checks in `checks`.")

    titles = [storable(title) for title in sheet.columns]
    rows = [
        (line, {title: storable(cell) for title, cell in zip(titles, cells, strict=True) if cell or is_special(title)})
        for line, cells in islice(sheet.rows, MAX_CASES + 1)
    ]
    return DatasetFile(rows, titles)


def _meaning(title: str) -> str:
    """Returns one name for all the ways to spell a column's title."""
    with suppress(ValueError):
        return (target_of(title) or title).removeprefix("check.")
    return title


def _json_lines(path: Path) -> Iterator[Row]:
    for line, text in enumerate(read_text(path).split("\n"), 1):
        try:
            if text.strip():
                yield line, parse_json(text)
        except ValueError as error:
            raise BadInput(f"{path}:{line}: not one whole JSON object: {error}.") from None


def _listed_rows(path: Path, mapping: ColumnMapping) -> DatasetFile:
    found: list[Row] = []
    titles: list[str] = []
    for document in read_documents(path, read_text(path)):
        rows = document.value
        where: tuple[str, ...] = ()
        if isinstance(rows, dict):
            titles += rows
            try:
                if not mapping.ignores("evaluators"):
                    refuse_evaluators(rows.get("evaluators"))
            except ValueError as error:
                raise BadInput(f"{document.place(('evaluators',))}: {error}.") from None

            keys = [key for key in rows if column_key(key) == "cases"]
            if keys:
                rows, where = rows[keys[0]], (keys[0],)

        if not isinstance(rows, list):
            raise BadInput(f"{path}:1: a dataset is a list of cases, alone or under the key `cases`.")
        found += [(document.lines.get((*where, index), 1), row) for index, row in enumerate(rows) if row is not None]

    return DatasetFile(found, titles)
