"""Estimates shares and means of the traffic from a survey's weighted scores."""

import math
from collections.abc import Callable, Sequence
from datetime import datetime
from statistics import NormalDist, fmean
from typing import Protocol, TypeVar

from driftgate.detection.baseline import MIN_SD
from driftgate.evals.significance import SIGNIFICANCE_LEVEL, wilson_interval
from driftgate.remedy.survey.models import LOW_BELOW, Direction, Estimate, Level

TREND_LEVEL = 0.01  # Stricter than usual, since every group is tested.

_Z = NormalDist().inv_cdf(1 - SIGNIFICANCE_LEVEL / 2)


class Weighted(Protocol):
    time: datetime
    score: float
    weight: int


W = TypeVar("W", bound=Weighted)


def effective_size(scores: Sequence[Weighted]) -> float:
    """Returns how many scores of equal weight would tell as much (Kish's formula)."""
    return sum(each.weight for each in scores) ** 2 / sum(each.weight**2 for each in scores)


def share(scores: Sequence[W], belongs: Callable[[W], bool]) -> Estimate:
    value = fmean([belongs(each) for each in scores], [each.weight for each in scores])
    size = round(effective_size(scores))
    return Estimate(value=value, interval=wilson_interval(value * size, size))


def level(scores: Sequence[Weighted]) -> Level:
    mean = _mean(scores)
    interval = 0.0, 100.0
    if len(scores) > 2:
        radius = _student(_Z, len(scores) - 1) * _deviation(scores) / math.sqrt(effective_size(scores))
        interval = max(0, mean - radius), min(100, mean + radius)

    low_share = share(scores, lambda each: each.score < LOW_BELOW)
    return Level(scores=len(scores), mean=Estimate(value=mean, interval=interval), low_share=low_share)


def is_lower(some: Sequence[Weighted], rest: Sequence[Weighted], comparisons: int) -> bool:
    """Tests whether some scores lie below the rest, with Bonferroni's correction for all such comparisons.

    A few scores can be alike by chance, so they are taken to deviate at least as much as all of them do.
    """
    if not rest:
        return False

    pooled = _deviation([*some, *rest])
    variance = sum(max(pooled, _deviation(side)) ** 2 / effective_size(side) for side in (some, rest))
    needed = NormalDist().inv_cdf(1 - SIGNIFICANCE_LEVEL / 2 / comparisons)
    return _mean(rest) - _mean(some) > needed * math.sqrt(variance)


def direction(scores: Sequence[W], belongs: Callable[[W], bool]) -> Direction:
    """Tests whether some scores come later or earlier than the others, by the sum of their ranks in time.

    Scores of equal times must come in random order.
    """
    in_order = sorted(scores, key=lambda each: each.time)
    ranks = [rank for rank, each in enumerate(in_order) if belongs(each)]
    others = len(scores) - len(ranks)
    if not ranks or not others:
        return Direction.UNCLEAR

    excess = sum(ranks) - len(ranks) * (len(scores) - 1) / 2
    noise = math.sqrt(len(ranks) * others * (len(scores) + 1) / 12)
    if abs(excess) < NormalDist().inv_cdf(1 - TREND_LEVEL / 2) * noise:
        return Direction.UNCLEAR
    return Direction.RISING if excess > 0 else Direction.FALLING


def _mean(scores: Sequence[Weighted]) -> float:
    return fmean([each.score for each in scores], [each.weight for each in scores])


def _deviation(scores: Sequence[Weighted]) -> float:
    mean = _mean(scores)
    variance = fmean([(each.score - mean) ** 2 for each in scores], [each.weight for each in scores])
    return max(MIN_SD, math.sqrt(variance * len(scores) / max(1, len(scores) - 1)))


def _student(z: float, freedom: int) -> float:
    """Turns a quantile of the normal distribution into that of Student's, by the first terms of its expansion."""
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
