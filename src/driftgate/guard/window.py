"""The `window` detector: the latest scores against the baseline."""

from collections.abc import Sequence

from driftgate.guard.baseline import Baseline, Spread
from driftgate.guard.drift import Drift, DriftKind
from driftgate.manifests.guards import DriftSettings

MIN_SCORES = 5
MIN_SD = 2


def find_drift(scores: Sequence[float], baseline: Baseline, settings: DriftSettings) -> Drift | None:
    if len(scores) < MIN_SCORES:
        return None
    now = Spread.of(scores)
    drop = round(baseline.mean - now.mean, 9)  # A drop of exactly the threshold must not be lost to rounding.
    if drop >= settings.warning_drop:
        return Drift(DriftKind.DROP, drop >= settings.critical_drop, now.mean, now.sd, len(scores))
    if now.sd > settings.variance_ratio * max(MIN_SD, baseline.sd):
        return Drift(DriftKind.VARIANCE, False, now.mean, now.sd, len(scores))
    return None


def has_recovered(scores: Sequence[float], baseline: Baseline, settings: DriftSettings) -> bool:
    """Well inside the thresholds, so that a mean which hovers at one does not alert and recover by turns."""
    if len(scores) < MIN_SCORES:
        return False
    now = Spread.of(scores)
    calm_sd = (1 + settings.variance_ratio) / 2 * max(MIN_SD, baseline.sd)
    return baseline.mean - now.mean < settings.warning_drop / 2 and now.sd <= calm_sd
