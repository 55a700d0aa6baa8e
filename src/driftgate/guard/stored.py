"""A Guard's row: its settings, its place in the traffic and the state of its watch."""

import math
import secrets
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa
from pydantic import TypeAdapter

from driftgate.guard.sampler import Sampler
from driftgate.guard.views import ScoreStatus
from driftgate.guard.watch import Watch
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.models import Model
from driftgate.store import contents
from driftgate.store.tables import executions, guards, scores
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import count

RECENT = timedelta(days=7)

_WATCH = TypeAdapter(Watch)


@dataclass(slots=True)
class Guard:
    """Scores of different `epoch`s had different judges or criteria. `scoring` is true while a job is at work."""

    agent: str
    spec: GuardSpec
    judge: Model
    epoch: int
    cursor: int
    scoring: bool
    watch: Watch


def load(tx: Transaction, agent: str) -> Guard | None:
    if row := tx.row(guards.select().where(guards.c.agent == agent)):
        spec, watch = contents.get(tx, GuardSpec, row.digest), _WATCH.validate_python(row.watch)
        return Guard(agent, spec, Model.model_validate(row.judge), row.epoch, row.cursor, row.scoring, watch)
    return None


def load_locked(tx: Transaction, agent: str) -> Guard | None:
    tx.lock(f"guard:{agent}")
    return load(tx, agent)


def save(tx: Transaction, guard: Guard) -> None:
    state = {"cursor": guard.cursor, "scoring": guard.scoring, "watch": _WATCH.dump_python(guard.watch, mode="json")}
    tx.execute(guards.update().where(guards.c.agent == guard.agent).values(state))


def set_up(tx: Transaction, spec: GuardSpec, judge: Model) -> bool:
    """Returns whether the watch starts afresh, as it must when the judge or the criteria change."""
    agent = spec.target.name
    old = load_locked(tx, agent)
    settings = {"digest": contents.put(tx, spec.plain()), "judge": judge.plain()}
    if old and old.judge == judge and set(old.spec.criteria) == set(spec.criteria):
        tx.execute(guards.update().where(guards.c.agent == agent).values(settings))
        return False
    remove(tx, agent)
    last = sa.select(sa.func.max(scores.c.epoch), sa.func.max(scores.c.number)).where(scores.c.agent == agent)
    last_epoch, last_scored = tx.row(last)
    start = {
        "agent": agent,
        "epoch": max(last_epoch or 0, old.epoch if old else 0) + 1,
        "cursor": old.cursor if old else max(last_scored or 0, _recent_start(tx, spec)),
        "scoring": False,
        "watch": _WATCH.dump_python(Watch(Sampler(secrets.token_hex(8))), mode="json"),
    }
    tx.add(guards, [settings | start])
    return True


def remove(tx: Transaction, agent: str) -> None:
    """The scores stay."""
    tx.lock(f"guard:{agent}")
    tx.execute(guards.delete().where(guards.c.agent == agent))
    tx.execute(scores.delete().where(scores.c.agent == agent, scores.c.status == ScoreStatus.PENDING))


def _recent_start(tx: Transaction, spec: GuardSpec) -> int:
    """A new Guard reaches back over as much recent traffic as pays for its baseline."""
    agent = spec.target.name
    total = count(tx, agent)
    first = sa.select(sa.func.min(executions.c.number)).where(
        executions.c.agent == agent,
        executions.c.number > total - math.ceil(spec.baseline_size / spec.sample_rate),
        executions.c.time >= tx.now - RECENT,
    )
    return int((tx.value(first) or total + 1) - 1)
