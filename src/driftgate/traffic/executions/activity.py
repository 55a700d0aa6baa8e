"""Summarises an Agent's traffic: how much of it there is, and which model answers it."""

from collections import Counter
from datetime import datetime, timedelta

import sqlalchemy as sa

from driftgate.store.tables.executions import executions
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions.filters import IS_ON_CURRENT, Condition


def daily_rate(tx: Transaction, agent: str, since: datetime) -> float:
    """Returns the mean number of executions a day since a time. Less than a day of traffic counts as a whole day's."""
    query = sa.select(sa.func.count(), sa.func.min(executions.c.time))
    [(count, first)] = tx.tuples(query.where(executions.c.agent == agent, executions.c.time >= since))
    if not count:
        return 0

    days = (tx.now - first) / timedelta(days=1)
    return count / max(1, days)


def usual_model(tx: Transaction, agent: str, first: int, last: int, traffic: Condition) -> str | None:
    """Returns the commonest model name among the current version's executions with numbers in a range."""
    query = sa.select(executions.c.model).where(
        executions.c.agent == agent, IS_ON_CURRENT, executions.c.number.between(first, last), traffic
    )
    counts = Counter(name for name in tx.values(query) if name)
    if not counts:
        return None
    return counts.most_common(1)[0][0]
