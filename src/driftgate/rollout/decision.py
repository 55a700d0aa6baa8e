"""Decides whether a candidate passes a stage of its rollout, fails it, or needs more scores.

It is a sequential non-inferiority test on pairs of scores, and may be asked again after every score. A replay pairs
the two versions' answers to one input. A canary pairs their conversations in the order in which they began, so that
both sides cover the same hours. docs/rollouts.md has the error rates, which bench/rollouts.py measures.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from driftgate.rollout.likelihood import Differences, evidence_above, lower_bound

REPLAY_ODDS = 10
"""The likelihood ratio at which a replay passes. A higher one would make an unchanged model wait for more inputs."""

CANARY_ODDS = 30
"""The same for a canary. It is stricter, since nothing comes after it and its `maxDrop` is usually wider."""

FAILING_FACTOR = 4
"""Failing takes this many times the ratio that passing does, since most candidates are as good as the current one."""

ERRORS_BY_CHANCE = 0.005
"""A candidate errs clearly more often when chance would give so one-sided a count this rarely."""

FEWEST_PAIRS = 10
"""Nothing is decided on fewer, on the whole or in a slice."""

LEAST_WORST_LOSS = 50
"""An outright failure loses the usual score. Where that is low, one pair might still differ by half of the scale."""

Slice = tuple[str, str]
"""A tag's name and its value."""


class Observation(NamedTuple):
    """How one version did on one input or conversation. One that the judge failed to score is not an observation."""

    score: float | None
    """From 0 to 100, or None where the version gave an error and no answer."""
    slices: tuple[Slice, ...] = ()


class Finding(StrEnum):
    UNDECIDED = "undecided"
    NOT_WORSE = "not_worse"
    WORSE = "worse"
    WORSE_IN_SLICE = "worse_in_slice"
    MORE_ERRORS = "more_errors"

    @property
    def passes(self) -> bool:
        return self is Finding.NOT_WORSE

    @property
    def fails(self) -> bool:
        return self not in (Finding.UNDECIDED, Finding.NOT_WORSE)


@dataclass(frozen=True, slots=True)
class StageRule:
    max_drop: float
    odds: float
    """`REPLAY_ODDS` or `CANARY_ODDS`."""
    earlier_failures: int = 0
    """The candidates since the last publish that a stage did not pass. Each halves the chance of a lucky pass."""

    @property
    def evidence_to_pass(self) -> float:
        return math.log(self.odds) + self.earlier_failures * math.log(2)

    @property
    def evidence_to_fail(self) -> float:
        return math.log(self.odds * FAILING_FACTOR)


class StageDecision(NamedTuple):
    finding: Finding
    slice: Slice | None = None
    """The slice that is worse, for `WORSE_IN_SLICE`."""


class Estimate(NamedTuple):
    """The candidate's mean score less the current version's, in points."""

    pairs: int
    difference: float
    low: float
    """A stage passes when this is above `-maxDrop`."""
    high: float
    """The candidate is shown to be worse when this is below zero."""


class _Pairs(NamedTuple):
    current: Differences
    candidate: Differences
    only_current_erred: int
    only_candidate_erred: int

    @property
    def differences(self) -> Differences:
        return self.candidate - self.current


def decide(current: Sequence[Observation], candidate: Sequence[Observation], rule: StageRule) -> StageDecision:
    """Returns what the scores so far show. The two sides pair by position, and a surplus on either side waits."""
    pairs = _pair(current, candidate)

    if _errs_more_often(pairs):
        return StageDecision(Finding.MORE_ERRORS)
    if _is_worse(pairs, rule.max_drop, rule.evidence_to_fail):
        return StageDecision(Finding.WORSE)

    worse_slice = _find_worse_slice(current, candidate, rule)
    if worse_slice is not None:
        return StageDecision(Finding.WORSE_IN_SLICE, worse_slice)

    if _is_not_worse(pairs, rule):
        return StageDecision(Finding.NOT_WORSE)
    return StageDecision(Finding.UNDECIDED)


