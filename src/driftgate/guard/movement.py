"""Decides whether quality moved from one period to the next."""

import math
from dataclasses import dataclass
from enum import StrEnum

FEWEST_SCORES = 10
ERRORS = 2.1  # Standard errors. About 95% for the fewest scores, and a little stricter for more.
LEAST_CHANGE = 2  # Points. Thousands of scores can prove a change that nobody would notice.
MOST_HIDDEN = 10  # Points. Scores that could hide a change this large do not show that quality held.


class Movement(StrEnum):
    DEGRADED = "degraded"
    IMPROVED = "improved"
    HELD = "held"
    UNKNOWN = "notEnoughData"


@dataclass(frozen=True, slots=True)
class Sample:
    """Sums over scores, each weighted by the executions that it stands for."""

    count: int = 0
    weight: float = 0
    squared_weight: float = 0
    total: float = 0
    squared_total: float = 0

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(*(getattr(self, name) + getattr(other, name) for name in self.__slots__))

    @property
    def mean(self) -> float | None:
        return self.total / self.weight if self.count else None

    @property
    def variance_of_mean(self) -> float:
        """Uneven weights make the scores worth fewer than they are (Kish's effective size)."""
        size = self.weight**2 / self.squared_weight
        spread = max(0, self.squared_total / self.weight - (self.total / self.weight) ** 2)
        return spread / (size - 1)


@dataclass(frozen=True, slots=True)
class Shift:
    """`change` and its `margin` of error are in points, and None with too few scores."""

    movement: Movement
    change: float | None = None
    margin: float | None = None


def compare(before: Sample, after: Sample) -> Shift:
    if before.mean is None or after.mean is None or min(before.count, after.count) < FEWEST_SCORES:
        return Shift(Movement.UNKNOWN)
    change = round(after.mean - before.mean, 9)
    margin = ERRORS * math.sqrt(before.variance_of_mean + after.variance_of_mean)
    if abs(change) > margin and abs(change) >= LEAST_CHANGE:
        return Shift(Movement.IMPROVED if change > 0 else Movement.DEGRADED, change, margin)
    return Shift(Movement.HELD if abs(change) + margin < MOST_HIDDEN else Movement.UNKNOWN, change, margin)
