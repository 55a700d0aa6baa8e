"""Draws executions for review by stratified sampling, and works out the weights that undo its preferences.

A draw first picks a stratum, and then one of its executions uniformly. For a pool that does not change, the weights
are those of post-stratification. They also hold when traffic arrives between draws.
"""

import math
import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate

PASS_SCORE = 70
DOUBTFUL_WITHIN = 15  # Points of the pass score.
WINDOW = 5000
"""The pool lies within this many of the latest executions. Stored draws are read by it, so it must not change."""


class Stratum(StrEnum):
    DOUBTFUL = "doubtful"
    SUSPECT = "suspect"
    ORDINARY = "ordinary"


# The other half of the draws are from the whole pool alike, so that no label gets a weight much above 2.
_RESERVED_SHARES = {Stratum.DOUBTFUL: 1 / 3, Stratum.SUSPECT: 1 / 6, Stratum.ORDINARY: 0}


@dataclass(frozen=True, slots=True)
class Draw:
    number: int
    """The execution that was drawn."""
    stratum: Stratum
    among: int
    """How many executions of its stratum had not been offered yet."""
    pool: int
    """How many executions the pool had, with those that were offered before."""
    newest: int
    """The number of the Agent's latest execution at the time."""
    chance: float
    """The probability that this draw would give this execution."""


def stratum_of(score: float | None, thumb_up: bool | None) -> Stratum:
    """Sorts an execution by the judge's score and the user's feedback, either of which may be missing."""
    if score is None:
        return Stratum.SUSPECT if thumb_up is False else Stratum.ORDINARY

    passes = score >= PASS_SCORE
    is_contradicted = thumb_up is not None and thumb_up != passes
    if is_contradicted or abs(score - PASS_SCORE) < DOUBTFUL_WITHIN:
        return Stratum.DOUBTFUL
    return Stratum.ORDINARY if passes else Stratum.SUSPECT


def draw(waiting: Mapping[Stratum, Sequence[int]], pool: int, newest: int, rng: random.Random) -> Draw | None:
    """Draws one of the executions that have not been offered, or returns None if there is none."""
    strata = [stratum for stratum in Stratum if waiting.get(stratum)]
    if not strata:
        return None

    total = sum(len(waiting[stratum]) for stratum in strata)
    unreserved = 1 - sum(_RESERVED_SHARES[stratum] for stratum in strata)
    shares = {stratum: _RESERVED_SHARES[stratum] + unreserved * len(waiting[stratum]) / total for stratum in strata}

    [stratum] = rng.choices(strata, list(shares.values()))
    among = len(waiting[stratum])
    return Draw(rng.choice(waiting[stratum]), stratum, among, pool, newest, shares[stratum] / among)


def weights(draws: Sequence[Draw], labelled: Collection[int]) -> dict[int, float]:
    """Returns the weight of each drawn execution that got a label, by its number. The weights average 1.

    A weight is the execution's share of the pools that it was in, over its chance of being offered by any draw.
    Labelled executions also stand for those of their stratum that were skipped.
    """
    draws = sorted(draws, key=lambda each: each.newest)
    newest = [each.newest for each in draws]
    pool_shares = _running_sums([1 / each.pool for each in draws])
    hazards = {stratum: _running_sums([_hazard(each, stratum) for each in draws]) for stratum in Stratum}

    answered = [each for each in draws if each.number in labelled]
    offered_in = Counter(each.stratum for each in draws)
    answered_in = Counter(each.stratum for each in answered)

    found = {}
    for each in answered:
        first, end = bisect_left(newest, each.number), bisect_left(newest, each.number + WINDOW)
        chance = -math.expm1(hazards[each.stratum][first] - hazards[each.stratum][end])
        response_rate = answered_in[each.stratum] / offered_in[each.stratum]
        found[each.number] = (pool_shares[end] - pool_shares[first]) / (chance * response_rate)

    total = sum(found.values())
    return {number: weight * len(found) / total for number, weight in found.items()}


def _hazard(made: Draw, stratum: Stratum) -> float:
    """Returns minus the logarithm of the chance that a draw passed over a given execution of `stratum`."""
    if made.stratum is not stratum:
        return 0
    if made.among == 1:
        return 40  # As good as infinite, but it can be subtracted again.
    return -math.log1p(-1 / made.among)


def _running_sums(values: Sequence[float]) -> list[float]:
    return list(accumulate(values, initial=0.0))
