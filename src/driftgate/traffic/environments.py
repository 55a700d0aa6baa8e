"""Says which of an Agent's executions are production, which its Guard may decide."""

import sqlalchemy as sa

from driftgate.manifests.guards import GuardSpec
from driftgate.store import contents
from driftgate.store.tables import guards
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters


def production_of(tx: Transaction, agent: str) -> filters.Condition:
    """Selects the executions of the `environments` that the Agent's Guard names, or else those of any production."""
    digest = tx.value(sa.select(guards.c.digest).where(guards.c.agent == agent))
    if digest is None:
        return filters.in_production()
    return filters.in_production(contents.get(tx, GuardSpec, digest).environments)