def estimate(current: Sequence[Observation], candidate: Sequence[Observation], rule: StageRule) -> Estimate | None:
    """Returns the difference with the interval that `decide` goes by, or None before any pair has two scores."""
    pairs = _pair(current, candidate)
    differences = pairs.differences
    if not len(differences):
        return None

    low = lower_bound(differences, rule.evidence_to_pass, _worst_loss(pairs.current))
    high = -lower_bound(-differences, rule.evidence_to_fail, _worst_loss(pairs.candidate))
    return Estimate(len(differences), float(differences.mean()), low, high)


def of_slice(observations: Sequence[Observation], wanted: Slice) -> list[Observation]:
    """Returns one side's observations in a slice, so that `estimate` can describe it."""
    return [observation for observation in observations if wanted in observation.slices]


def _pair(current: Sequence[Observation], candidate: Sequence[Observation]) -> _Pairs:
    """Pairs the scores. The candidate's errors count as scores of 0, as far as they outnumber the current version's.

    Errors of the current version never count as scores, or an outage of its model would publish anything.
    """
    current_scores = []
    candidate_scores = []
    unanswered_by_candidate = []
    only_current_erred = 0

    for old, new in zip(current, candidate, strict=False):
        if old.score is not None and new.score is not None:
            current_scores.append(old.score)
            candidate_scores.append(new.score)
        elif old.score is not None:
            unanswered_by_candidate.append(old.score)
        elif new.score is not None:
            only_current_erred += 1

    for score in unanswered_by_candidate[only_current_erred:]:
        current_scores.append(score)
        candidate_scores.append(0)

    return _Pairs(
        current=np.array(current_scores, dtype=float),
        candidate=np.array(candidate_scores, dtype=float),
        only_current_erred=only_current_erred,
        only_candidate_erred=len(unanswered_by_candidate),
    )


def _worst_loss(scores: Differences) -> float:
    """Returns what the other version would lose against these scores by failing outright."""
    return max(LEAST_WORST_LOSS, float(scores.mean()))


def _errs_more_often(pairs: _Pairs) -> bool:
    """Applies McNemar's exact test to the pairs in which just one version erred."""
    one_sided = pairs.only_candidate_erred + pairs.only_current_erred
    as_few = sum(math.comb(one_sided, count) for count in range(pairs.only_current_erred + 1))
    return bool(as_few / 2**one_sided <= ERRORS_BY_CHANCE)


def _is_worse(pairs: _Pairs, max_drop: float, needed: float) -> bool:
    """Returns whether the candidate is shown to be worse, and seems so by half of `max_drop` or more."""
    losses = -pairs.differences
    if len(losses) < FEWEST_PAIRS or losses.mean() < max_drop / 2:
        return False
    return evidence_above(losses, 0, _worst_loss(pairs.candidate)) >= needed


def _is_not_worse(pairs: _Pairs, rule: StageRule) -> bool:
    """Returns whether the candidate is shown to be less than `max_drop` worse."""
    differences = pairs.differences
    if len(differences) < FEWEST_PAIRS:
        return False
    return evidence_above(differences, -rule.max_drop, _worst_loss(pairs.current)) >= rule.evidence_to_pass


def _find_worse_slice(
    current: Sequence[Observation], candidate: Sequence[Observation], rule: StageRule
) -> Slice | None:
    """Returns the slice in which the candidate is worse by most, with Bonferroni's correction for their number."""
    current_by_slice = _by_slice(current)
    pairs_by_slice = {
        name: _pair(current_by_slice[name], observations)
        for name, observations in _by_slice(candidate).items()
        if min(len(observations), len(current_by_slice[name])) >= FEWEST_PAIRS
    }
    if not pairs_by_slice:
        return None

    needed = rule.evidence_to_fail + math.log(len(pairs_by_slice))
    worse = [name for name, pairs in pairs_by_slice.items() if _is_worse(pairs, rule.max_drop, needed)]
    return min(worse, key=lambda name: pairs_by_slice[name].differences.mean(), default=None)


def _by_slice(observations: Sequence[Observation]) -> defaultdict[Slice, list[Observation]]:
    grouped: defaultdict[Slice, list[Observation]] = defaultdict(list)
    for observation in observations:
        for name in observation.slices:
            grouped[name].append(observation)
    return grouped
