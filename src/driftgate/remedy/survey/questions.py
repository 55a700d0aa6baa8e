"""Asks a model about numbered pieces of production text, and trusts only the numbers that it was shown."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from driftgate.judge import asking
from driftgate.judge.evidence import Section
from driftgate.judge.replies import UnreadableVerdict
from driftgate.llm.models import ModelClient
from driftgate.manifests.models import ModelSpec
from driftgate.masking.masker import Masker
from driftgate.text import as_text, excerpt, storable

T = TypeVar("T")

MOST_CHARS = 60_000

_NUMBERED = re.compile(r"(?:[a-z]+-)?(\d{1,9})(?:-[0-9a-f]{16})?")


@dataclass(frozen=True, slots=True)
class Question:
    """All that a call needs, so that no transaction stays open meanwhile."""

    model: ModelSpec
    masker: Masker
    sections: Sequence[Section]
    """The tag of each that is about an execution ends in that one's place in `numbers`, from 1."""
    numbers: Sequence[int]
    """The numbers of the executions that it is about."""
    erasures: int
    """The survey's count of erasures when the text was read."""


@dataclass(frozen=True, slots=True)
class Item:
    """One object of the list in a reply."""

    fields: Mapping[str, Any]
    shown: Mapping[int, int]
    """The number of each execution that the model saw, by its place."""
    masker: Masker

    def text(self, key: str, most: int) -> str:
        """Returns a field as one masked line, which is empty unless the field is text."""
        value = self.fields.get(key)
        if not isinstance(value, str):
            return ""
        return excerpt(self.masker.mask(storable(value)), most)

    def numbers(self, key: str) -> list[int]:
        """Returns the numbers of the executions that a field names. One that the model made up is left out."""
        value = self.fields.get(key)
        places = map(_place_in, value if isinstance(value, list) else [value])
        return [self.shown[place] for place in places if place and place in self.shown]


async def ask_for_list(
    client: ModelClient,
    question: Question,
    task: str,
    key: str,
    fields: Mapping[str, Any],
    read: Callable[[Sequence[Item]], T],
) -> T:
    """Asks for a list of objects under `key`. `fields` has the JSON Schema of each of their fields."""
    schema = {"type": "array", "items": asking.closed_object(fields)}

    def ask_about(fitted: Sequence[Section]) -> Awaitable[asking.Judgement[T]]:
        places = {_place_in(tag) for tag, _ in fitted}
        shown = {place: number for place, number in enumerate(question.numbers, 1) if place in places}

        def read_reply(reply: dict[str, Any]) -> T:
            if not isinstance(reply[key], list):
                raise UnreadableVerdict(f'"{key}" is not a list')
            return read([Item(each, shown, question.masker) for each in reply[key] if isinstance(each, dict)])

        return asking.ask(client, question.model, task, fitted, key, schema, read_reply, role="model")

    answer = await asking.about_production(ask_about, question.sections, question.masker, MOST_CHARS)
    return answer.value


def _place_in(value: object) -> int | None:
    """Reads a place from a number, or from a tag such as `reason-3`."""
    found = _NUMBERED.fullmatch(as_text(value).strip())
    return int(found[1]) if found else None
