"""Visits the traces that are due, and makes the stored executions what their spans now say."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from driftgate.store.database import Store
from driftgate.store.outages import StoreUnavailable
from driftgate.store.transaction import Transaction
from driftgate.traces import links, outcomes, reconcile, staging
from driftgate.traces.links import StoredTurn
from driftgate.traces.models import TracedTurn
from driftgate.traces.outcomes import TraceArrival, TraceOutcome
from driftgate.traces.reconcile import WantedTurn
from driftgate.traces.staging import StagedSpans, StagedTrace
from driftgate.traces.turns import turns_of

TRACES_AT_ONCE = 1000
BYTES_AT_ONCE = 20_000_000
RETRY_AFTER = timedelta(minutes=1)

log = logging.getLogger(__name__)


def assemble_due(store: Store) -> bool:
    """Visits the traces that are due, and returns whether there were any.

    If the batch fails, each trace is visited by itself, so that a faulty one holds up no other.
    """
    with store.reading() as tx:
        if not staging.due(tx, 1):
            return False

    ids: list[str] = []
    try:
        with store.writing() as tx:
            lock_traces(tx)
            ids = staging.due(tx, TRACES_AT_ONCE)
            _visit(tx, ids)
    except StoreUnavailable:
        raise
    except Exception:
        if not ids:
            raise
        for id in ids:
            _visit_alone(store, id)
    return True


def lock_traces(tx: Transaction) -> None:
    """Waits for any other visit to end, also one on another server."""
    tx.lock("traces")


def _visit(tx: Transaction, ids: Sequence[str]) -> None:
    """Deletes the traces that have expired, and assembles as many of the others as fit in memory."""
    live = [trace for trace in staging.begin_visits(tx, ids) if not trace.is_over]
    _forget(tx, set(ids) - {trace.id for trace in live})

    count = _count_within_limit(live)
    next_visits = _assemble(tx, live[:count])
    postponed = {trace.id: trace.due_at for trace in live[count:]}
    staging.plan_visits(tx, next_visits | postponed)


def _count_within_limit(traces: Sequence[StagedTrace]) -> int:
    """Returns how many of the traces to read at once. The one that crosses the limit is included."""
    size = 0
    for count, trace in enumerate(traces, start=1):
        size += trace.size
        if size >= BYTES_AT_ONCE:
            return count
    return len(traces)


def _assemble(tx: Transaction, traces: Sequence[StagedTrace]) -> dict[str, datetime]:
    """Brings the executions of these traces up to date. Returns when each trace is next due."""
    ids = [trace.id for trace in traces]
    stored_turns = links.of_traces(tx, ids)
    stored = staging.spans_of(tx, ids)

    current: list[StoredTurn] = []
    wanted: list[WantedTurn] = []
    results: list[TraceOutcome] = []
    next_visits = {}
    for trace in traces:
        before = stored_turns[trace.id]
        arrived = stored[trace.id]
        turns, has_refused = _allowed_turns(trace.id, arrived)
        ready_turns = list(_ready_turns(trace, turns, before, tx.now))
        wanted += [_wanted(trace.id, turn, arrived) for turn in ready_turns]

        arrival = TraceArrival(arrived.first_sender, trace.activity.last)
        if turns:
            results += outcomes.of_turns(arrived.spans, ready_turns, arrival)
        elif has_refused:
            results += outcomes.of_refused_trace(arrived.spans, arrival)
        else:
            results += outcomes.of_trace_without_turns(arrived.spans, arrival)

        # An execution whose span is gone, because another of its trace was erased, stays as it is.
        span_ids = {span.id for span in arrived.spans if not span.from_logs}
        current += [before[id] for id in span_ids & before.keys()]
        next_visits[trace.id] = trace.activity.next_visit(tx.now, lacks_parent=not all(turn.rooted for turn in turns))

    reconcile.replace(tx, current, wanted)
    outcomes.record(tx, results)
    return next_visits


def _allowed_turns(trace_id: str, arrived: StagedSpans) -> tuple[list[TracedTurn], bool]:
    """Returns the turns that their senders' tokens may store, and whether there are others.

    The spans of a limited token are read apart from the rest, so that it can neither alter nor take in another Agent's.
    """
    allowed: dict[str, TracedTurn] = {}
    has_refused = False
    for limits, spans in arrived.by_limits.items():
        for turn in turns_of(trace_id, spans):
            if limits.reach(turn.execution.agent):
                allowed.setdefault(turn.span_id, turn)
            else:
                has_refused = True
    return list(allowed.values()), has_refused


def _ready_turns(
    trace: StagedTrace, turns: Sequence[TracedTurn], before: Mapping[str, StoredTurn], now: datetime
) -> Iterator[TracedTurn]:
    """Yields the turns that should be executions by now.

    A turn whose ancestor is missing is held back at first, and then is provisional until the ancestor is given up.
    """
    for turn in turns:
        was_settled = turn.span_id in before and not before[turn.span_id].provisional
        if turn.rooted or was_settled or now >= trace.activity.settled_at:
            yield turn
        elif now >= trace.activity.provisional_at:
            yield replace(turn, execution=replace(turn.execution, provisional=True))


def _wanted(trace_id: str, turn: TracedTurn, arrived: StagedSpans) -> WantedTurn:
    sender = arrived.senders[turn.span_id]
    evaluator = arrived.senders[turn.feedback] if turn.feedback else sender
    return WantedTurn(turn, StoredTurn.of(trace_id, turn), sender, evaluator)


def _visit_alone(store: Store, id: str) -> None:
    """Visits one trace in a transaction of its own. If that fails, it is tried again later, until it expires."""
    try:
        with store.writing() as tx:
            lock_traces(tx)
            _visit(tx, [id])
    except Exception:
        log.exception("A trace could not be turned into executions", extra={"trace": id})
        with store.writing() as tx:
            _retry_later(tx, id)


def _retry_later(tx: Transaction, id: str) -> None:
    if any(tx.now < trace.activity.expires_at for trace in staging.begin_visits(tx, [id])):
        staging.plan_visits(tx, {id: tx.now + RETRY_AFTER})
    else:
        _forget(tx, [id])


def _forget(tx: Transaction, ids: Collection[str]) -> None:
    if ids:
        links.forget(tx, ids)
        staging.forget(tx, ids)
        outcomes.forget_old(tx)
