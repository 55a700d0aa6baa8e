"""One Agent's drift detection as a pure state machine: executions and scores go in, picks and events come out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from driftgate.detection.baseline import Baseline, Score
from driftgate.detection.drift import Drift
from driftgate.detection.events import BaselineSet, Event
from driftgate.detection.models import UNVERSIONED, ExecutionSignals, Release
from driftgate.detection.sampling.sampler import CREDIT, Need, Sampler
from driftgate.detection.signals import Signals
from driftgate.detection.slice_status import SharedIds, SliceStatus
from driftgate.detection.stream import Stream
from driftgate.manifests.guards import Detector, GuardSpec


@dataclass(slots=True)
class Watch:
    """Shares an Agent's budget and free signals with its stream of scores.

    Call `observe` for each execution. For each pick, in order, call `add_score` or `skip`, and then `follow_up`, whose
    picks are treated the same way. A pick is the number of an execution to score.

    It is stored as JSON between steps, so a change to its fields needs a migration: see `guard.state`.
    """

    sampler: Sampler
    signals: Signals = field(default_factory=Signals)
    awaited: dict[int, float] = field(default_factory=dict)
    """The picks whose scores have not come yet, each with its execution's time."""
    release: Release = UNVERSIONED
    """The release that is answering now."""
    whole: Stream = field(default_factory=Stream)
    """The stream of scores from all of the Agent's traffic."""

    @property
    def baseline(self) -> Baseline | None:
        """The baseline in force, which may be an earlier release's."""
        active = self.whole.active
        return active.baseline if active else None

    @property
    def drift(self) -> Drift | None:
        """The drift in progress."""
        return self.whole.drift

    @property
    def uses_earlier_baseline(self) -> bool:
        """Whether the current release is compared with another's baseline, because it has none of its own yet."""
        active = self.whole.active
        return active is not None and active.release != self.release

    @property
    def shared_ids(self) -> SharedIds:
        """The kinds of id of which one carries so much of the traffic that it groups nothing."""
        return SharedIds(user=False, conversation=False)

    def slice_statuses(self) -> list[SliceStatus]:
        """Returns the state of each slice that is watched."""
        return []

    def can_observe(self, execution: ExecutionSignals, spec: GuardSpec) -> bool:
        """Returns whether `execution` would be treated the same whatever the awaited scores turn out to be.

        A live caller waits until it is, and so picks what a backtest would, however slow the judge is.
        """
        if not self.awaited:
            return True
        if self.whole.active is not None or execution.release != self.release:
            return False
        return len(self.whole.collected) + len(self.awaited) < spec.baseline_size

    def observe(self, execution: ExecutionSignals, spec: GuardSpec, *, may_pick: bool = True) -> list[int]:
        """Takes in an execution, and returns the picks to score now. Unless it `may_pick`, it saves its credits."""
        stream, sampler = self.whole, self.sampler
        if execution.release != self.release:
            self.change_release(execution.release)

        has_ticked = sampler.earn(execution, spec)
        if has_ticked:
            stream.tick()

        shift = self.signals.observe(execution)
        if shift:
            stream.note_shift(shift)

        if sampler.credits < CREDIT or not may_pick:
            return []
        if stream.active is None:
            return self._pick(Need.UNCONDITIONAL, spec)
        if spec.drift.detector is Detector.WINDOW:
            sampler.keep_at_most(1)  # This detector wants evenly spaced scores, so it saves no credits.
            return self._pick(Need.STEADY, spec)
        if stream.has_clear_change:
            return self._pick(Need.STEADY, spec)

        need = stream.policy.need(sampler.now)
        if need:
            return self._pick(need, spec)
        if stream.active.release != self.release:  # It needs scores for a baseline of its own.
            return self._pick(Need.STEADY, spec)
        return []

    def add_score(self, score: Score, spec: GuardSpec) -> list[Event]:
        """Takes in the score of a pick, and returns what it brought about."""
        time = self.awaited.pop(score.number)
        active = self.whole.active
        if active is None:
            return self.whole.collect_first_baseline(score, self.release, spec)

        # A drop began after the last good score, so unscored executions from before it would only dilute the evidence.
        if score.total >= median(active.reference.totals):
            self.sampler.forget_before(score.number)

        events = self.whole.detect(score, time, self.sampler, self.signals, spec)
        return events + self.whole.collect_successor(score, self.release, spec)

    def skip(self, number: int, spec: GuardSpec) -> list[Event]:
        """Gives up on a pick that could not be scored, and returns what the scores that waited for it brought about."""
        del self.awaited[number]
        self.whole.policy.last_score_failed = self.whole.active is not None
        return []

    def follow_up(self, spec: GuardSpec) -> list[int]:
        """Returns the picks that the latest score makes worth scoring now, before another execution arrives."""
        stream = self.whole
        if spec.drift.detector is not Detector.SEQUENTIAL:
            return []
        if self.awaited or stream.active is None or stream.has_clear_change:
            return []

        need = stream.policy.need(self.sampler.now)
        return self._pick(need, spec) if need else []

    def pick_now(self, spec: GuardSpec) -> list[int]:
        """Picks one execution whether or not the detector wants a score, if there is a credit for it."""
        return self._pick(Need.UNCONDITIONAL, spec)

    def change_release(self, release: Release) -> None:
        """Takes in a publish or a rollback. `observe` calls it when the traffic shows one."""
        self.sampler.unscored.clear()  # Those executions say nothing of the new release.
        self.whole.change_release(self.release, release)
        self.release = release

    def reset(self) -> None:
        """Forgets the baseline in force and any drift from it, and collects afresh."""
        self.whole.reset(self.release)

    def recompute(self, scores: Sequence[Score]) -> BaselineSet:
        """Makes `scores`, the latest ones, the current release's baseline. Any drift ends without a recovery."""
        return self.whole.recompute(scores, self.release)

    def rewind(self, now: float, spent_today: int) -> None:
        """Sets the watch's clock back, after it was shown a time that lay ahead."""
        self.sampler.rewind(now, spent_today)
        self.awaited = {number: min(time, now) for number, time in self.awaited.items()}
        self.whole.rewind(now)

    def _pick(self, need: Need, spec: GuardSpec) -> list[int]:
        pick = self.sampler.spend(need, spec, self.whole.policy.suspect_since)
        if pick is None:
            return []

        self.awaited[pick.number] = pick.time
        return [pick.number]
