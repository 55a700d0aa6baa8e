"""Removes the text of old executions, and keeps their scores."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.gate import versions
from driftgate.maintenance import copies
from driftgate.remedy.erasure import clear_refinements, refinements_ended_before
from driftgate.remedy.survey.erasure import clear_ended_before
from driftgate.store import scrubbing, settings
from driftgate.store.database import Store
from driftgate.store.tables import approvals, conversations, feedback, judge_check_scores, scores
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import expiry

MOST_DAYS = 36_500
BATCH_SIZE = 500
SWEEP_EVERY_SECONDS = 300
SCRUB_WITHIN_SECONDS = 0.05  # The sweep shares its thread, and tries again in a second.

_SETTING = "retentionDays"


def days(tx: Transaction) -> int | None:
    """Returns for how many days text is kept, or None if it is kept for ever."""
    kept: int | None = settings.get(tx, _SETTING)
    return kept


def set_days(tx: Transaction, member: Member, kept: int | None, reason: str | None = None) -> None:
    """Sets for how many days text is kept. None keeps it for ever."""
    member.require(Permission.ADMINISTER)
    audit.record(
        tx, member.name, "change", "Settings", before={_SETTING: days(tx)}, after={_SETTING: kept}, reason=reason
    )
    settings.put(tx, _SETTING, kept)


@dataclass(slots=True)
class RetentionSweep:
    """Goes through the Agents when the setting changes and every few minutes, in steps that hold no lock for long.

    Between sweeps it finishes any scrub that is due, whether retention or an erasure asked for it.
    """

    store: Store
    _days: int | None = None
    """The setting, as it was at the last step."""
    _next_at: float = 0
    """When the next sweep is due, on the monotonic clock."""
    _agents_left: tuple[str, ...] = ()

    def step(self) -> bool:
        """Does a little of the work, and returns whether it has more to do."""
        self._begin_if_due()
        if self._days is None or not self._agents_left:
            scrubbing.finish(self.store, SCRUB_WITHIN_SECONDS)
            return False

        agent = self._agents_left[0]
        with self.store.reading() as tx:
            cutoff = tx.now - timedelta(days=self._days)
            numbers = expiry.overdue_numbers(tx, agent, cutoff, BATCH_SIZE)

        with self.store.writing() as tx:
            if numbers:
                _expire(tx, agent, numbers)
            else:
                _remove_late_copies(tx, agent, cutoff)
                _delete_idle_conversations(tx, agent, cutoff)
                self._agents_left = self._agents_left[1:]
        return True

    def _begin_if_due(self) -> None:
        """Begins a sweep if the setting has changed, or if the last one is over and the next is due."""
        with self.store.reading() as tx:
            kept = days(tx)
            is_due = not self._agents_left and time.monotonic() >= self._next_at
            if kept is not None and (kept != self._days or is_due):
                self._next_at = time.monotonic() + SWEEP_EVERY_SECONDS
                self._agents_left = tuple(versions.agent_names(tx))
            self._days = kept


def _expire(tx: Transaction, agent: str, numbers: Sequence[int]) -> None:
    """Removes the text of these executions, and every copy of it."""
    copies.lock(tx, agent)
    copies.remove(tx, agent, numbers)
    expiry.expire(tx, agent, numbers)

    for table in (scores, feedback, judge_check_scores):
        scrubbing.repack(tx, table, copies.rows_of(table, agent, numbers))


def _delete_idle_conversations(tx: Transaction, agent: str, cutoff: datetime) -> None:
    """Deletes old calls and idle conversations. A call that still waits for a member keeps its conversation."""
    old_calls = approvals.delete().where(approvals.c.agent == agent, approvals.c.finished_at < cutoff)
    has_calls = sa.exists().where(approvals.c.conversation_id == conversations.c.id)
    idle = conversations.delete().where(conversations.c.agent == agent, conversations.c.active_at < cutoff, ~has_calls)

    deleted = tx.execute(old_calls).rowcount
    deleted += tx.execute(idle).rowcount
    if deleted:
        scrubbing.request(tx)


def _remove_late_copies(tx: Transaction, agent: str, cutoff: datetime) -> None:
    """Removes, by their own age, the copies that no execution's expiry will reach.

    These are comments that were given after their execution expired, and refinements and surveys of executions
    that are no longer known.
    """
    old_refinements = refinements_ended_before(tx, agent, cutoff)
    if old_refinements:
        versions.lock_gate(tx)
        clear_refinements(tx, old_refinements)
        scrubbing.request(tx)

    if clear_ended_before(tx, agent, cutoff):
        scrubbing.request(tx)

    old_comments = (feedback.c.agent == agent) & (feedback.c.time < cutoff) & feedback.c.comment.is_not(None)
    if tx.execute(feedback.update().where(old_comments).values(comment=None)).rowcount:
        scrubbing.request(tx)
