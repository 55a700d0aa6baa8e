"""Removes the text of old executions, and keeps their scores."""

import time
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.gate import versions
from driftgate.store import settings
from driftgate.store.database import Store
from driftgate.store.tables import approvals, conversations, executions
from driftgate.store.transaction import Transaction
from driftgate.upkeep import copies

MOST_DAYS = 36_500
AT_A_TIME = 500
SWEEP_EVERY_SECONDS = 300

_NAME = "retentionDays"


def days(tx: Transaction) -> int | None:
    kept: int | None = settings.get(tx, _NAME)
    return kept


def set_days(tx: Transaction, member: Member, kept: int | None, reason: str | None = None) -> None:
    member.require(Permission.ADMINISTER)
    audit.record(tx, member.name, "change", "Settings", before={_NAME: days(tx)}, after={_NAME: kept}, reason=reason)
    settings.put(tx, _NAME, kept)


@dataclass(slots=True)
class Sweep:
    """Goes through the Agents when the setting changes and every few minutes, in steps that hold no lock for long."""

    store: Store
    _days: int | None = None
    _next_at: float = 0
    _left: tuple[str, ...] = ()
    _has_removed: bool = False

    def step(self) -> bool:
        """Returns whether it has more to do."""
        with self.store.read() as tx:
            if (kept := days(tx)) is None:
                self._days = None
                return False
            if kept != self._days or (not self._left and time.monotonic() >= self._next_at):
                self._days, self._next_at = kept, time.monotonic() + SWEEP_EVERY_SECONDS
                self._left = tuple(versions.agent_names(tx))
            if not self._left:
                return False
            agent, cutoff = self._left[0], tx.now - timedelta(days=kept)
            numbers = _overdue(tx, agent, cutoff)
        with self.store.write() as tx:
            if numbers:
                _expire(tx, agent, numbers)
                self._has_removed = True
            else:
                _end_conversations(tx, agent, cutoff)
                self._left = self._left[1:]
        if self._has_removed and not self._left:
            with self.store.write() as tx:
                copies.drop_from_index(tx)
            self.store.scrub()
            self._has_removed = False
        return True


def _overdue(tx: Transaction, agent: str, cutoff: datetime) -> list[int]:
    """An execution dated in the future goes by when it arrived."""
    kept = sa.select(executions.c.number).where(executions.c.agent == agent, ~executions.c.expired).limit(AT_A_TIME)
    old = tx.values(kept.where(executions.c.time < cutoff).order_by(executions.c.time.desc()))
    return list(old or tx.values(kept.where(executions.c.time > tx.now, executions.c.received_at < cutoff)))


def _expire(tx: Transaction, agent: str, numbers: list[int]) -> None:
    copies.lock(tx, agent)
    copies.remove(tx, agent, numbers)
    these = (executions.c.agent == agent) & executions.c.number.in_(numbers)
    theirs = conversations.c.id.in_(sa.select(executions.c.conversation_id).where(these, executions.c.served))
    tx.execute(conversations.update().where(theirs).values(earlier=None))
    gone = dict.fromkeys(("output", "output_chars", "steps", "context", "variables"))
    error = sa.case((executions.c.error.is_not(None), "The error's text has expired."))
    tx.execute(executions.update().where(these).values(expired=True, input="", error=error, **gone))


def _end_conversations(tx: Transaction, agent: str, cutoff: datetime) -> None:
    """A call that still waits for a member keeps its conversation."""
    tx.execute(approvals.delete().where(approvals.c.agent == agent, approvals.c.finished_at < cutoff))
    has_calls = sa.exists().where(approvals.c.conversation_id == conversations.c.id)
    tx.execute(
        conversations.delete().where(conversations.c.agent == agent, conversations.c.active_at < cutoff, ~has_calls)
    )
