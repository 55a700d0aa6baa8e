"""Decides whether a run passed, in exact arithmetic."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from driftgate.text import counted, listed


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class Tally:
    """The trials of one case. `before` is the current version's share of passes, if it ran this case."""

    name: str
    passed: int
    errored: int
    trials: int
    required: bool = False
    established: bool = True
    before: Fraction | None = None

    @property
    def share(self) -> Fraction:
        return Fraction(self.passed, self.trials)

    @property
    def best_share(self) -> Fraction:
        """Had every errored trial passed."""
        return Fraction(self.passed + self.errored, self.trials)


def decide(tallies: Sequence[Tally], threshold: float, max_drop: float | None = None) -> tuple[Verdict, list[str]]:
    """The verdict, and what stands in the way of a pass. Errors decide nothing: they only leave it open."""
    if not tallies:
        return Verdict.ERROR, ["nothing was tested"]
    at_worst = _objections([(tally, tally.share) for tally in tallies], threshold, max_drop)
    if not at_worst:
        return Verdict.PASSED, []
    if _objections([(tally, tally.best_share) for tally in tallies], threshold, max_drop):
        return Verdict.FAILED, at_worst
    errored = sum(tally.errored > 0 for tally in tallies)
    return Verdict.ERROR, [f"{counted(errored, 'case')} errored, and the verdict depends on them"]


def _objections(cases: Sequence[tuple[Tally, Fraction]], threshold: float, max_drop: float | None) -> list[str]:
    objections = _shortfalls(cases, "the score", threshold, max_drop)
    established = [case for case in cases if case[0].established]
    if not objections and 0 < len(established) < len(cases):
        score = f"the score on the {counted(len(established), 'established case')}"
        objections = _shortfalls(established, score, threshold, max_drop)
    if missed := [tally.name for tally, share in cases if tally.required and share < 1]:
        objections.append(f"{counted(len(missed), 'required case')} did not pass: {listed(missed)}")
    return objections


def _shortfalls(
    cases: Sequence[tuple[Tally, Fraction]], subject: str, threshold: float, max_drop: float | None
) -> list[str]:
    found = []
    score = _mean([share for _, share in cases])
    if score < _exact(threshold):
        found.append(f"{subject}, {percent(score)}, is below the threshold of {percent(threshold)}")
    drops = [tally.before - share for tally, share in cases if tally.before is not None]
    if max_drop is not None and drops and _mean(drops) > _exact(max_drop):
        found.append(
            f"{subject} is {percent(_mean(drops))} below the current version's on the {counted(len(drops), 'case')} "
            f"that both ran, and maxDrop is {percent(max_drop)}"
        )
    return found


def _mean(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction()) / len(values)


def _exact(number: float | Fraction) -> Fraction:
    """The decimal that the user wrote, not the binary float nearest to it."""
    return Fraction(str(number))


def percent(share: float | Fraction) -> str:
    """Rounds down, so that a score which misses the threshold never reads as if it met it."""
    return f"{math.floor(_exact(share) * 1000) / 10:g}%"
