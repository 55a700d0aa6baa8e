"""Made-up traffic for the guard's tests, and a way to drive a watch with it."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from driftgate.detection.backtest import BacktestRow, start_watch
from driftgate.detection.baseline import Score
from driftgate.detection.drift import Drift
from driftgate.detection.events import Drifted, Event
from driftgate.detection.models import ExecutionSignals, Release
from driftgate.detection.sampling.pacing import DAY
from driftgate.detection.watch import Watch
from driftgate.manifests.guards import GuardSpec

E = TypeVar("E")
Scores = Callable[[random.Random], float]


def guard(detector: str = "sequential", *, drift: dict[str, Any] | None = None, **settings: Any) -> GuardSpec:
    drift = {"detector": detector, **(drift or {})}
    return GuardSpec.model_validate({"target": {"ref": "Agent/support"}, "drift": drift, **settings})


def normal(mean: float, sd: float = 0) -> Scores:
    return lambda rng: min(100, max(0, rng.gauss(mean, sd)))


def seen(number: int, row: BacktestRow) -> ExecutionSignals:
    return row.signals(number, Release(row.version))


def score(number: int, rows: Sequence[BacktestRow]) -> Score:
    row = rows[number]
    assert row.score is not None
    return Score(number, row.score, row.criteria or {})


@dataclass
class Agent:
    """An Agent under watch, whose every pick is scored at once. `picks` and `log` are stamped with the time."""

    spec: GuardSpec = field(default_factory=guard)
    seed: int = 0
    now: float = 0
    rows: list[BacktestRow] = field(default_factory=list)
    picks: list[tuple[float, int]] = field(default_factory=list)
    log: list[tuple[float, Event]] = field(default_factory=list)
    watch: Watch = field(init=False)
    rng: random.Random = field(init=False)

    def __post_init__(self) -> None:
        self.watch, self.rng = start_watch("support", self.seed), random.Random(self.seed)

    def run(
        self,
        days: float,
        scores: Scores,
        *,
        per_day: int = 400,
        criteria: dict[str, Scores] | None = None,
        **fields: Any,
    ) -> None:
        for _ in range(round(days * per_day)):
            by_name = {name: draw(self.rng) for name, draw in (criteria or {}).items()}
            self.send([BacktestRow(self.now, scores(self.rng), criteria=by_name, **fields)])
            self.now += DAY / per_day

    def send(self, rows: Iterable[BacktestRow]) -> None:
        for row in rows:
            self.rows.append(row)
            picks = self.watch.observe(seen(len(self.rows) - 1, row), self.spec)
            while picks:
                self.picks.append((row.time, picks[0]))
                self.log += [(row.time, e) for e in self.watch.add_score(score(picks.pop(0), self.rows), self.spec)]
                picks += self.watch.follow_up(self.spec)

    def events(self, kind: type[E]) -> list[E]:
        return [event for _, event in self.log if isinstance(event, kind)]

    @property
    def alerts(self) -> list[Drift]:
        return [event.drift for event in self.events(Drifted) if event.notify]

    def spent(self, start: float, end: float) -> int:
        """Scores bought between two times, in days."""
        return sum(start * DAY <= time < end * DAY for time, _ in self.picks)
