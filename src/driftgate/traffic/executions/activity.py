"""Summarises an Agent's traffic: how much of it there is, how it is tagged, and which model answers it."""

import random
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

import sqlalchemy as sa

from driftgate.store.tables.executions import executions
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions.filters import IS_CONFIRMED, IS_ON_CURRENT, Condition

COUNTED_EXACTLY = 2000
"""Among more executions than this, the share of production is estimated from a sample of this size."""


def daily_rate(tx: Transaction, agent: str, since: datetime, traffic: Condition) -> float:
    """Returns how many executions of this traffic came a day since a time. Less than a day counts as a whole one."""
    first = tx.value(sa.select(sa.func.min(executions.c.time)).where(_in_period(agent, since)))
    if first is None:
        return 0

    count = tx.only_value(sa.select(sa.func.count()).where(_in_period(agent, since)))
    sample = sa.select(traffic).where(_sampled(tx, agent, since, COUNTED_EXACTLY))
    matches = [bool(is_match) for is_match in tx.values(sample)]

    days = (tx.now - first) / timedelta(days=1)
    return count * sum(matches) / max(1, len(matches)) / max(1, days)


def sample_tags(
    tx: Transaction, agent: str, since: datetime, most: int, traffic: Condition
) -> Sequence[tuple[dict[str, str] | None, str | None]]:
    """Returns the tags and the label of each execution of this traffic in a random sample of a period."""
    query = sa.select(executions.c.tags, executions.c.label)
    return tx.tuples(query.where(_sampled(tx, agent, since, most), IS_CONFIRMED, traffic))


def _in_period(agent: str, since: datetime) -> Condition:
    return (executions.c.agent == agent) & (executions.c.time >= since)


def _sampled(tx: Transaction, agent: str, since: datetime, most: int) -> Condition:
    """Selects all of a period's executions, or if there are over `most`, those with some numbers drawn at random.

    It takes a few look-ups in an index, however many executions there are.
    """
    numbers = sa.select(executions.c.number).where(_in_period(agent, since))
    earliest = tx.values(numbers.order_by(executions.c.time).limit(most + 1))
    if len(earliest) <= most:
        return _in_period(agent, since)

    last = tx.only_value(sa.select(sa.func.max(executions.c.number)).where(executions.c.agent == agent))
    drawn = random.Random(0).sample(range(min(earliest), last + 1), most)
    # The numbers come first, or SQLite would walk through the whole period by its index of times.
    is_in_period = sa.case((executions.c.time >= since, True), else_=False)
    return (executions.c.agent == agent) & executions.c.number.in_(drawn) & is_in_period


def mean_chars(tx: Transaction, agent: str, most: int, traffic: Condition) -> float | None:
    """Returns the mean length of the latest executions: their input, steps, context and output together."""
    parts = executions.c.input, executions.c.steps, executions.c.context, executions.c.output
    length = sum((sa.func.coalesce(sa.func.length(part), 0) for part in parts), sa.literal(0))

    query = sa.select(length).where(executions.c.agent == agent, ~executions.c.expired, traffic)
    lengths = tx.values(query.order_by(executions.c.number.desc()).limit(most))
    return sum(lengths) / len(lengths) if lengths else None


def usual_model(tx: Transaction, agent: str, first: int, last: int, traffic: Condition) -> str | None:
    """Returns the commonest model name among the current version's executions with numbers in a range."""
    query = sa.select(executions.c.model).where(
        executions.c.agent == agent, IS_ON_CURRENT, executions.c.number.between(first, last), traffic
    )
    counts = Counter(name for name in tx.values(query) if name)
    if not counts:
        return None
    return counts.most_common(1)[0][0]
