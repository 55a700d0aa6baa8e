"""Drives each Agent's watch over its stored traffic. The guard pulls, so intake never waits for it."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from driftgate.alerts.inbox import raise_alert
from driftgate.costs import limit
from driftgate.guard import notices, stored
from driftgate.guard.baseline import Score
from driftgate.guard.sampler import Seen
from driftgate.guard.scoring import Marked
from driftgate.guard.stored import Guard
from driftgate.guard.views import ScoreStatus
from driftgate.guard.watch import BaselineSet, Drifted, Event, Recovered
from driftgate.store.tables import baselines, budgets, execution_counts, executions, guards, scores
from driftgate.store.transaction import Job, Transaction

CHUNK = 250
CHUNKS_A_STEP = 20

_UNSEEN = (
    sa.select(*executions.c["number", "time", "received_at", "version", "on_current", "output_chars", "fault"])
    .where(executions.c.agent == sa.bindparam("agent"), executions.c.number > sa.bindparam("cursor"))
    .order_by(executions.c.number)
    .limit(CHUNK)
)


def due(tx: Transaction) -> Sequence[str]:
    """The Agents with traffic that their Guard is free to look at."""
    if limit.allowance(tx) == 0:
        return ()
    behind = (execution_counts.c.agent == guards.c.agent) & (execution_counts.c.executions > guards.c.cursor)
    return tx.values(sa.select(guards.c.agent).join(execution_counts, behind).where(~guards.c.scoring))


def look(tx: Transaction, agent: str) -> None:
    """Reads new executions, and takes the budget for those it picks in the transaction that enqueues their scoring."""
    guard = stored.load_locked(tx, agent)
    if guard and not guard.scoring and _advance(tx, guard):
        tx.enqueue(Job.SCORE, agent)


def learn(tx: Transaction, agent: str, marks: Sequence[Marked]) -> bool:
    """Stores the judge's marks and reads on. Returns whether more executions now wait for the judge."""
    guard = stored.load_locked(tx, agent)
    if guard is None:
        return False
    for mark in marks:
        awaited = (scores.c.id == mark.score_id) & (scores.c.number == mark.number)
        status = ScoreStatus.ERROR if mark.score is None else ScoreStatus.SCORED
        outcome = {"score": mark.score, "criteria": mark.criteria, "reason": mark.reason, "reply": mark.reply}
        update = scores.update().where(awaited, scores.c.epoch == mark.epoch, scores.c.status == ScoreStatus.PENDING)
        if not tx.execute(update.values(status=status, **outcome)).rowcount:
            continue
        if mark.score is None:
            guard.watch.skip(mark.number)
            continue
        for event in guard.watch.learn(Score(mark.number, mark.score, mark.criteria or {}), guard.spec):
            _record(tx, guard, event, mark.score_id)
    return _advance(tx, guard)


def _advance(tx: Transaction, guard: Guard) -> bool:
    if limit.allowance(tx) != 0:
        for row in _unseen(tx, guard):
            if row.on_current:
                # A time in the future would stop the watch's clock until that day came.
                time = min(row.time, row.received_at).timestamp()
                seen = Seen(row.number, time, row.version, scorable=row.output_chars is not None and not row.fault)
                if not guard.watch.can_see(seen, guard.spec):
                    break
                for number in guard.watch.see(seen, guard.spec):
                    _pay_for(tx, guard, number)
            guard.cursor = row.number
    guard.scoring = bool(guard.watch.awaited)
    stored.save(tx, guard)
    return guard.scoring


def _unseen(tx: Transaction, guard: Guard) -> Iterator[Any]:
    for _ in range(CHUNKS_A_STEP):
        rows = tx.rows(_UNSEEN, agent=guard.agent, cursor=guard.cursor)
        yield from rows
        if len(rows) < CHUNK:
            return


def spent_today(tx: Transaction, agent: str) -> int:
    return tx.value(sa.select(budgets.c.spent).where(budgets.c.agent == agent, budgets.c.day == tx.now.date())) or 0


def _pay_for(tx: Transaction, guard: Guard, number: int) -> None:
    """The watch caps each day by the executions' own times. This caps it by the server's clock, too."""
    if spent_today(tx, guard.agent) >= guard.spec.daily_budget:
        guard.watch.skip(number)
        return
    tx.accumulate(budgets, {"agent": guard.agent, "day": tx.now.date(), "spent": 1})
    same = (executions.c.agent == guard.agent) & (executions.c.number == number)
    picked = tx.row(sa.select(*executions.c["agent", "number", "time", "received_at", "version"]).where(same))
    row = {
        "agent": guard.agent,
        "number": number,
        "time": min(picked.time, picked.received_at),
        "version": picked.version,
    }
    tx.add(scores, [row | {"epoch": guard.epoch, "status": ScoreStatus.PENDING}])


def _record(tx: Transaction, guard: Guard, event: Event, score_id: int) -> None:
    match event:
        case BaselineSet():
            row = {"agent": guard.agent, "version": guard.watch.version, "summary": event.baseline, "time": tx.now}
            tx.add(baselines, [row])
            raise_alert(tx, notices.baseline_set(guard.agent, event))
        case Drifted():
            notice = notices.drifted(guard.agent, event)
            tx.execute(scores.update().where(scores.c.id == score_id).values(drift=notice.severity))
            if event.notify:
                raise_alert(tx, notice)
        case Recovered():
            raise_alert(tx, notices.recovered(guard.agent, event))
