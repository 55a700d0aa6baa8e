"""What an Agent's scores look like when all is well."""

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from driftgate.records import Record


@dataclass(frozen=True, slots=True)
class Score:
    """The judge's 0 to 100 for the execution with this number, and for each criterion."""

    number: int
    total: float
    criteria: Mapping[str, float]


class Spread(Record):
    mean: float
    sd: float

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        return cls(mean=statistics.fmean(values), sd=statistics.stdev(values) if len(values) > 1 else 0)


class Baseline(Record):
    size: int
    mean: float
    sd: float
    p5: float
    p25: float
    p50: float
    p75: float
    p95: float
    criteria: dict[str, Spread]


def summarise(scores: Sequence[Score]) -> Baseline:
    totals = [score.total for score in scores]
    spread = Spread.of(totals)
    cuts = statistics.quantiles(totals, n=20, method="inclusive")
    names = dict.fromkeys(name for score in scores for name in score.criteria)
    return Baseline(
        size=len(scores),
        mean=spread.mean,
        sd=spread.sd,
        p5=cuts[0],
        p25=cuts[4],
        p50=cuts[9],
        p75=cuts[14],
        p95=cuts[18],
        criteria={name: Spread.of([s.criteria[name] for s in scores if name in s.criteria]) for name in names},
    )
