"""What a conversion could not keep, and what it wants its user to know."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum

from driftgate.errors import BadInput
from driftgate.manifests.promptfoo.values import Untranslatable
from driftgate.records import Record


class Part(StrEnum):
    TEST = "test"
    PROMPT = "prompt"
    PROVIDER = "provider"
    SETTING = "setting"


class SetAside(Record):
    part: Part
    name: str
    """Where it is in the configuration, or what it is called there."""
    reason: str


@dataclass(slots=True)
class Findings:
    set_aside: list[SetAside] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def put_aside(self, part: Part, name: str, reason: str) -> None:
        self.set_aside.append(SetAside(part=part, name=name, reason=reason.rstrip(".")))

    @contextmanager
    def setting_aside(self, part: Part, name: str) -> Iterator[None]:
        """Sets the part aside if the block cannot read or translate it, and goes on after the block."""
        try:
            yield
        except (Untranslatable, BadInput) as error:
            self.put_aside(part, name, str(error))
