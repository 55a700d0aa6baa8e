"""Reads an Agent's latest production turns without their text, for a canary to draw from."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from datetime import datetime

import sqlalchemy as sa

from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.tables.executions import executions
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters
from driftgate.traffic.executions.store import last_number
from driftgate.traffic.executions.trusted import IS_FROM_TRUSTED_SENDER

WINDOW = 5000
"""A canary draws from this many of the latest executions, so that a draw costs the same for any traffic."""


class RecentTurn(Row):
    number: int
    time: datetime
    received_at: datetime
    version: int | None
    label: str | None
    conversation_id: str | None
    user: str | None
    tags: dict[str, str] | None
    fault: str | None
    incomplete: bool


_TURNS = selecting(RecentTurn, *(executions.columns[field.name] for field in fields(RecentTurn)))


def trusted_turns(tx: Transaction, agent: str, production: filters.Condition) -> Sequence[RecentTurn]:
    """Lists the latest turns that may decide a rollout, in the order in which they arrived."""
    in_window = (executions.c.agent == agent) & (executions.c.number > last_number(tx, agent) - WINDOW)
    query = _TURNS.where(in_window, filters.IS_CONFIRMED, filters.HAS_TEXT, production, IS_FROM_TRUSTED_SENDER)
    return tx.rows(query.order_by(executions.c.number))


def begun_before(tx: Transaction, agent: str, conversation_ids: Collection[str], time: datetime) -> set[str | None]:
    """Returns those of some conversations that had a turn before a time, however many executions ago that was."""
    query = sa.select(executions.c.conversation_id).where(
        executions.c.agent == agent,
        executions.c.conversation_id.in_(sorted(conversation_ids)),
        executions.c.received_at < time,
    )
    return set(tx.values(query.distinct()))
