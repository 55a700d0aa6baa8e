"""Weighs the evidence that a mean difference lies above a limit, by empirical likelihood with a bounded support.

The statistic is the log of the empirical likelihood ratio, in its dual form: the most that could have been won by
staking a fixed share on each difference being above the limit. For well-spread scores it is about z²/2. Unlike a
t-test, it allows for a large loss that has not been seen yet, since the stake must be small enough to survive one. So
twenty equal scores prove little, however small their variance.
"""

import numpy as np
from numpy.typing import NDArray

Differences = NDArray[np.float64]

STAKES = np.linspace(0, 0.99, 34)
"""The stakes that are tried, as shares of the one that the worst loss would wipe out."""

PRECISION = 0.05
"""In points. A bound is found to within this."""


def evidence_above(differences: Differences, limit: float, worst_loss: float) -> float:
    """Returns the log likelihood ratio against a mean of `limit` or less. It is 0 where the mean seems to be that.

    `worst_loss` is how far below zero one difference might lie, unless one that was seen lies lower.
    """
    margins = differences - limit
    if margins.sum() <= 0:
        return 0

    largest_shortfall = max(worst_loss + limit, -margins.min(), PRECISION)
    winnings = np.log1p(np.outer(STAKES / largest_shortfall, margins)).sum(axis=1)
    return float(winnings.max())


def lower_bound(differences: Differences, needed: float, worst_loss: float) -> float:
    """Returns the highest limit that the mean is shown to be above with the `needed` evidence, by bisection."""
    shown = -100.0
    not_shown = float(differences.mean())

    while not_shown - shown > PRECISION:
        middle = (shown + not_shown) / 2
        if evidence_above(differences, middle, worst_loss) >= needed:
            shown = middle
        else:
            not_shown = middle
    return shown
