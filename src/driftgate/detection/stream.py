"""Follows one series of scores: its baseline, the evidence of a change from that, and any drift."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from driftgate.detection.baseline import Score
from driftgate.detection.baseline_promotion import ActiveBaseline, is_alike, is_as_good
from driftgate.detection.detectors import sequential, window
from driftgate.detection.detectors.evidence import DriftEvidence
from driftgate.detection.drift import Drift, DriftFinding, LastAlert, reason_to_notify
from driftgate.detection.events import BaselineOrigin, BaselineSet, Drifted, Event, Recovered
from driftgate.detection.explanation import explain
from driftgate.detection.models import UNVERSIONED, Release
from driftgate.detection.reference import MAX_REFERENCE
from driftgate.detection.sampling.policy import SamplingPolicy
from driftgate.detection.sampling.sampler import Sampler
from driftgate.detection.signals import Signals, SignalShift
from driftgate.manifests.guards import Detector, DriftSettings, GuardSpec

MAX_RETIRED = 8  # Bounds the stored state. A rollback to a baseline older than these is treated as a publish.


@dataclass(slots=True)
class Stream:
    """The part of a watch that is about scores. It spends nothing: the budget is the watch's."""

    active: ActiveBaseline | None = None
    """The baseline in force. None while the first is being collected."""
    retired: list[ActiveBaseline] = field(default_factory=list)
    """The baselines of earlier releases, oldest first, which a rollback restores."""
    collected: list[Score] = field(default_factory=list)
    """The scores toward the first baseline, and later toward that of a release which has none."""
    first_release: Release = UNVERSIONED
    """The release under which the first baseline was begun, and to which it belongs."""
    evidence: DriftEvidence = field(default_factory=DriftEvidence)
    policy: SamplingPolicy = field(default_factory=SamplingPolicy)
    has_clear_fall: bool = False
    """Whether a fall in the total is statistically clear, even if it is too small for an alert."""
    scores_in_window: int = 0
    """How many of the latest scores the `window` detector may use."""
    scores_in_drift: int = 0
    """How many of the latest scores came after the drift was found."""
    drift: Drift | None = None
    last_alert: LastAlert | None = None

    @property
    def has_clear_change(self) -> bool:
        """Whether a change is already established, so that a burst of scores would tell nothing new."""
        return self.drift is not None or self.has_clear_fall

    def tick(self) -> None:
        """Notes another moment at which a drop could have begun."""
        self.policy.tick()
        self.evidence.odds.tick()

    def note_shift(self, shift: SignalShift) -> None:
        """Notes that a free signal has shifted, which makes this a likelier moment for a drop to have begun."""
        if self.policy.accept_shift(shift):
            self.evidence.odds.note_shift()

    def detect(self, score: Score, time: float, sampler: Sampler, signals: Signals, spec: GuardSpec) -> list[Event]:
        """Adds a score to the evidence, and returns any drift or recovery. It only reads `sampler` and `signals`."""
        active = self.active
        assert active is not None, "scores before the first baseline go to collect_first_baseline"
        reference = active.reference

        self.evidence.add(score, time, reference, keep=spec.drift.window)
        self.scores_in_window = min(self.scores_in_window + 1, len(self.evidence.recent))
        self.scores_in_drift = self.scores_in_drift + 1 if self.drift else 0
        self.policy.update(self.evidence, reference)

        events: list[Event] = []
        has_recovered = self._has_recovered(active, spec.drift)
        if has_recovered:
            self._end_drift(spec.drift)
            events.append(Recovered(active.baseline))

        falls = sequential.clear_falls(self.evidence, reference, sampler.next_score(spec))
        self.has_clear_fall = bool(falls)
        finding = None if has_recovered else self._find_drift(active, falls, spec.drift)
        if finding:
            self.drift = explain(finding, self.drift, self.evidence, active, signals, spec.drift)
            notify = reason_to_notify(self.drift, self.last_alert, sampler.now, spec.alerts.cooldown_minutes)
            if notify:
                self.last_alert = LastAlert(sampler.now, finding.critical)
            events.append(Drifted(self.drift, active.baseline, notify, score.number))

        if self.drift is None and not sequential.run_below_reference(self.evidence, reference, spec.drift):
            self.evidence.grow_reference(reference)
        return events

    def collect_first_baseline(self, score: Score, release: Release, spec: GuardSpec) -> list[Event]:
        """Adds a score toward the first baseline, and puts that in force once there are enough.

        A publish does not restart it, or a team that publishes often would never have a baseline.
        """
        if not self.collected:
            self.first_release = release
        self.collected.append(score)
        if len(self.collected) < spec.baseline_size:
            return []

        first = ActiveBaseline.of(self.first_release, self.collected)
        self._activate(first, release)
        return [BaselineSet(first.baseline, first.release, BaselineOrigin.FIRST)]

    def collect_successor(self, score: Score, release: Release, spec: GuardSpec) -> list[Event]:
        """Adds a score toward the baseline of a release that has none, and promotes it once it has proved as good."""
        active = self.active
        if active is None or active.release == release:
            return []

        self.collected = [*self.collected, score][-MAX_REFERENCE:]
        if self.drift or len(self.collected) < spec.baseline_size:
            return []
        if not is_as_good(self.collected, active.reference, spec.drift):
            return []

        successor = ActiveBaseline.of(release, self.collected)
        if is_alike(self.collected, active.reference, spec.drift):
            # The old reference and its evidence go on. Once it is full, a series of releases that are each a little
            # worse cannot lower it. Until then their scores join it.
            self._replace_active(replace(successor, reference=deepcopy(active.reference)), release)
        else:
            self._activate(successor, release)
        return [BaselineSet(successor.baseline, release, BaselineOrigin.SUCCESSION)]

    def change_release(self, previous: Release, release: Release) -> None:
        """Restores the baseline of a release that had one. Any other is compared with the baseline in force."""
        self.last_alert = None  # Drift in the new release is news, whatever the cooldown.

        for known in (self.active, *self.retired):
            if known and known.release == release:
                self._activate(known, release)
                return
        if self.active is None:
            return

        self.collected = []
        if self.drift:
            self._clear_evidence()
        elif self.active.release == previous:
            # Releases that never earned a baseline share the window, or short-lived ones would go unjudged.
            self.scores_in_window = 0

    def reset(self, release: Release) -> None:
        """Forgets the baseline in force and any drift from it."""
        self._activate(None, release)
        self.drift = self.last_alert = None

    def recompute(self, scores: Sequence[Score], release: Release) -> BaselineSet:
        """Makes `scores` the baseline of `release`, or raises ValueError if they are too few."""
        if len(scores) < window.MIN_SCORES:
            raise ValueError(f"a baseline needs at least {window.MIN_SCORES} scores, and there are {len(scores)}")

        recomputed = ActiveBaseline.of(release, scores)
        self.reset(release)
        self._activate(recomputed, release)
        return BaselineSet(recomputed.baseline, release, BaselineOrigin.RECOMPUTED)

    def rewind(self, now: float) -> None:
        """Brings every time that lies ahead back to `now`."""
        self.evidence.recent = [replace(each, time=min(each.time, now)) for each in self.evidence.recent]
        if self.last_alert and self.last_alert.time > now:
            self.last_alert = replace(self.last_alert, time=now)

    def _find_drift(self, active: ActiveBaseline, falls: set[int], settings: DriftSettings) -> DriftFinding | None:
        match settings.detector:
            case Detector.WINDOW:
                return window.find_drift(self._window(settings), active.baseline, settings)
            case Detector.SEQUENTIAL:
                return sequential.find_drift(falls, self.evidence, active.reference, settings)

    def _has_recovered(self, active: ActiveBaseline, settings: DriftSettings) -> bool:
        if self.drift is None:
            return False

        match settings.detector:
            case Detector.WINDOW:
                return window.has_recovered(self._window(settings), active.baseline, settings)
            case Detector.SEQUENTIAL:
                return sequential.has_recovered(
                    self.drift, self.scores_in_drift, self.evidence, active.reference, settings
                )

    def _window(self, settings: DriftSettings) -> list[float]:
        return self.evidence.totals(min(self.scores_in_window, settings.window))

    def _end_drift(self, settings: DriftSettings) -> None:
        self.drift = self.last_alert = None
        if settings.detector is Detector.SEQUENTIAL:
            self._clear_evidence()

        # Scores from the drift must not shape the reference or any baseline.
        self.evidence.quarantined = 0
        self.collected = []

    def _activate(self, baseline: ActiveBaseline | None, release: Release) -> None:
        """Puts a baseline in force, and drops the evidence, which was about the one before."""
        self._replace_active(baseline, release)
        self._clear_evidence()

    def _replace_active(self, baseline: ActiveBaseline | None, release: Release) -> None:
        """Puts a baseline in force and retires the one before. No retired one belongs to the current `release`."""
        if self.active:
            self.retired.append(self.active)
        self.retired = [each for each in self.retired if each.release != release][-MAX_RETIRED:]

        self.active = baseline
        self.collected = []
        self.has_clear_fall = False
        self.scores_in_window = 0

    def _clear_evidence(self) -> None:
        self.evidence = DriftEvidence()
        self.policy = SamplingPolicy()
        self.has_clear_fall = False
        self.scores_in_window = 0
