"""Keeps spans until their trace is long over, with a queue of the visits that each trace is due.

Receiving only inserts, so on PostgreSQL it never waits for a visit.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from driftgate.access.roles import Member, Permission
from driftgate.errors import Overloaded
from driftgate.store.tables import spans, trace_visits
from driftgate.store.transaction import Transaction
from driftgate.traces.spans import Packed, Span, unpack
from driftgate.traces.timing import GRACE, KEEP, SETTLE, Heard

MOST_OVERDUE = 5000  # Traces. About five seconds of work, so that an execution still shows within ten.

_DUE = (
    sa.select(trace_visits.c.trace_id)
    .where(trace_visits.c.due_at <= sa.bindparam("now"))
    .order_by(trace_visits.c.due_at)
    .limit(sa.bindparam("most"))
)

_BEHIND = _DUE.limit(1).offset(MOST_OVERDUE)


@dataclass(frozen=True, slots=True)
class Staged:
    """`due_at` is the earliest time for which a visit was planned."""

    id: str
    sender: str
    heard: Heard
    size: int
    due_at: datetime

    @property
    def is_over(self) -> bool:
        """Whether the only visit left is the one that forgets it."""
        return self.due_at >= self.heard.forgotten_at


def receive(tx: Transaction, member: Member, sent: Sequence[Packed]) -> None:
    member.require(Permission.CALL)
    if not sent:
        return
    if tx.value(_BEHIND, now=tx.now):
        raise Overloaded("Traces are arriving faster than they are read. Send these again shortly.")
    arrival = {"member": member.name, "received_at": tx.now}
    # In order, so that two servers which get the same spans cannot deadlock.
    tx.execute(tx.upsert(spans).on_conflict_do_nothing(), [span._asdict() | arrival for span in sorted(sent)])
    plan_visits(tx, dict.fromkeys((span.trace_id for span in sent), tx.now + GRACE))


def plan_visits(tx: Transaction, times: Mapping[str, datetime]) -> None:
    tx.add(trace_visits, [{"trace_id": id, "due_at": time} for id, time in times.items()])


def due(tx: Transaction, most: int) -> list[str]:
    return list(dict.fromkeys(tx.values(_DUE, now=tx.now, most=most)))


def begin_visits(tx: Transaction, ids: Collection[str]) -> list[Staged]:
    """Clears the queue before it reads any span, so one that arrives meanwhile is sure of a visit of its own."""
    clear = trace_visits.delete().where(trace_visits.c.trace_id.in_(ids))
    earliest = dict(sorted(tx.rows(clear.returning(*trace_visits.c["trace_id", "due_at"])), reverse=True))
    first, last = sa.func.min(spans.c.received_at), sa.func.max(spans.c.received_at)
    query = sa.select(spans.c.trace_id, sa.func.min(spans.c.member), sa.func.sum(spans.c.size), first, last)
    rows = tx.rows(query.where(spans.c.trace_id.in_(earliest)).group_by(spans.c.trace_id).order_by(last))
    return [Staged(id, sender, Heard(*times), size, earliest[id]) for id, sender, size, *times in rows]


def spans_of(tx: Transaction, ids: Collection[str]) -> dict[str, list[Span]]:
    found: defaultdict[str, list[Span]] = defaultdict(list)
    for id, body in tx.rows(sa.select(spans.c.trace_id, spans.c.body).where(spans.c.trace_id.in_(ids))):
        found[id].append(unpack(body))
    return found


def forget_conversation(tx: Transaction, id: str) -> int:
    """Deletes the traces that name it and may yet give an execution. Returns how many spans they had."""
    unsettled = sa.select(trace_visits.c.trace_id).where(trace_visits.c.due_at <= tx.now + SETTLE)
    naming = spans.c.body.contains(f'"conversation_id":{json.dumps(id, ensure_ascii=False)}', autoescape=True)
    traces = tx.values(sa.select(spans.c.trace_id).where(spans.c.trace_id.in_(unsettled), naming).distinct())
    return tx.execute(spans.delete().where(spans.c.trace_id.in_(traces))).rowcount


def forget(tx: Transaction, ids: Collection[str]) -> None:
    tx.execute(spans.delete().where(spans.c.trace_id.in_(ids), spans.c.received_at <= tx.now - KEEP))
