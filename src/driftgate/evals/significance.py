"""How sure a run's score is, and whether its difference from the current version could be noise."""

import math
import statistics
from fractions import Fraction

SIGNIFICANCE_LEVEL = 0.05


def wilson_interval(passed: float, total: float) -> tuple[float, float]:
    """Returns the 95% Wilson score interval. Its unit is the case: more trials of one case are not more cases."""
    z = statistics.NormalDist().inv_cdf(1 - SIGNIFICANCE_LEVEL / 2)
    centre = (passed + z**2 / 2) / (total + z**2)
    radius = z * math.sqrt(passed * (total - passed) / total + z**2 / 4) / (total + z**2)
    return max(0, round(centre - radius, 6)), min(1, round(centre + radius, 6))


def sign_test(broke: int, fixed: int) -> float:
    """Returns the two-sided p-value of an exact sign test, in which a case is as likely to break as to be fixed."""
    changed = broke + fixed

    # The tail is the sum of the binomial coefficients C(changed, k), each computed from the one before it.
    coefficient = tail = 1
    for k in range(min(broke, fixed)):
        coefficient = coefficient * (changed - k) // (k + 1)
        tail += coefficient

    return min(1.0, float(Fraction(2 * tail, 2**changed)))
