"""Checks of a number: the one in the reply, and the Agent's time, tokens and cost."""

from fractions import Fraction

from driftgate.evals.checks.base import CheckError, CheckInput, LocalChecker, implements
from driftgate.manifests import numbers
from driftgate.manifests.checks import ExpectedNumber


@implements("number")
class Number(LocalChecker[ExpectedNumber]):
    """The last number in the last reply is within the tolerance. The last, since a result follows its working."""

    def describe(self) -> str:
        if self.expected.tolerance:
            return f"{self.expected.value} ± {self.expected.tolerance:.15g}"
        return str(self.expected.value)

    def find_fault(self, given: CheckInput) -> str | None:
        if isinstance(self.expected.value, str):
            raise CheckError(f"{self.expected.value} was not filled in")

        actual = numbers.last_in(given.last_reply)
        if actual is None:
            return f"there is no number: {given.quote_last_reply()}"

        # In decimals, as they were written: in binary floats 1.1 is not within 0.1 of 1.
        if abs(actual - Fraction(str(self.expected.value))) <= Fraction(str(self.expected.tolerance)):
            return None
        return f"the last number is {float(actual):.15g}: {given.quote_last_reply()}"


class _Limit(LocalChecker[float]):
    def describe(self) -> str:
        return f"{self.expected:.15g}"


@implements("maxSeconds")
class MaxSeconds(_Limit):
    """The Agent took no longer."""

    def find_fault(self, given: CheckInput) -> str | None:
        seconds = given.facts.seconds
        if seconds is None:
            raise CheckError("the time is unknown")

        if seconds <= self.expected:
            return None
        return f"it took {seconds:.3f} seconds"


@implements("maxTokens")
class MaxTokens(_Limit):
    """The Agent used no more tokens."""

    def find_fault(self, given: CheckInput) -> str | None:
        tokens = given.facts.tokens
        if tokens is None:
            raise CheckError("the tokens are unknown, since no usage was reported")

        if tokens <= self.expected:
            return None
        return f"it used {tokens:,} tokens"


@implements("maxCost")
class MaxCost(_Limit):
    """The Agent's calls cost no more."""

    def find_fault(self, given: CheckInput) -> str | None:
        cost = given.facts.cost
        if cost is None:
            raise CheckError("the cost is unknown; it needs reported usage, and a listed model or one with a `price`")

        if round(cost, 12) <= self.expected:  # A sum of floats may be off in its last digit.
            return None
        return f"it cost ${cost:.12f}".rstrip("0").rstrip(".")
