"""Turns a detector's finding into drift that says when it began and what moved."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, Self

from driftgate.detection.baseline import Baseline, Score, by_criterion, deviation, fall
from driftgate.detection.detectors.change_point import likeliest_count
from driftgate.detection.detectors.evidence import DriftEvidence
from driftgate.detection.drift import Drift, DriftFinding, DriftKind
from driftgate.detection.models import Moment
from driftgate.detection.reference import Reference
from driftgate.detection.sampling.pacing import HOUR
from driftgate.detection.signals import Signals
from driftgate.manifests.guards import Detector, DriftSettings

SIGNAL_LEAD = 12 * HOUR  # Only a sample is scored, so a free signal can shift this long before the first low score.


class UsualMeans(NamedTuple):
    """The means that a finding's scores were compared with."""

    total: float
    criteria: Mapping[str, float]

    @classmethod
    def of_baseline(cls, baseline: Baseline) -> Self:
        return cls(baseline.mean, {name: spread.mean for name, spread in baseline.criteria.items()})

    @classmethod
    def of_reference(cls, reference: Reference) -> Self:
        return cls(reference.mean, {name: fmean(values) for name, values in reference.criteria.items()})


def explain(
    finding: DriftFinding,
    ongoing: Drift | None,
    evidence: DriftEvidence,
    usual: UsualMeans,
    signals: Signals,
    settings: DriftSettings,
) -> Drift:
    """Adds a finding's size, its beginning, the criteria that fell and the free signals that shifted with it."""
    totals = evidence.totals(finding.count)

    # The sequential detector's count ends at its change point. A window may reach back to before that.
    changed = finding.count
    if settings.detector is Detector.WINDOW and finding.kind is DriftKind.DROP:
        changed = likeliest_count(totals, usual.total, range(1, len(totals) + 1))

    if ongoing and ongoing.kind is finding.kind:  # Its beginning may have left the scores that are kept.
        began = ongoing.began
        shifts = ongoing.signals
    else:
        began = min(Moment(each.number, each.time) for each in evidence.latest(changed))
        shifts = ()

    return Drift(
        kind=finding.kind,
        critical=finding.critical,
        mean=fmean(totals),
        sd=deviation(totals),
        count=finding.count,
        usual=usual.total,
        began=began,
        criteria=_fallen_criteria(evidence.scores(changed), usual.criteria, settings.warning_drop),
        signals=shifts or signals.shifts_since(began.time - SIGNAL_LEAD),
    )


def _fallen_criteria(scores: Sequence[Score], usual: Mapping[str, float], least: float) -> dict[str, float]:
    """Returns the points lost by each criterion that lost at least `least`, the largest loss first."""
    values = by_criterion(scores)
    falls = {name: fall(mean, values[name]) for name, mean in usual.items() if name in values}
    largest_first = sorted(falls, key=falls.__getitem__, reverse=True)
    return {name: falls[name] for name in largest_first if falls[name] >= least}
