"""Finds the executions that the review queue may draw from."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from driftgate.store.tables.executions import executions
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters


def numbers_between(tx: Transaction, agent: str, first: int, last: int, environments: Collection[str]) -> Sequence[int]:
    """Lists the production executions that have a whole answer. `environments` are those that the Guard names."""
    query = sa.select(executions.c.number).where(
        executions.c.agent == agent,
        executions.c.number.between(first, last),
        executions.c.output_chars.is_not(None),
        filters.IS_SCORABLE,
        filters.in_production(environments),
    )
    return tx.values(query.order_by(executions.c.number))
