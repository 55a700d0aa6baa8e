"""Likelihood ratios for a change in a series of scores, which hold whatever the scores' distribution.

While nothing changes, every order of the same scores is as likely as any other. A test gives each score an *affinity*,
which says how much likelier a change would make it. Under a change before the latest m scores, a set of m is the
latest in proportion to the product of its affinities. The likelihood ratio is therefore that product for the scores
that did come last, divided by its mean over all sets of m.

That ratio averages exactly 1 while nothing changes, with ties, with skew, and with however few scores to compare with.

This module imports NumPy, so import it only when there is a score to test.
"""

from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]

# The alternative hypotheses. A test is best at the size that it names, and also finds sizes near that.
RANK_FALL = 1.3  # In standard deviations: the default `criticalDrop`, when scores deviate by 15.
TILT_PER_POINT = 0.036  # A score 19 points lower becomes twice as likely, and a failed answer 18 times.
WIDER_SPREAD = 2.5  # A ratio of standard deviations, a little beyond the default `varianceRatio`.

# When scores are all alike, every order is the same and no score could end a suspicion. So a ratio is capped, as if a
# change spared at most this share of the typical answers. A cap can only lower the false alarms.
TYPICAL_RATIO = 0.8


def affinities_for_lower_ranks(values: Sequence[float]) -> Vector:
    """Favours the values that rank low. It finds a fall of all answers, however narrow the scores are."""
    return np.exp(-RANK_FALL * _normal_scores(values))


def affinities_for_fewer_points(values: Sequence[float]) -> Vector:
    """Favours values by how low they are. It finds a rise in poor answers, which ranks cannot tell from fair ones."""
    points: Vector = np.array(values)
    return np.exp(-TILT_PER_POINT * points)


def affinities_for_wider_spread(values: Sequence[float]) -> Vector:
    """Favours the values that rank at either end."""
    return np.exp((1 - WIDER_SPREAD**-2) / 2 * _normal_scores(values) ** 2)


def ratio_of_last(affinities: Vector, typical: int) -> float:
    """Returns the likelihood ratio of a change just before the last score. `typical` is a median one's index."""
    mean = float(affinities.sum()) / len(affinities)
    return float(affinities[-1]) / max(mean, float(affinities[typical]) / TYPICAL_RATIO)


def ratios_by_count(affinities: Vector, typical: int, most: int) -> list[float]:
    """Returns the likelihood ratio of a change just before the last m scores, for each m from 1 to `most`.

    The sum of the products over all sets of m is an elementary symmetric polynomial, built here one degree at a time.
    """
    size = len(affinities)
    sums = np.ones(size + 1)  # Item j is the sum over the sets among the first j + m scores, with the last scaled to 1.
    cap_scale = TYPICAL_RATIO / float(affinities[typical])
    ratio = cap = 1.0

    ratios = []
    for count in range(1, most + 1):
        sums = (affinities[count - 1 :] * sums[:-1]).cumsum()
        growth = float(sums[-1])
        sums /= growth

        affinity = float(affinities[-count])
        ratio *= affinity / growth * (size - count + 1) / count
        cap *= affinity * cap_scale
        ratios.append(min(ratio, cap))
    return ratios


def _normal_scores(values: Sequence[float]) -> Vector:
    """Replaces each value with the normal quantile of its rank. Values that tie share their middle rank."""
    array = np.array(values)
    ordered = np.sort(array)
    doubled_ranks = ordered.searchsorted(array, "left") + ordered.searchsorted(array, "right")
    return _quantiles(len(values))[doubled_ranks - 1]


@lru_cache(maxsize=512)
def _quantiles(size: int) -> Vector:
    """Returns the normal quantile of each whole and half rank among this many values."""
    quantile = NormalDist().inv_cdf
    return np.array([quantile(step / (2 * size)) for step in range(1, 2 * size)])
