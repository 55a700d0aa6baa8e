"""The healthy scores that new ones are compared with."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean
from typing import Self

from driftgate.detection.baseline import MIN_SD, Score, deviation

# More scores would add little precision, and a reference that kept growing would follow a slow decline.
MAX_REFERENCE = 300


@dataclass(slots=True)
class Reference:
    """Starts as the baseline's scores and grows while all is well. Every list is sorted."""

    totals: list[float] = field(default_factory=list)
    criteria: dict[str, list[float]] = field(default_factory=dict)

    @classmethod
    def of(cls, scores: Iterable[Score]) -> Self:
        reference = cls()
        for score in scores:
            reference.admit(score)
        return reference

    @property
    def is_full(self) -> bool:
        return len(self.totals) >= MAX_REFERENCE

    @property
    def mean(self) -> float:
        return fmean(self.totals)

    @property
    def sd(self) -> float:
        return max(MIN_SD, deviation(self.totals))

    def joined_by(self, scores: Iterable[Score]) -> "Reference":
        """Returns a copy that has these scores too, however many that makes."""
        joined = Reference(list(self.totals), {name: list(values) for name, values in self.criteria.items()})
        for score in scores:
            joined._insert(score)
        return joined

    def admit(self, score: Score) -> None:
        """Adds a score, unless the reference is full."""
        if not self.is_full:
            self._insert(score)

    def _insert(self, score: Score) -> None:
        insort(self.totals, score.total)
        for name, value in score.criteria.items():
            insort(self.criteria.setdefault(name, []), value)
