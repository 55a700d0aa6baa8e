"""A Guard's row: its settings, its place in the traffic and the state of its watch."""

import math
import secrets
from collections import Counter
from dataclasses import dataclass, field

import sqlalchemy as sa
from pydantic import TypeAdapter

from driftgate.alerts.inbox import raise_alert
from driftgate.alerts.notices import Notice
from driftgate.detection.backtest import start_watch
from driftgate.detection.watch import Watch
from driftgate.errors import Conflict
from driftgate.gate import versions
from driftgate.guard.releases import Release, Releases
from driftgate.guard.rhythm import Rhythm
from driftgate.guard.views import ScoreStatus, State
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.models import Model
from driftgate.store import contents
from driftgate.store.tables import agents, budgets, executions, guards, scores
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import last_number


@dataclass(frozen=True, slots=True)
class HeldAlert:
    """A drop's alert, while the judge scores these earlier executions again. `scores` maps score ids to scores."""

    notice: Notice
    scores: dict[int, float]


@dataclass(slots=True)
class Guard:
    """Scores of different `epoch`s had different judges or criteria. `scoring` is true while a job is at work.

    `passed_over` counts the executions that went unscored for a reason that the watch does not know of.
    """

    agent: str
    spec: GuardSpec
    judge: Model
    seed: int
    epoch: int
    cursor: int
    watch: Watch
    scoring: bool = False
    blind: str | None = None
    unsent: HeldAlert | None = None
    passed_over: Counter[str] = field(default_factory=Counter)
    rhythm: Rhythm = field(default_factory=Rhythm)
    releases: Releases = field(default_factory=Releases)

    @property
    def release(self) -> Release:
        return self.releases.release(self.watch.version)

    @property
    def phase(self) -> State:
        """Its state while it is neither paused nor blind. It is stored too, so that a list need not load each watch."""
        if self.watch.standard is None:
            return State.COLLECTING
        return State.DRIFTING if self.watch.drift else State.HEALTHY


_GUARD = TypeAdapter(Guard)


def load(tx: Transaction, agent: str) -> Guard | None:
    if row := tx.row(guards.select().where(guards.c.agent == agent)):
        return _GUARD.validate_python({**row._mapping, "spec": contents.get(tx, GuardSpec, row.digest)})
    return None


def load_locked(tx: Transaction, agent: str) -> Guard | None:
    tx.lock(f"guard:{agent}")
    return load(tx, agent)


def require_locked(tx: Transaction, agent: str) -> Guard:
    if guard := load_locked(tx, agent):
        return guard
    versions.require_agent(tx, agent)
    raise Conflict(f"{agent} has no Guard.")


def follow_version(tx: Transaction, guard: Guard) -> None:
    """Tells a watch that has caught up of a publish or rollback which no execution has shown it yet."""
    current = guard.releases.key(Release(versions.current_number(tx, guard.agent), guard.releases.label))
    if current != guard.watch.version and guard.cursor == last_number(tx, guard.agent) and not guard.watch.awaited:
        guard.watch.change_version(current)


def save(tx: Transaction, guard: Guard) -> None:
    tx.execute(guards.update().where(guards.c.agent == guard.agent), _state(guard))


def set_up(tx: Transaction, spec: GuardSpec, judge: Model) -> bool:
    """Returns whether the watch starts afresh, as it must when the judge or the criteria change."""
    agent = spec.target.name
    old = load_locked(tx, agent)
    seed = spec.seed if spec.seed is not None else old.seed if old else secrets.randbelow(2**31)
    watch = start_watch(agent, seed)
    digest = {"digest": contents.put(tx, spec.plain())}
    if old and old.judge == judge and set(old.spec.criteria) == set(spec.criteria):
        old.seed, old.watch.sampler.seed = seed, watch.sampler.seed
        tx.execute(guards.update().where(guards.c.agent == agent), _state(old) | digest)
        return False
    remove(tx, agent)
    last = sa.select(sa.func.max(scores.c.epoch), sa.func.max(scores.c.number)).where(scores.c.agent == agent)
    last_epoch, last_scored = tx.row(last)
    epoch = max(last_epoch or 0, old.epoch if old else 0) + 1
    cursor = old.cursor if old else max(last_scored or 0, _recent_start(tx, spec))
    guard = Guard(agent, spec, judge, seed, epoch, cursor, watch)
    if old:
        guard.rhythm, guard.releases = old.rhythm, old.releases
    tx.add(guards, [_state(guard) | digest | {"agent": agent}])
    return True


def remove(tx: Transaction, agent: str) -> None:
    """The scores stay, and an alert that was being held goes out."""
    if (guard := load_locked(tx, agent)) and guard.unsent:
        raise_alert(tx, guard.unsent.notice)
    tx.execute(guards.delete().where(guards.c.agent == agent))
    tx.execute(scores.delete().where(scores.c.agent == agent, scores.c.status == ScoreStatus.PENDING))


def spent_today(tx: Transaction, agent: str) -> int:
    return tx.value(sa.select(budgets.c.spent).where(budgets.c.agent == agent, budgets.c.day == tx.now.date())) or 0


def take_budget(tx: Transaction, guard: Guard, calls: int) -> bool:
    """The watch caps each day by the executions' own times. This caps it by the server's clock, whatever they say."""
    spent, cap = spent_today(tx, guard.agent), guard.spec.daily_budget
    if spent + calls > cap:
        return False
    if tx.counter and not tx.counter.take(_counter_name(tx, guard.agent), calls, at_least=spent, cap=cap):
        return False
    tx.accumulate(budgets, {"agent": guard.agent, "day": tx.now.date(), "spent": calls})
    return True


def _counter_name(tx: Transaction, agent: str) -> str:
    """The Agent's birth sets it apart from an earlier one of that name, and from another install's."""
    born = tx.value(sa.select(agents.c.created_at).where(agents.c.name == agent))
    return f"budget:{agent}:{born.timestamp():.6f}:{tx.now.date()}"


def _state(guard: Guard) -> dict[str, object]:
    return dict(_GUARD.dump_python(guard, mode="json", exclude={"agent", "spec"}), phase=guard.phase)


def _recent_start(tx: Transaction, spec: GuardSpec) -> int:
    """A new Guard reaches back over as much of the latest traffic as pays for its baseline, however old that is."""
    agent = spec.target.name
    latest = (
        sa.select(executions.c.number)
        .where(executions.c.agent == agent, executions.c.on_current)
        .order_by(executions.c.number.desc())
        .limit(math.ceil(spec.baseline_size / spec.sample_rate))
    )
    return int(min(tx.values(latest), default=last_number(tx, agent) + 1) - 1)
