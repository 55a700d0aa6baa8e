"""Selects the executions that may decide a rollout: those from production, and from no operator's token."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from driftgate.access.roles import Role
from driftgate.store.tables import members
from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.tables.executions import executions
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters

# Roles are listed, not left out, so that the traffic of an operator who has been removed does not come to count.
_TRUSTED_MEMBERS = sa.select(members.c.name).where(members.c.role.in_((Role.APP, Role.ADMIN, Role.OWNER)))

IS_FROM_TRUSTED_SENDER = executions.c.sender.is_(None) | executions.c.sender.in_(_TRUSTED_MEMBERS)
"""An operator did not send it, who could otherwise make the traffic that publishes their own candidate."""


class ReplayableExecution(Row):
    """What drawing a replay's inputs needs to know of an execution."""

    number: int
    conversation_id: str | None
    tags: dict[str, str] | None


def latest_replayable(
    tx: Transaction, agent: str, environments: Collection[str], most: int, *conditions: filters.Condition
) -> Sequence[ReplayableExecution]:
    """Lists the latest executions that a replay may use. `environments` are those that the Guard names."""
    query = selecting(ReplayableExecution, executions.c.number, executions.c.conversation_id, executions.c.tags).where(
        executions.c.agent == agent,
        filters.IS_SCORABLE,
        filters.in_production(environments),
        IS_FROM_TRUSTED_SENDER,
        *conditions,
    )
    return tx.rows(query.order_by(executions.c.number.desc()).limit(most))


def answered_by(version: int, *, not_revisions: Collection[str]) -> filters.Condition:
    """Selects the executions with an answer of one version, but for those that report some other code."""
    condition = (executions.c.version == version) & executions.c.error.is_(None) & executions.c.output.is_not(None)
    return condition & (executions.c.label.is_(None) | executions.c.label.not_in(sorted(not_revisions)))
