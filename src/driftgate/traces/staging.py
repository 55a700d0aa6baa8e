"""Stores spans until their trace expires, with a queue of visits: the times at which to assemble each trace.

Receiving only inserts, so on PostgreSQL it never waits for a visit.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import sqlalchemy as sa

from driftgate.access.roles import Limits, Member, Permission
from driftgate.errors import Overloaded
from driftgate.store import images
from driftgate.store.tables import spans, trace_executions, trace_visits
from driftgate.store.transaction import Transaction
from driftgate.traces import masked_spans, naming, outcomes, ownership, reconcile
from driftgate.traces.gaps import Gap
from driftgate.traces.models import PackedSpan, Span, SpanFeedback, unpack
from driftgate.traces.otlp.models import RejectedItem
from driftgate.traces.outcomes import TraceArrival, TraceOutcome
from driftgate.traces.timing import ASSEMBLY_DELAY, PARENT_TIMEOUT, SPAN_RETENTION, TraceActivity
from driftgate.traces.turns import turns_of

MAX_OVERDUE = 5000  # Traces. About five seconds of work, so that an execution still shows within ten.

_DUE = (
    sa.select(trace_visits.c.trace_id)
    .where(trace_visits.c.due_at <= sa.bindparam("now"))
    .order_by(trace_visits.c.due_at)
    .limit(sa.bindparam("limit"))
)

_PAST_MAX_OVERDUE = _DUE.limit(1).offset(MAX_OVERDUE)


@dataclass(frozen=True, slots=True)
class StagedTrace:
    """A trace whose visit has begun."""

    id: str
    activity: TraceActivity
    size: int
    """The bytes of its stored spans."""
    due_at: datetime
    """The earliest time for which a visit was planned."""

    @property
    def is_over(self) -> bool:
        """Whether the only visit left is the one that deletes its spans."""
        return self.due_at >= self.activity.expires_at


@dataclass(slots=True)
class StagedSpans:
    """The stored spans of one trace. Several members may have sent parts of it."""

    spans: list[Span] = field(default_factory=list)
    senders: dict[str | SpanFeedback, str] = field(default_factory=dict)
    """The member who first sent each span, by its id, and each evaluation."""
    first_sender: str = ""
    by_limits: dict[Limits, list[Span]] = field(default_factory=dict)
    """The same spans, by the Agents that their sender's token is limited to."""

    def add(self, span: Span, sender: str, limits: Limits) -> None:
        self.spans.append(span)
        self.by_limits.setdefault(limits, []).append(span)
        self.first_sender = self.first_sender or sender
        if not span.from_logs:
            self.senders.setdefault(span.id, sender)
        if span.feedback:
            self.senders.setdefault(span.feedback, sender)


def receive(tx: Transaction, member: Member, sent: Sequence[PackedSpan], rejected: Sequence[RejectedItem] = ()) -> None:
    """Stores what an export held, and notes which services had something rejected."""
    member.require(Permission.CALL)
    if sent and tx.value(_PAST_MAX_OVERDUE, now=tx.now) is not None:
        raise Overloaded("Traces are arriving faster than they are read. Send these again shortly.")

    arrival = TraceArrival(member.name, tx.now)
    services = {naming.service_of(each.resource) for each in rejected}
    outcomes.record(tx, [TraceOutcome(service, Gap.REJECTED, arrival) for service in services])
    if not sent:
        return

    sent = masked_spans.for_storage(tx, sent)

    # In order, so that two servers which get the same spans cannot deadlock.
    received = {"member": member.name, "received_at": tx.now, "limited_to": member.limits.agents}
    rows = [
        {"trace_id": span.trace_id, "digest": span.digest, "size": span.size, "body": span.body} | received
        for span in sorted(sent, key=lambda span: (span.trace_id, span.digest))
    ]
    tx.execute(tx.upsert(spans).on_conflict_do_nothing(), rows)
    _hold_images(tx, sent)
    plan_visits(tx, dict.fromkeys((span.trace_id for span in sent), tx.now + ASSEMBLY_DELAY))


def _hold_images(tx: Transaction, sent: Sequence[PackedSpan]) -> None:
    """Keeps the spans' images for as long as the spans, from which an execution may be made again and again."""
    digests: defaultdict[str, set[str]] = defaultdict(set)
    for span in sent:
        if span.images:
            digests[span.trace_id].update(image.digest for image in span.images)
    if not digests:
        return

    images.put(tx, (image for span in sent for image in span.images))
    for trace_id in sorted(digests):
        images.hold(tx, _holder(trace_id), digests[trace_id], until=tx.now + SPAN_RETENTION)


def _holder(trace_id: str) -> str:
    return f"trace/{trace_id}"


