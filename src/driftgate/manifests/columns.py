"""Says what each column of a dataset holds: by its title, or by the manifest's `columns`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from driftgate.errors import did_you_mean
from driftgate.manifests.checks import BARE_COLUMNS, CHECK_KINDS
from driftgate.manifests.fields import Invalid
from driftgate.manifests.sheets import column_key
from driftgate.text import listed

IGNORE = "ignore"

_FIELDS_BY_TITLE = ("name", "input", "criteria", "required", "variables", "checks", "mocks")
_TITLES = {
    **{column_key(name): name for name in _FIELDS_BY_TITLE},
    **{column_key(kind): f"check.{kind}" for kind in BARE_COLUMNS},
}
_CHECKS = {column_key(kind): kind for kind in CHECK_KINDS}

# Datasets have long had variables with these titles, so a column is such a field only where `columns` says so.
_FIELDS_BY_MAPPING = ("expected", "history", "context", "avoid", "simulate", "tags", "images")


@lru_cache(maxsize=1024)
def target_of(title: str) -> str | None:
    """Returns what a title names, such as `input`, `check.regex` or `tag.topic`, or None for a variable.

    A typo in a check's name would silently turn it into a variable, so a near miss raises ValueError.
    """
    prefix, _, name = (part.strip() for part in title.partition("."))
    if name and prefix.casefold() == "tag":
        return f"tag.{name}"
    if name and prefix.casefold() == "check":
        if column_key(name) not in _CHECKS:
            hint = did_you_mean(name, CHECK_KINDS) or f" For a variable, add `variable.NAME: {title}` to `columns`"
            raise ValueError(f"the column {title!r} names no check.{hint}")
        return f"check.{_CHECKS[column_key(name)]}"

    key = column_key(title)
    if key in _TITLES:
        return _TITLES[key]

    near = get_close_matches(key, _TITLES.keys() - {"name"}, n=1, cutoff=0.85)
    if near:
        meant = _TITLES[near[0]].removeprefix("check.")
        raise ValueError(
            f"the column {title!r} looks like {meant}. Spell it so, or say what it is in the dataset's `columns`, "
            f"as in {{{meant}: {title}}} or {{variable.{title}: {title}}}"
        )
    return None


def is_known_title(title: str) -> bool:
    """Says whether a title can be nothing but a column's. `name` and `expected` are too common for that."""
    key = column_key(title)
    if key.startswith("check."):
        return key.removeprefix("check.") in _CHECKS
    return key != "name" and key in _TITLES


@dataclass(frozen=True, slots=True)
class ColumnMapping:
    """A manifest's `columns`."""

    sources: Mapping[str, str] = field(default_factory=dict)
    """The column of each target. In JSON and YAML, `inputs.prompt` reaches inside a column."""
    ignored: tuple[str, ...] = ()

    @property
    def titles(self) -> list[str]:
        return [*self.sources.values(), *self.ignored]

    def ignores(self, title: str) -> bool:
        return column_key(title) in map(column_key, self.ignored)

    def split(self, row: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
        """Returns the values of the mapped columns by their targets, and the rest of the row by its titles."""
        paths = {title: _path_of(title, row) for title in self.titles}
        mapped = {target: _value_at(path, row) for target, title in self.sources.items() if (path := paths[title])}

        rest = dict(row)
        for title, path in paths.items():
            if path and not self._stays_expected(title):
                rest = _without(path, rest)
        return mapped, rest

    def _stays_expected(self, title: str) -> bool:
        """Says whether this is the column `expected` and is mapped only to tags, as a classifier's labels are."""
        if column_key(title) != "expected" or "expected" in self.sources or self.ignores(title):
            return False
        return all(target.startswith("tag.") for target, source in self.sources.items() if source == title)

    def require_found_in(self, rows: Collection[Mapping[str, Any]], file_keys: Collection[str]) -> None:
        """Refuses the name of a column that no row has, and that is none of the keys at the top of the file."""
        for target, title in (*self.sources.items(), *((IGNORE, title) for title in self.ignored)):
            if title in file_keys or any(_path_of(title, row) for row in rows):
                continue

            titles = list(dict.fromkeys(each for row in rows for each in row))
            hint = did_you_mean(title, titles) or f" Its columns are {listed(titles, 12)}."
            raise Invalid(f"the file has no column {title!r}.{hint}", target)


def read_mapping(columns: object) -> ColumnMapping:
    """Reads a manifest's `columns`. Raises Invalid."""
    if not isinstance(columns, dict):
        raise Invalid("must be a mapping from a case's fields to the file's columns, such as {input: question}")

    sources = {}
    ignored = columns.get(IGNORE) or []
    for written, title in columns.items():
        if written == IGNORE:
            continue
        if isinstance(title, bool) or not isinstance(title, str | int):
            raise Invalid("must be the title of one column", written)

        target = _mapped_target(written)
        if target in sources:
            raise Invalid("is given twice", written)
        sources[target] = str(title)

    return ColumnMapping(sources, tuple(map(str, ignored if isinstance(ignored, list) else [ignored])))


def _mapped_target(written: str) -> str:
    if written in _FIELDS_BY_MAPPING or (written.startswith("variable.") and written != "variable."):
        return written
    if written in CHECK_KINDS:
        return f"check.{written}"

    try:
        target = target_of(written)
    except ValueError:
        target = None
    if target:
        return target

    fields = (*_FIELDS_BY_TITLE, *_FIELDS_BY_MAPPING, IGNORE)
    hint = did_you_mean(written, (*fields, *(f"check.{kind}" for kind in CHECK_KINDS)))
    choices = f"The field goes first and the column second. The fields are {', '.join(fields)}"
    raise Invalid(f"is no field of a case.{hint} {choices}, tag.NAME, check.NAME and variable.NAME.", written)


def _path_of(title: str, row: Mapping[str, Any]) -> tuple[str, ...]:
    """Returns the keys that lead to a column in this row, or none if the row lacks it."""
    if title in row:
        return (title,)

    for key in row:
        if column_key(key) == column_key(title):
            return (key,)

    outer, _, inner = title.partition(".")
    if inner and isinstance(row.get(outer), Mapping):
        below = _path_of(inner, row[outer])
        return (outer, *below) if below else ()
    return ()


def _value_at(path: tuple[str, ...], row: Any) -> Any:
    for key in path:
        row = row[key]
    return row


def _without(path: tuple[str, ...], row: Mapping[str, Any]) -> dict[str, Any]:
    """Returns a copy of the row that lacks the column. A mapping that this leaves empty goes too."""
    outer, *inner = path
    rest = dict(row)
    if inner and outer in rest:
        rest[outer] = _without(tuple(inner), rest[outer])
    if not inner or not rest.get(outer):
        rest.pop(outer, None)
    return rest
