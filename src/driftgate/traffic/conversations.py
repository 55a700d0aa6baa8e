"""Which version a conversation talks to, and what has been said in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from driftgate.errors import Conflict, NotFound
from driftgate.gate import versions
from driftgate.gate.publishing import Cause
from driftgate.llm.messages import Message
from driftgate.manifests.agents import Snapshot
from driftgate.store import contents, tables
from driftgate.store.tables import conversations, executions, publications
from driftgate.store.transaction import Transaction, new_id
from driftgate.traffic import approvals
from driftgate.traffic.executions import MESSAGES, messages_of

IDLE_LIMIT = timedelta(days=1)

_LATEST_PUBLICATION = (
    sa.select(publications.c.id, publications.c.version, tables.versions.c.digest)
    .join(
        tables.versions,
        (tables.versions.c.agent == publications.c.agent) & (tables.versions.c.number == publications.c.version),
    )
    .where(publications.c.agent == sa.bindparam("agent"))
    .order_by(publications.c.id.desc())
    .limit(1)
)


@dataclass(frozen=True, slots=True)
class Conversation:
    """As it stands at the start of a turn. `publication` is the last one that `version` takes into account."""

    id: str
    agent: str
    version: int
    publication: int
    snapshot: Snapshot
    variables: dict[str, Any]
    history: Sequence[Message]
    is_new: bool


def after_rollbacks(version: int, rollbacks: Iterable[tuple[int, int]]) -> int:
    """Each rollback, as (from, to), takes along its own version and every one newer than its target."""
    for source, target in rollbacks:
        if version > target or version == source:
            version = target
    return version


def resume(tx: Transaction, agent: str, id: str | None) -> Conversation:
    """With no `id`, a new conversation on the current version."""
    latest = tx.row(_LATEST_PUBLICATION, agent=agent)
    if latest is None:
        versions.require_agent(tx, agent)
        raise Conflict(f"{agent} has no published version yet. `driftgate status {agent}` says why.")
    if id is None:
        snapshot = contents.get(tx, Snapshot, latest.digest)
        return Conversation(new_id("cnv"), agent, latest.version, latest.id, snapshot, {}, (), True)
    row = tx.row(conversations.select().where(conversations.c.id == id, conversations.c.agent == agent))
    if row is None:
        raise NotFound(f"{agent} has no conversation {id}. Leave out X-Conversation-Id to begin one.")
    version = row.version
    if tx.now - row.active_at >= IDLE_LIMIT:
        version = latest.version
    elif row.publication < latest.id:
        since = sa.select(publications.c.replaced, publications.c.version).where(
            publications.c.agent == agent,
            publications.c.cause == Cause.ROLLBACK,
            publications.c.id.between(row.publication + 1, latest.id),
        )
        version = after_rollbacks(version, tx.rows(since.order_by(publications.c.id)))
    snapshot = versions.snapshot_at(tx, agent, version)
    history = _history(tx, row)
    return Conversation(id, agent, version, latest.id, snapshot, row.variables, history, False)


def save(tx: Transaction, conversation: Conversation) -> None:
    state = {
        "version": conversation.version,
        "publication": conversation.publication,
        "variables": conversation.variables,
        "active_at": tx.now,
    }
    if conversation.is_new:
        first = {"id": conversation.id, "agent": conversation.agent, "earlier": conversation.history or None}
        tx.add(conversations, [state | first])
    elif not tx.execute(conversations.update().where(conversations.c.id == conversation.id).values(state)).rowcount:
        raise NotFound(f"The conversation {conversation.id} was erased while it was being answered.")


def before(tx: Transaction, execution: Any, turns: int) -> list[Message]:
    """What was said in up to `turns` turns ahead of a stored execution."""
    if execution.conversation_id is None:
        return []
    query = _turns(execution.agent, execution.conversation_id).where(executions.c.number < execution.number)
    rows = tx.rows(query.order_by(executions.c.number.desc()).limit(turns))
    earlier = tx.value(sa.select(conversations.c.earlier).where(conversations.c.id == execution.conversation_id))
    opening = (
        MESSAGES.validate_python(earlier[-2 * turns :]) if earlier and execution.served and len(rows) < turns else []
    )
    return opening + [message for row in reversed(rows) for message in messages_of(row)]


def _turns(agent: str, id: str) -> sa.Select[Any]:
    return executions.select().where(
        executions.c.agent == agent, executions.c.conversation_id == id, ~executions.c.expired
    )


def _history(tx: Transaction, conversation: Any) -> list[Message]:
    # A failed turn stays in the history if it made calls, so that the model does not make them again.
    rows = tx.rows(_turns(conversation.agent, conversation.id).where(executions.c.served).order_by(executions.c.number))
    pieces: list[tuple[datetime, list[Message]]] = [
        (row.received_at, messages_of(row)) for row in rows if row.output is not None or row.steps
    ]
    pieces += approvals.outcomes(tx, conversation.id)
    pieces.sort(key=lambda piece: piece[0])
    return MESSAGES.validate_python(conversation.earlier or []) + [m for _, messages in pieces for m in messages]
