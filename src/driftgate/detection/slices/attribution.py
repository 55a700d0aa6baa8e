"""Decides whether one slice accounts for a drop in the total, by a fall of its own or by having grown."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from driftgate.detection.baseline import fall
from driftgate.detection.detectors.evidence import MIN_PAST
from driftgate.detection.drift import Drift, DriftFinding, DriftKind
from driftgate.detection.models import Moment
from driftgate.detection.slices.series import SliceSeries
from driftgate.detection.stream import Stream
from driftgate.manifests.guards import DriftSettings

SURE_ERRORS = 2.5  # Standard errors for a difference to count. Several slices are tried, so it is more than two.


class Cause(NamedTuple):
    series: SliceSeries
    finding: DriftFinding | None
    """The slice's own drop, or None if it only grew."""


def find_cause(drift: Drift, whole: Stream, slices: Sequence[SliceSeries], settings: DriftSettings) -> Cause | None:
    """Returns the slice that accounts for the most of a drop, among those that account for it at all."""
    if not slices:
        return None

    changed = whole.evidence.latest(drift.count)
    sd = whole.evidence.before(drift.count, whole.reference).sd

    causes = []
    for series in slices:
        numbers = series.numbers
        inside = [drift.usual - each.total for each in changed if each.number in numbers]
        outside = [drift.usual - each.total for each in changed if each.number not in numbers]
        if not inside or _is_surely_positive(outside, sd):
            continue

        own_drop = _own_drop(series, drift, whole, settings)
        has_fallen_alone = own_drop is not None and _is_confined(inside, outside, sd)
        if has_fallen_alone or _is_poor_and_grown(series, drift, sd, settings):
            causes.append((sum(inside), Cause(series, own_drop)))

    if not causes:
        return None
    return max(causes, key=lambda pair: pair[0])[1]


def drop_from_surge(series: SliceSeries, whole: Stream, settings: DriftSettings) -> Drift | None:
    """Returns the drop in the total that follows from a slice's share and its past, if that is surely `warningDrop`.

    A share is counted on all traffic, so this is often known long before the scores of the whole could show it.
    """
    share = series.share
    if series.is_label or share.surge is None or not share.is_surging:
        return None

    surge_began = share.surge.began
    since = [each for each in whole.evidence.latest(whole.evidence.open) if each.time >= surge_began]
    past = series.past.joined_by(
        each.score for each in series.evidence.latest(series.evidence.open) if each.time < surge_began
    )
    if not since or len(past.totals) < MIN_PAST:
        return None

    usual = whole.evidence.before(len(since), whole.reference)
    replaced = (share.now - share.usual) / (1 - share.usual)
    gap = usual.mean - past.mean
    standard_error = max(usual.sd, past.sd) * math.sqrt(1 / len(past.totals) + 1 / len(usual.totals))
    if replaced * (gap - SURE_ERRORS * standard_error) < settings.warning_drop:
        return None

    began = min(Moment(each.number, each.time) for each in since)
    return Drift(DriftKind.DROP, False, usual.mean - replaced * gap, usual.sd, len(since), usual.mean, began, {}, ())


def _is_surely_positive(losses: list[float], sd: float) -> bool:
    return sum(losses) > SURE_ERRORS * sd * math.sqrt(len(losses))


def _is_confined(inside: list[float], outside: list[float], sd: float) -> bool:
    """Returns whether any other traffic has lost little beside the slice, and surely less."""
    if not outside:
        return True
    if fmean(outside) >= fmean(inside) / 3:
        return False

    standard_error = sd * math.sqrt(1 / len(inside) + 1 / len(outside))
    return fmean(inside) - fmean(outside) > SURE_ERRORS * standard_error


def _own_drop(series: SliceSeries, drift: Drift, whole: Stream, settings: DriftSettings) -> DriftFinding | None:
    """Returns the slice's drop since the total's began. That one is clear, so a suspicious slice is enough."""
    count = series.count_since(drift.began.number)
    past = series.evidence.before(count, series.reference(whole))
    if not count or len(past.totals) < MIN_PAST or not series.evidence.is_suspicious:
        return None

    drop = fall(past.mean, series.evidence.totals(count))
    if drop < settings.warning_drop:
        return None
    return DriftFinding(DriftKind.DROP, drop >= settings.critical_drop, count)


def _is_poor_and_grown(series: SliceSeries, drift: Drift, sd: float, settings: DriftSettings) -> bool:
    """Returns whether a tag has surged, and its past leaves open that this alone costs `warningDrop`."""
    share = series.share
    if series.is_label or share.surge is None:
        return False
    if not share.is_surging and share.surge.ended < drift.began.time:
        return False

    past = series.evidence.before(series.count_since(drift.began.number), series.past)
    if not past.totals:
        return True

    lowest_mean = past.mean - SURE_ERRORS * sd / math.sqrt(len(past.totals))
    replaced = (share.surge.peak - share.usual) / (1 - share.usual)  # The part of the other traffic that it took.
    return replaced * (drift.usual - lowest_mean) >= settings.warning_drop
