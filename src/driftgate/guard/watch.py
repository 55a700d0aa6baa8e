"""One Agent's watch as a pure state machine: executions and scores go in, picks and events come out."""

from dataclasses import dataclass, field

from driftgate.guard import window
from driftgate.guard.baseline import Baseline, Score, summarise
from driftgate.guard.drift import Drift, LastAlert, Notify, reason_to_notify
from driftgate.guard.sampler import Sampler, Seen
from driftgate.manifests.guards import GuardSpec


@dataclass(frozen=True)
class BaselineSet:
    baseline: Baseline


@dataclass(frozen=True)
class Drifted:
    """Drift is always recorded. `notify` is None while the cooldown keeps it quiet."""

    drift: Drift
    baseline: Baseline
    notify: Notify | None


@dataclass(frozen=True)
class Recovered:
    baseline: Baseline


Event = BaselineSet | Drifted | Recovered


@dataclass(slots=True)
class Watch:
    """Stored as JSON between steps. Call `see` for each execution, and `learn` or `skip` for each pick, in order."""

    sampler: Sampler
    version: int | None = None
    awaited: dict[int, float] = field(default_factory=dict)
    collected: list[Score] = field(default_factory=list)
    baseline: Baseline | None = None
    recent: list[float] = field(default_factory=list)
    drift: Drift | None = None
    last_alert: LastAlert | None = None

    def can_see(self, execution: Seen, spec: GuardSpec) -> bool:
        """Whether `execution` would be treated the same whatever the awaited scores turn out to be."""
        if not self.awaited:
            return True
        completes_baseline = self.baseline is None and len(self.collected) + len(self.awaited) >= spec.baseline_size
        return execution.version == self.version and not completes_baseline

    def see(self, execution: Seen, spec: GuardSpec) -> list[int]:
        """Returns the numbers of the executions to score now."""
        if execution.version != self.version:
            # The baseline stays in force, so that a worse version is measured against the better one.
            self.version, self.recent, self.last_alert = execution.version, [], None
            self.sampler.unscored.clear()
        self.sampler.earn(execution, spec, paced=self.baseline is not None)
        pick = self.sampler.spend(spec)
        if pick is None:
            return []
        self.awaited[pick] = self.sampler.now
        return [pick]

    def skip(self, number: int) -> None:
        """The pick could not be scored."""
        del self.awaited[number]

    def learn(self, score: Score, spec: GuardSpec) -> list[Event]:
        now = self.awaited.pop(score.number)
        if self.baseline is None:
            self.collected.append(score)
            if len(self.collected) < spec.baseline_size:
                return []
            self.baseline, self.collected = summarise(self.collected), []
            return [BaselineSet(self.baseline)]

        self.recent = [*self.recent, score.total][-spec.drift.window :]
        if drift := window.find_drift(self.recent, self.baseline, spec.drift):
            self.drift = drift
            notify = reason_to_notify(drift, self.last_alert, now, spec.alerts.cooldown_minutes)
            if notify:
                self.last_alert = LastAlert(now, drift.critical)
            return [Drifted(drift, self.baseline, notify)]
        if self.drift and window.has_recovered(self.recent, self.baseline, spec.drift):
            self.drift = self.last_alert = None
            return [Recovered(self.baseline)]
        return []
