"""Remembers what recent traces came to, and reports the senders whose traces give nothing that can be scored.

For each Agent or service, only the latest time of each outcome is stored. So a trace that is read twice counts once,
and a gap is no longer reported as soon as a good trace follows it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

import sqlalchemy as sa

from driftgate.access.roles import Member, Permission
from driftgate.records import Record
from driftgate.store.tables import agents
from driftgate.store.tables.declaring import selecting
from driftgate.store.tables.traces import TraceOutcomeRow, trace_outcomes
from driftgate.store.transaction import Transaction
from driftgate.traces.gaps import Gap, explain
from driftgate.traces.models import Span, SpanKind, TracedTurn

REPORTED_FOR = timedelta(days=1)
REMEMBERED_FOR = timedelta(days=7)
MIN_GAP_DURATION = timedelta(minutes=15)
MAX_REPORTED = 20

# These also occur among good traffic: a health check has no model call, and a graph may pause.
_GAPS_IN_HEALTHY_TRAFFIC = (Gap.NO_GENAI_SPANS, Gap.NO_SPANS, Gap.NO_ANSWER)


class TraceSuccess(StrEnum):
    """An outcome that ends a gap. The values are stored."""

    EXECUTION = "execution"
    """A service took part in a trace that gave an execution."""
    COMPLETE = "complete"
    """An Agent got an execution that can be scored."""


@dataclass(frozen=True, slots=True)
class TraceArrival:
    """Who sent a trace, and when its latest part arrived. That may be long before it is read."""

    member: str
    time: datetime


@dataclass(frozen=True, slots=True)
class TraceOutcome:
    """What one trace came to, for one Agent or service."""

    name: str
    """An Agent's or a service's, as `outcome` implies."""
    outcome: Gap | TraceSuccess
    arrival: TraceArrival
    scope: str = ""
    """The name of the instrumentation."""


class TraceGap(Record):
    """It has a `service` when traces give no execution, and an `agent` when they give only incomplete ones."""

    agent: str | None
    service: str | None
    reason: Gap
    sender: str
    seen_at: datetime
    text: str


def of_turns(spans: Sequence[Span], turns: Sequence[TracedTurn], arrival: TraceArrival) -> Iterator[TraceOutcome]:
    """Yields the outcomes of a trace that gives executions. A provisional one may still be completed, so it has
    none.
    """
    for service in {span.service for span in spans if span.service}:
        yield TraceOutcome(service, TraceSuccess.EXECUTION, arrival)

    for turn in turns:
        execution = turn.execution
        if execution.provisional:
            continue

        if turn.gap:
            yield TraceOutcome(execution.agent, turn.gap, arrival, turn.scope)
        elif not execution.error:
            yield TraceOutcome(execution.agent, TraceSuccess.COMPLETE, arrival)


def of_trace_without_turns(spans: Sequence[Span], arrival: TraceArrival) -> Iterator[TraceOutcome]:
    """Yields the outcomes of a trace that gives no execution. A judge's call and a late evaluation have none."""
    if any(span.kind is SpanKind.JUDGE for span in spans):
        return

    for span in spans:
        if span.from_logs and not span.feedback:
            yield TraceOutcome(span.service, Gap.NO_SPANS, arrival)
            return

    for service in {span.service for span in spans if span.service and not span.from_logs}:
        yield TraceOutcome(service, Gap.NO_GENAI_SPANS, arrival)


def of_refused_trace(spans: Sequence[Span], arrival: TraceArrival) -> Iterator[TraceOutcome]:
    """Yields the outcomes of a trace whose turns are all of Agents that its sender's token does not reach."""
    for service in {span.service for span in spans if span.service}:
        yield TraceOutcome(service, Gap.OTHER_AGENT, arrival)


def record(tx: Transaction, outcomes: Iterable[TraceOutcome]) -> None:
    """Stores each outcome, unless a later trace had it too."""
    latest = {(each.name, each.outcome): each for each in sorted(outcomes, key=lambda each: each.arrival.time)}
    if not latest:
        return

    insert = tx.upsert(trace_outcomes)
    upsert = insert.on_conflict_do_update(
        index_elements=list(trace_outcomes.primary_key),
        set_={name: insert.excluded[name] for name in ("member", "scope", "seen_at")},
        where=trace_outcomes.c.seen_at <= insert.excluded.seen_at,
    )

    # In order, so that two servers cannot deadlock.
    rows = [
        {
            "name": name,
            "outcome": outcome,
            "scope": each.scope,
            "member": each.arrival.member,
            "seen_at": each.arrival.time,
        }
        for (name, outcome), each in sorted(latest.items())
    ]
    tx.execute(upsert, rows)


def forget_old(tx: Transaction) -> None:
    tx.execute(trace_outcomes.delete().where(trace_outcomes.c.seen_at < tx.now - REMEMBERED_FOR))


def gaps(tx: Transaction, member: Member, name: str | None = None) -> list[TraceGap]:
    """Returns the latest gap of each Agent and each service that no good trace has made up for, newest first."""
    member.require(Permission.VIEW)

    rows = _recent_outcomes(tx, name)
    times = {(row.name, row.outcome): row.seen_at for row in rows}

    found: dict[tuple[str, TraceSuccess], TraceGap] = {}
    for row in rows:
        if row.outcome in tuple(TraceSuccess) or row.seen_at < tx.now - REPORTED_FOR:
            continue

        gap = Gap(row.outcome)
        success = TraceSuccess.EXECUTION if gap.is_of_service else TraceSuccess.COMPLETE
        has_subject = gap.is_of_service or row.is_agent
        if has_subject and has_lasted(gap, row.seen_at, times.get((row.name, success))):
            arrival = TraceArrival(row.member, row.seen_at)
            found.setdefault((row.name, success), _describe(row.name, gap, row.scope, arrival))
    return list(found.values())[:MAX_REPORTED]


class _NamedOutcomeRow(TraceOutcomeRow):
    is_agent: bool
    """Whether an Agent of that name exists."""


def _recent_outcomes(tx: Transaction, name: str | None) -> Sequence[_NamedOutcomeRow]:
    stored = trace_outcomes.c
    is_agent = sa.exists().where(agents.c.name == stored.name).label("is_agent")
    query = selecting(_NamedOutcomeRow, trace_outcomes, is_agent).where(stored.seen_at >= tx.now - REMEMBERED_FOR)
    if name is not None:
        query = query.where(stored.name == name)
    return tx.rows(query.order_by(stored.seen_at.desc(), stored.name, stored.outcome))


def has_lasted(gap: Gap, seen_at: datetime, succeeded_at: datetime | None) -> bool:
    """Returns whether a gap has gone on long enough since the last good trace to be reported."""
    if succeeded_at is None:
        return True
    return gap not in _GAPS_IN_HEALTHY_TRAFFIC and seen_at - succeeded_at >= MIN_GAP_DURATION


def _describe(name: str, gap: Gap, scope: str, arrival: TraceArrival) -> TraceGap:
    if gap.is_of_service:
        agent, service = None, name
        summary = f"Traces from the service {name}, sent by {arrival.member}, give no execution."
    else:
        agent, service = name, None
        summary = f"Traces of {name}, sent by {arrival.member}, give only incomplete executions, which are not scored."

    text = f"{summary} {explain(gap, scope)}"
    return TraceGap(agent=agent, service=service, reason=gap, sender=arrival.member, seen_at=arrival.time, text=text)
