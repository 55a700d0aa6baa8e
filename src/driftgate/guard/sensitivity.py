"""Estimates how soon a Guard would find a drop and what it costs, by simulating its watch."""

import math
import pickle
import random
from dataclasses import dataclass
from statistics import median

from driftgate.guard.baseline import Score
from driftgate.guard.drift import DriftKind
from driftgate.guard.events import Drifted
from driftgate.guard.executions import Seen
from driftgate.guard.pacing import DAY, HOUR
from driftgate.guard.reference import Reference
from driftgate.guard.sampler import Sampler
from driftgate.guard.versions import Standard
from driftgate.guard.watch import Watch
from driftgate.manifests.guards import GuardSpec

TRIALS = 25  # Enough for "about", and quick enough for a page.
PATIENCE = 150  # Credits after which a trial gives up: a week at the default budget.
BETWEEN_TRIALS = 12.36  # Credits. An odd number, so that the trials begin at all times of the day.
WARM_UP_DAYS = 1.5  # For the watch to learn the traffic and to save some credits.

# Executions that earn little, or far more than can be spent, change no outcome, so fewer stand in for them.
MIN_RATE = 0.05
MAX_BUDGETS_EARNED = 1.25


@dataclass(frozen=True, slots=True)
class Sensitivity:
    """Median hours from a drop to its alert, or None when that is longer than `horizon_hours`."""

    warning_hours: float | None
    critical_hours: float | None
    horizon_hours: float
    calls_a_month: int


@dataclass(slots=True)
class _Simulation:
    """A watch on even traffic whose free signals never move, which is the slower case."""

    watch: Watch
    spec: GuardSpec
    scores: list[float]
    gap: float
    number: int = 0
    calls: int = 0

    def step(self, drop: float, rng: random.Random) -> bool:
        """Runs one execution, and returns whether a drop was found."""
        self.number += 1
        found = False
        picks = self.watch.see(Seen(self.number, self.number * self.gap), self.spec)
        while picks:
            self.calls += 1
            events = self.watch.learn(Score(picks.pop(0), max(0, rng.choice(self.scores) - drop), {}), self.spec)
            found |= any(isinstance(event, Drifted) and event.drift.kind is DriftKind.DROP for event in events)
            picks += self.watch.follow_up(self.spec)
        return found

    def run(self, executions: float, rng: random.Random) -> None:
        for _ in range(math.ceil(executions)):
            self.step(0, rng)

    def hours_to_find(self, drop: float, executions: int, rng: random.Random) -> float:
        return next((n * self.gap / HOUR for n in range(1, executions) if self.step(drop, rng)), math.inf)


def estimate(standard: Standard, executions_a_day: float, spec: GuardSpec) -> Sensitivity | None:
    """A drop here lowers every score by the same amount. None when there is no traffic."""
    if executions_a_day <= 0:
        return None
    credits_a_day = min(executions_a_day * spec.sample_rate, MAX_BUDGETS_EARNED * spec.daily_budget)
    rate = max(spec.sample_rate, MIN_RATE)
    totals = standard.reference.totals
    healthy = _Simulation(
        Watch(Sampler("sensitivity"), standard=Standard(None, standard.baseline, Reference(list(totals)))),
        spec.model_copy(update={"sample_rate": rate}),
        totals,
        gap=DAY * rate / credits_a_day,
    )
    rng = random.Random(0)
    healthy.run(WARM_UP_DAYS * DAY / healthy.gap, rng)
    first, healthy.calls = healthy.number, 0
    starts = []
    for _ in range(TRIALS):
        healthy.run(BETWEEN_TRIALS / rate, rng)
        starts.append(pickle.dumps(healthy))  # Several times quicker than `deepcopy`.

    patience = round(PATIENCE / rate)

    def typical_hours(drop: float) -> float | None:
        hours = median(pickle.loads(start).hours_to_find(drop, patience, rng) for start in starts)
        return hours if math.isfinite(hours) else None

    return Sensitivity(
        warning_hours=typical_hours(spec.drift.warning_drop),
        critical_hours=typical_hours(spec.drift.critical_drop),
        horizon_hours=patience * healthy.gap / HOUR,
        calls_a_month=round(healthy.calls * 30 * DAY / ((healthy.number - first) * healthy.gap)),
    )
