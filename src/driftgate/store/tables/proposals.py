"""The table of applies that wait for an admin."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, optional, primary_key, table


class ProposalRow(Row):
    position: Col[int] = primary_key(Serial)
    id: Col[str] = column(Text, unique=True)
    member: Col[str] = column(Text)
    limited_to: Col[str | None] = optional(Text)
    """The Agents that the proposer's token is limited to, in order and joined by commas."""
    reason: Col[str | None] = optional(Text)
    created_at: Col[datetime] = column(Time)
    documents: Col[list[dict[str, Any]] | None] = optional(Json)
    """As they were sent. They are kept only while it waits, since a case may hold text that must be erasable."""
    basis: Col[dict[str, str | None]] = column(Json)
    """The digest that each of those documents had on the server when it was proposed."""
    fingerprint: Col[str] = column(Text)
    """The digest of all that the apply would do."""
    changes: Col[list[dict[str, Any]]] = column(Json)
    alert_id: Col[int] = column(BigInteger)
    status: Col[str] = column(Text, index=True)
    ended_at: Col[datetime | None] = optional(Time)
    decided_by: Col[str | None] = optional(Text)
    outcome: Col[str | None] = optional(Text)
    """The admin's reason, or why it ended without one."""
    result: Col[list[dict[str, Any]] | None] = optional(Json)
    """Each Agent and version that its approval sent to the gate."""


proposals = table("proposals", ProposalRow)