def erase(tx: Transaction, ids: Collection[str]) -> int:
    """Deletes all spans of these traces, with the images that only they had. Returns the number of spans."""
    images.remove_unused(tx, images.release(tx, [_holder(id) for id in ids]))
    return tx.execute(spans.delete().where(spans.c.trace_id.in_(ids))).rowcount


def plan_visits(tx: Transaction, times: Mapping[str, datetime]) -> None:
    """Queues a visit to each of these traces, by its id, at the given time."""
    tx.add(trace_visits, [{"trace_id": id, "due_at": time} for id, time in times.items()])


def due(tx: Transaction, limit: int) -> list[str]:
    """Returns the ids of the traces whose visit is due, the longest overdue first."""
    return list(dict.fromkeys(tx.values(_DUE, now=tx.now, limit=limit)))


def begin_visits(tx: Transaction, ids: Collection[str]) -> list[StagedTrace]:
    """Takes these traces off the queue, and returns those that still have spans.

    It clears the queue before it reads any span, so one that arrives meanwhile is sure of a visit of its own.
    """
    clear = trace_visits.delete().where(trace_visits.c.trace_id.in_(ids))
    visits = tx.tuples(clear.returning(trace_visits.c.trace_id, trace_visits.c.due_at))
    earliest = dict(sorted(visits, reverse=True))  # Of a trace's visits, the last in this order is kept.

    first_arrival = sa.func.min(spans.c.received_at)
    last_arrival = sa.func.max(spans.c.received_at)
    query = (
        sa.select(spans.c.trace_id, sa.func.sum(spans.c.size), first_arrival, last_arrival)
        .where(spans.c.trace_id.in_(earliest))
        .group_by(spans.c.trace_id)
        .order_by(last_arrival)
    )
    return [
        StagedTrace(id, TraceActivity(first, last), size, earliest[id]) for id, size, first, last in tx.tuples(query)
    ]


def spans_of(tx: Transaction, ids: Collection[str]) -> dict[str, StagedSpans]:
    """Returns the stored spans of each of these traces, in the order of their arrival."""
    query = sa.select(spans.c.received_at, spans.c.member, spans.c.trace_id, spans.c.body, spans.c.limited_to)
    rows = tx.tuples(query.where(spans.c.trace_id.in_(ids)))

    found: defaultdict[str, StagedSpans] = defaultdict(StagedSpans)
    for _, sender, id, body, agents in sorted(rows, key=lambda row: row[:4]):
        found[id].add(unpack(body), sender, Limits(None if agents is None else tuple(agents)))
    return found


def forget_conversation(tx: Transaction, id: str, *, agent: str) -> int:
    """Deletes the traces that may yet give the Agent an execution in that conversation. Returns their number of spans.

    Other Agents may use the same id for conversations of their own, which stay.
    """
    has_executions = sa.exists().where(trace_executions.c.trace_id == trace_visits.c.trace_id)
    is_due_soon = trace_visits.c.due_at <= tx.now + PARENT_TIMEOUT
    unsettled = sa.select(trace_visits.c.trace_id).where(is_due_soon | ~has_executions)
    mentions = spans.c.body.contains(f'"conversation_id":{json.dumps(id, ensure_ascii=False)}', autoescape=True)
    candidates = tx.values(sa.select(spans.c.trace_id).where(spans.c.trace_id.in_(unsettled), mentions).distinct())

    count = 0
    for trace_id in candidates:
        stored = spans_of(tx, [trace_id])[trace_id].spans
        if ownership.may_belong_to(tx, agent, id, trace_id, stored):
            reconcile.withdraw_provisional(tx, trace_id, except_of=agent)
            count += erase(tx, [trace_id])
    return count


def forget_user(tx: Transaction, names: Collection[str], *, agent: str) -> int:
    """Deletes the traces that name an end user and may be the Agent's. Returns their number of spans."""
    mentions = [
        spans.c.body.contains(f'"user":{json.dumps(name, ensure_ascii=False)}', autoescape=True) for name in names
    ]

    count = 0
    for trace_id in tx.values(sa.select(spans.c.trace_id).where(sa.or_(*mentions)).distinct()):
        turns = turns_of(trace_id, spans_of(tx, [trace_id])[trace_id].spans)
        if not turns or any(turn.execution.agent == agent or not turn.rooted for turn in turns):
            count += erase(tx, [trace_id])
    return count


def forget(tx: Transaction, ids: Collection[str]) -> None:
    """Deletes the expired spans of these traces. One that has arrived meanwhile stays."""
    tx.execute(spans.delete().where(spans.c.trace_id.in_(ids), spans.c.received_at <= tx.now - SPAN_RETENTION))
