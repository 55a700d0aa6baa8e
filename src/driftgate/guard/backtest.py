"""Replays past executions through the very watch that runs live."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from driftgate.guard.baseline import Score
from driftgate.guard.drift import Drift
from driftgate.guard.events import Drifted, Event
from driftgate.guard.executions import Seen
from driftgate.guard.sampler import Sampler
from driftgate.guard.watch import Watch
from driftgate.manifests.guards import GuardSpec


class Row(NamedTuple):
    """One past execution. Without a `score` it counts as having no output."""

    time: float
    score: float | None
    output_chars: int | None = None
    error: bool = False
    negative_feedback: int = 0
    version: int | None = None
    criteria: Mapping[str, float] | None = None


class Judged(NamedTuple):
    """`row` counts from 0 in time order, and `time` is when the credit was spent."""

    row: int
    time: float


class Alert(NamedTuple):
    time: float
    drift: Drift


@dataclass(frozen=True, slots=True)
class Replay:
    """`watch` is the state after the last row."""

    judged: list[Judged]
    events: list[tuple[float, Event]]
    watch: Watch

    @property
    def alerts(self) -> list[Alert]:
        """The drift that someone would have been told of."""
        return [Alert(time, e.drift) for time, e in self.events if isinstance(e, Drifted) and e.notify]


def start_watch(agent_name: str, seed: int) -> Watch:
    """A live guard that starts this way picks the same executions as `replay`."""
    return Watch(Sampler(f"{seed}:{agent_name}"))


def replay(agent_name: str, rows: Iterable[Row], spec: GuardSpec, seed: int) -> Replay:
    ordered = sorted(rows, key=attrgetter("time"))
    watch = start_watch(agent_name, seed)
    judged: list[Judged] = []
    events: list[tuple[float, Event]] = []
    for number, (time, score, chars, error, feedback, version, _) in enumerate(ordered):
        picks = watch.see(Seen(number, time, version, score is not None, chars, error, False, feedback), spec)
        while picks:
            pick = picks.pop(0)
            row = ordered[pick]
            assert row.score is not None, "only a row with a score is scorable"
            judged.append(Judged(pick, time))
            events += [(time, event) for event in watch.learn(Score(pick, row.score, row.criteria or {}), spec)]
            picks += watch.follow_up(spec)
    return Replay(judged, events, watch)
