"""Decides when the sequential detector wants a score: when the odds of a change are worth the price of one.

The odds are counted in ticks, each of which adds 1, and a score multiplies them by its likelihood ratio. So a good
score brings a pause of several ticks, and a low one asks for the next at once. The price falls while the day's budget
is being saved, and rises steeply once scores take from what later hours need. A healthy Agent therefore keeps about a
third of its budget in hand, and only a likely drop gets the last of it.
"""

import math
from typing import NamedTuple

from driftgate.detection.models import Release
from driftgate.detection.prior import SLICES_SHARE
from driftgate.detection.sampling.sampler import Sampler, Scope
from driftgate.detection.slices.table import SliceTable
from driftgate.detection.stream import Stream
from driftgate.manifests.guards import Detector, GuardSpec

PRICE = 40  # The odds that are worth a score when the budget is being spent just as fast as planned.
STEEPNESS = 4.2  # The price falls eightfold for each half of the day's budget that is to spare.
LEAST_PRICE = 2.5  # However much is to spare, so that an Agent with little traffic saves some credits too.
SMALL_REFERENCE = 90  # With fewer scores to compare with, every test is weaker...
SMALL_REFERENCE_DISCOUNT = 0.5  # ...so until there are that many, a score is worth more.


class Request(NamedTuple):
    """A wish for scores."""

    scope: Scope
    is_steady: bool = False
    """Whether they are drawn among all executions since the latest pick, and not only the newest."""


def price(spare_share: float, known_scores: int) -> float:
    """Returns the odds that are worth a score, with this share of the day's budget beyond what later hours need."""
    odds = max(LEAST_PRICE, PRICE * math.exp(-STEEPNESS * spare_share))
    if known_scores < SMALL_REFERENCE:
        return SMALL_REFERENCE_DISCOUNT * odds
    return odds


def requests(whole: Stream, table: SliceTable, sampler: Sampler, spec: GuardSpec) -> list[Request]:
    """Returns a request for each series whose odds are worth a score now, the most urgent first."""
    known_scores = len(whole.reference.totals) + whole.evidence.open
    least = price(sampler.spare(spec) / spec.daily_budget, known_scores) + sampler.round_size(spec) - 1
    tick = sampler.tick_weight

    wanted: list[tuple[float, Scope]] = []
    if spec.drift.detector is Detector.SEQUENTIAL and not whole.has_clear_change:
        odds = whole.evidence.suspicion / tick
        if odds >= least:
            # A fall of all traffic looks like a fall of each slice, so a likely one is settled first.
            urgency = math.inf if odds >= PRICE / 2 else odds
            wanted.append((urgency, Scope(whole.evidence.last_good, without=table.apart())))

    for id, series in table.distinct().items():
        if series.has_drop or series.has_clear_fall:
            odds = series.ticks_unscored  # Enough to see it worsen or recover.
        elif whole.has_drop:
            continue
        else:
            odds = series.evidence.suspicion / (SLICES_SHARE * tick)

        if odds >= least:
            wanted.append((odds, Scope(series.evidence.last_good, id)))

    wanted.sort(key=lambda pair: -pair[0])
    return [Request(scope) for _, scope in wanted]


def wants_steady_scores(whole: Stream, release: Release, sampler: Sampler, spec: GuardSpec) -> bool:
    """Returns whether to spend any credit at once, as far as later hours can spare it.

    The `window` detector always does. The other does during drift, and for a release that needs a baseline.
    """
    needs_baseline = whole.active is not None and whole.active.release != release
    if not needs_baseline and not whole.has_clear_change and spec.drift.detector is Detector.SEQUENTIAL:
        return False
    return sampler.spare(spec) > sampler.round_size(spec) - 1
