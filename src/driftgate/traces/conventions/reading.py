"""What a convention can tell of a span, and the ways of reading attributes that they all need."""

from collections import defaultdict
from typing import Any, NamedTuple

from driftgate.runtime.reported import MAX_TOKENS
from driftgate.text import as_text
from driftgate.traces.spans import Kind, Said, Usage
from driftgate.traces.wire import Attributes


class Reading(NamedTuple):
    """Whatever is None or empty, another convention may know. A tuple, so that readings merge field by field."""

    kind: Kind | None = None
    agent: str | None = None
    version: str | None = None
    conversation_id: str | None = None
    model: str | None = None
    instructions: str | None = None
    input: Said | None = None
    output: Said | None = None
    tool: str | None = None
    arguments: str | None = None
    result: str | None = None
    passages: tuple[str, ...] = ()
    input_tokens: int | None = None
    output_tokens: int | None = None

    @property
    def usage(self) -> Usage | None:
        known = self.input_tokens or self.output_tokens
        return Usage(self.input_tokens or 0, self.output_tokens or 0) if known else None


def text(attributes: Attributes, *keys: str) -> str | None:
    """The first of these attributes that has a value."""
    for key in keys:
        if (value := attributes.get(key)) not in (None, ""):
            return as_text(value)
    return None


def tokens(attributes: Attributes, *keys: str) -> int | None:
    """A count that cannot be true is no count."""
    if (written := text(attributes, *keys)) is None:
        return None
    try:
        count = float(written)
    except ValueError:
        return None
    return int(count) if 0 <= count <= MAX_TOKENS else None


def indexed(attributes: Attributes, prefix: str) -> list[dict[str, Any]]:
    """Gathers attributes named `prefix` + `N.field` into one mapping for each N, in numeric order."""
    items: defaultdict[tuple[int, str], dict[str, Any]] = defaultdict(dict)
    for key, value in attributes.items():
        if key.startswith(prefix):
            index, _, field = key.removeprefix(prefix).partition(".")
            if index.isdecimal():
                items[len(index), index][field] = value
    return [items[index] for index in sorted(items)]
