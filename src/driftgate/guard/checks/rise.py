"""Decides whether a check fails clearly more often than it did, by a likelihood-ratio test of two shares."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from driftgate.detection.sampling.pacing import HOUR

SPANS = (10, 30, 100, 300)  # A sudden break shows in the shortest, and a slight rise in the longest.
HISTORY = 1000  # How many earlier executions show the usual share.
BASE_EVIDENCE = 6  # The log likelihood ratio that one test would need.


class Outcome(NamedTuple):
    """What a check made of one execution."""

    failed: bool
    time: float
    user: str | None = None
    conversation: str | None = None


@dataclass(frozen=True, slots=True)
class Rise:
    """`failed` `of` the latest executions did not pass."""

    failed: int
    of: int
    usual: float
    """The share that failed before them."""


class _Evidence(NamedTuple):
    """One end user's or conversation's hour is one observation, whose value is the share of its turns that failed."""

    failed: float
    observations: int

    @property
    def log_likelihood(self) -> float:
        counts = (self.failed, self.observations - self.failed)
        return sum(count * math.log(count / self.observations) for count in counts if count > 0)


def find_rise(latest: Sequence[Outcome], past: Sequence[Outcome], checked: int) -> Rise | None:
    """Compares each span of `latest`, which has the newest first, with all that came before it and with `past`.

    Each of the `checked` executions so far could have brought a test, so the evidence that is needed grows with their
    logarithm. That keeps false alarms as rare for a busy Agent as for a quiet one.
    """
    everything = [*latest, *past]
    sources = _sources(everything)

    for span in sorted({min(span, len(latest)) for span in SPANS}):
        recent, earlier = everything[:span], everything[span:]
        failing_sources = {source for source, outcome in zip(sources, recent, strict=False) if outcome.failed}
        if not earlier or len(failing_sources) < 2:
            continue

        now, before = _weigh(recent, sources[:span]), _weigh(earlier, sources[span:])
        if now.failed / now.observations <= before.failed / before.observations:
            continue

        pooled = _Evidence(now.failed + before.failed, now.observations + before.observations)
        if now.log_likelihood + before.log_likelihood - pooled.log_likelihood >= BASE_EVIDENCE + math.log(checked):
            return Rise(sum(each.failed for each in recent), span, fmean(each.failed for each in earlier))
    return None


def _sources(outcomes: Sequence[Outcome]) -> list[Hashable]:
    """Names the end user, or else the conversation, of each outcome. An id that most of them share is a service's."""
    users = Counter(each.user for each in outcomes)
    conversations = Counter(each.conversation for each in outcomes)

    sources: list[Hashable] = []
    for position, outcome in enumerate(outcomes):
        if outcome.user and 2 * users[outcome.user] <= len(outcomes):
            sources.append(("user", outcome.user))
        elif outcome.conversation and 2 * conversations[outcome.conversation] <= len(outcomes):
            sources.append(("conversation", outcome.conversation))
        else:
            sources.append(position)
    return sources


def _weigh(outcomes: Sequence[Outcome], sources: Sequence[Hashable]) -> _Evidence:
    groups = defaultdict(list)
    for outcome, source in zip(outcomes, sources, strict=True):
        groups[source, outcome.time // HOUR].append(outcome.failed)
    return _Evidence(sum(sum(group) / len(group) for group in groups.values()), len(groups))
