"""What every check has in common, and the lookup from a manifest's check to the class that runs it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import JsonValue

from driftgate.errors import UpstreamFailed
from driftgate.llm.messages import AssistantMessage, Message
from driftgate.llm.models import ModelClient
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.checks import Check
from driftgate.manifests.patterns import without_blocking
from driftgate.text import as_text, excerpt

Expected = TypeVar("Expected")
Turn = Sequence[Message]


class CheckError(UpstreamFailed):
    """A check could not tell whether it holds."""

    code = "check_errored"


@dataclass(frozen=True, slots=True)
class Facts:
    """What a check may read besides the messages. The amounts are the Agent's own, and are None when unknown."""

    expected: JsonValue = None
    variables: Mapping[str, JsonValue] = field(default_factory=dict)
    seconds: float | None = None
    tokens: int | None = None
    cost: float | None = None


@dataclass(frozen=True, slots=True)
class CheckInput:
    """What a check reads: the messages of all the case's turns, or of the one turn that it names."""

    messages: Sequence[Message]
    facts: Facts

    @property
    def replies(self) -> list[str]:
        return [message.text for message in self.messages if isinstance(message, AssistantMessage)]

    @property
    def last_reply(self) -> str:
        replies = self.replies
        return replies[-1] if replies else ""

    def quote_last_reply(self) -> str:
        return f"the reply was {excerpt(self.last_reply, 120)!r}"


@dataclass(frozen=True)
class Checker(ABC, Generic[Expected]):
    """One kind of check, with the value that a manifest gave it."""

    expected: Expected
    ignore_case: bool = False

    @abstractmethod
    async def examine(self, given: CheckInput, client: ModelClient) -> str | None:
        """Returns why the check does not hold, or None if it does, without holding up the event loop."""

    def describe(self) -> str:
        """Returns the expected value as a report shows it."""
        return as_text(self.expected)

    def function_names(self) -> Sequence[str]:
        """Returns the functions that the check is about."""
        return ()

    def is_vacuous(self, snapshot: Snapshot) -> bool:
        """Says whether the check holds whatever this Agent does, and so tests nothing."""
        return False


class LocalChecker(Checker[Expected]):
    """A check that calls no model."""

    @abstractmethod
    def find_fault(self, given: CheckInput) -> str | None:
        """Returns why the check does not hold, or None if it does."""

    async def examine(self, given: CheckInput, client: ModelClient) -> str | None:
        return await without_blocking(self.find_fault, given)


CheckerClass = TypeVar("CheckerClass", bound=type[Checker[Any]])

CHECKERS: dict[str, type[Checker[Any]]] = {}
"""The class of each kind of check. `implements` fills it."""


def implements(kind: str) -> Callable[[CheckerClass], CheckerClass]:
    """Registers a class as the one that runs the checks which a manifest spells `kind`."""

    def register(checker: CheckerClass) -> CheckerClass:
        CHECKERS[kind] = checker
        return checker

    return register


def checker_for(check: Check) -> Checker[object]:
    return CHECKERS[check.kind](check.expected, check.ignore_case)
