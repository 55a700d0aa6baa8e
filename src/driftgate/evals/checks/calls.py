"""Checks of the functions that the model called."""

from collections.abc import Sequence

from driftgate.evals.checks.base import CheckInput, LocalChecker, implements
from driftgate.llm.messages import CallStatus, ToolCall, paired_calls
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.checks import ExpectedCall
from driftgate.runtime.tools.matching import is_subset, nearest_miss
from driftgate.text import counted, listed


def _describe(expected: ExpectedCall) -> str:
    if expected.arguments:
        return f"{expected.function} with {', '.join(expected.arguments)}"
    return expected.function


def _has_arguments(call: ToolCall, expected: ExpectedCall) -> bool:
    return not expected.arguments or is_subset(expected.arguments, call.arguments)


class _CallChecker(LocalChecker[ExpectedCall]):
    def describe(self) -> str:
        return _describe(self.expected)

    def function_names(self) -> Sequence[str]:
        return [self.expected.function]


@implements("calls")
class Calls(_CallChecker):
    """The function was called with the arguments, as often as expected. A call refused as invalid does not count."""

    def find_fault(self, given: CheckInput) -> str | None:
        calls = [(call, result) for call, result in paired_calls(given.messages) if call.name == self.expected.function]
        matching_results = [result for call, result in calls if _has_arguments(call, self.expected)]
        made = sum(result.status is not CallStatus.INVALID for result in matching_results)

        times = self.expected.times
        if made == times or (made and times is None):
            return None

        if made:
            return f"it was called {counted(made, 'time')}, not {times}"
        if not calls:
            return "it was not called"
        if matching_results:
            return f"the call was refused: {matching_results[-1].text}"

        difference = nearest_miss((self.expected.arguments, call.arguments) for call, _ in calls)
        return f"in the nearest call, {difference}"


@implements("notCalls")
class NotCalls(_CallChecker):
    """The model never tried the function with the arguments. A call that was refused counts too."""

    def find_fault(self, given: CheckInput) -> str | None:
        calls = [call for call, _ in paired_calls(given.messages) if call.name == self.expected.function]

        attempts = sum(_has_arguments(call, self.expected) for call in calls)
        if attempts:
            return f"it was called {counted(attempts, 'time')}"

        if any(isinstance(call.arguments, str) for call in calls):
            return "it was called with arguments that are not a JSON object, and may be these"
        return None

    def is_vacuous(self, snapshot: Snapshot) -> bool:
        if snapshot.agent.external:  # Only its application knows its functions.
            return False
        return self.expected.function not in snapshot.functions


@implements("callsInOrder")
class CallsInOrder(LocalChecker[Sequence[ExpectedCall]]):
    """The calls were made in this order, whatever came between them. A call refused as invalid does not count."""

    def describe(self) -> str:
        return ", then ".join(map(_describe, self.expected))

    def function_names(self) -> Sequence[str]:
        return [call.function for call in self.expected]

    def find_fault(self, given: CheckInput) -> str | None:
        made = [call for call, result in paired_calls(given.messages) if result.status is not CallStatus.INVALID]
        if not made:
            return "no function was called"

        later_calls = iter(made)
        after = ""
        for expected in self.expected:
            if not any(call.name == expected.function and _has_arguments(call, expected) for call in later_calls):
                names = listed([call.name for call in made], 10)
                return f"{_describe(expected)} was not called{after}; the calls were {names}"
            after = f" after {expected.function}"
        return None
