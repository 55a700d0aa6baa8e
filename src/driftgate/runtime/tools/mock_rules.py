"""Decides which mock answers a call. The server and the SDK share it, so a case means the same in both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from driftgate.errors import DriftgateError
from driftgate.llm.prompts import load_prompt
from driftgate.runtime import prompting
from driftgate.runtime.tools.matching import is_subset, nearest_miss

WAITING_TEXT = load_prompt(prompting.__file__, "waiting")
REJECTED_TEXT = load_prompt(prompting.__file__, "rejected")


class NoMock(DriftgateError):
    """A function was called that must not really run, and no mock answers it. The case fails."""


@dataclass(frozen=True, slots=True)
class Mock:
    function: str
    tool: str | None
    when: Mapping[str, Any]
    output: Any
    error: str | None

    @classmethod
    def from_json(cls, body: Mapping[str, Any]) -> Self:
        """Reads a mock as a manifest spells it."""
        tool = body["tool"]["ref"].partition("/")[2] if "tool" in body else None
        return cls(body["function"], tool, body.get("when", {}), body.get("output"), body.get("error"))


class MockRules:
    """Serves one conversation. Of the `layers` of mocks, the first that has a match answers.

    Mocks and approvals are given as a manifest spells them.
    """

    def __init__(self, layers: Sequence[Sequence[Mapping[str, Any]]], approvals: Sequence[Mapping[str, str]]) -> None:
        self._layers = [[Mock.from_json(mock) for mock in layer] for layer in layers]
        self._approvals = approvals
        self._uses: Counter[tuple[int, ...]] = Counter()
        """How often each group of matching mocks has answered, by the identities of its mocks."""

    def decision_on(self, function: str) -> str:
        """Returns the first mocked decision on the function. With none, its calls are approved."""
        return next((each["decision"] for each in self._approvals if each["function"] == function), "approve")

    def answer(
        self, function: str, arguments: Mapping[str, Any], *, is_read: bool, tool: str | None = None
    ) -> Mock | None:
        """Returns the mock that answers a call, or None if the function is to be really called. Raises NoMock.

        An application's functions belong to no `tool`, so for them a mock's own Tool narrows nothing.
        """
        layers = [[mock for mock in layer if _is_for(mock, function, tool)] for layer in self._layers]
        for mocks in layers:
            matching = [mock for mock in mocks if is_subset(mock.when, arguments)]
            if matching:
                return self._next_of(matching)

        if any(layers):
            miss = nearest_miss((mock.when, arguments) for mocks in layers for mock in mocks)
            raise NoMock(f"called {function}, and no mock matches: {miss}")
        if not is_read:
            raise NoMock(f"called {function}, which has no mock and is not declared `read`")
        return None

    def _next_of(self, mocks: Sequence[Mock]) -> Mock:
        """Uses the mocks in order, one for each call, and then repeats the last."""
        key = tuple(map(id, mocks))
        mock = mocks[min(self._uses[key], len(mocks) - 1)]
        self._uses[key] += 1
        return mock


def _is_for(mock: Mock, function: str, tool: str | None) -> bool:
    return mock.function == function and (tool is None or mock.tool in (None, tool))
