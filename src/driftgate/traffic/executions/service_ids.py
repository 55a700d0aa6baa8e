"""Finds the ids that carry over half of an Agent's traffic of the last day."""

import random
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

import sqlalchemy as sa

from driftgate.split import ServiceIds, fingerprint
from driftgate.store.tables.executions import executions
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters
from driftgate.traffic.executions.store import last_number

FEWEST_EXECUTIONS = 50
"""In a day with fewer, one person can well be over half of the traffic."""
SAMPLE_SIZE = 1000
"""A busier day is sampled. That gives a share to within about three points, at the same cost for any traffic."""


def of_last_day(tx: Transaction, agent: str, production: filters.Condition) -> ServiceIds:
    """Returns the user and the conversation's id that are over half of the last day's production, if any are."""
    is_recent = (executions.c.agent == agent) & (executions.c.time >= tx.now - timedelta(days=1))
    earliest = sa.select(executions.c.number).where(is_recent).order_by(executions.c.time).limit(SAMPLE_SIZE)
    first = min(tx.values(earliest), default=None)
    if first is None:
        return ServiceIds()

    numbers = range(first, last_number(tx, agent) + 1)
    sample = random.Random(agent).sample(numbers, min(SAMPLE_SIZE, len(numbers)))
    query = sa.select(executions.c.user, executions.c.conversation_id, executions.c.served, executions.c.time)
    rows = tx.tuples(query.where(filters.with_numbers(agent, sample), production))
    turns = [(user, id, served) for user, id, served, time in rows if tx.now - time <= timedelta(days=1)]

    # A conversation that this server answered is a real one, however long it is.
    return ServiceIds(
        user=_over_half([user for user, _, _ in turns]),
        conversation=_over_half([None if served else id for _, id, served in turns]),
    )


def _over_half(ids: Sequence[str | None]) -> str | None:
    if len(ids) < FEWEST_EXECUTIONS:
        return None

    [(id, count)] = Counter(ids).most_common(1)
    if id is None or count <= len(ids) / 2:
        return None
    return fingerprint(id)
