"""The tables of alerts, their deliveries and the cost ledger."""

from datetime import date, datetime

from pydantic import JsonValue
from sqlalchemy import BigInteger, Date, Double, Index, Integer

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, optional, part_of, primary_key, table


class AlertRow(Row):
    """An alert that has been raised."""

    id: Col[int] = primary_key(Serial)
    agent: Col[str | None] = optional(Text)
    kind: Col[str] = column(Text)
    severity: Col[str] = column(Text)
    title: Col[str] = column(Text)
    text: Col[str] = column(Text)
    """As the API, webhooks and mail give it."""
    facts: Col[dict[str, JsonValue]] = column(Json)
    """Read them through `Alert`, which gives them the type of their kind."""
    recipients: Col[list[str]] = column(Json)
    once: Col[str | None] = optional(Text, unique=True)
    """A key that keeps the same alert from being raised twice."""
    time: Col[datetime] = column(Time)
    acknowledged_by: Col[str | None] = optional(Text)
    acknowledged_at: Col[datetime | None] = optional(Time)
    text_parts: Col[list[JsonValue] | None] = optional(Json)
    """The text with its times and its advice kept apart, from which a page writes its own."""
    slice: Col[dict[str, str] | None] = optional(Json)
    """The one tag, or the version label, that it is about, as its executions have it."""
    masked_slice: Col[dict[str, str] | None] = optional(Json)
    """What is shown and sent in its place, if masking changes it."""


alerts = table(
    "alerts",
    AlertRow,
    Index(None, "agent", "id"),
    Index(None, "kind", "time"),
    Index(None, "acknowledged_at", "severity", "agent"),
)


class DeliveryRow(Row):
    """One notice on its way to one address. It belongs to an alert or to an approval."""

    id: Col[str] = primary_key(Text)
    alert_id: Col[int | None] = optional(Serial, part_of("alerts.id"), index=True)
    approval_id: Col[str | None] = optional(Text, part_of("approvals.id"), index=True)
    channel: Col[str] = column(Text)
    address: Col[str] = column(Text)
    """As the manifest has it, with any secret unfilled."""
    payload: Col[dict[str, JsonValue]] = column(Json)
    state: Col[str] = column(Text, index=True)
    attempts: Col[int] = column(Integer)
    error: Col[str | None] = optional(Text)
    created_at: Col[datetime] = column(Time)
    delivered_at: Col[datetime | None] = optional(Time)
    reply: Col[str | None] = optional(Text)
    """The beginning of what the receiver said when the last attempt failed."""
    resent_at: Col[datetime | None] = optional(Time)
    next_attempt_at: Col[datetime | None] = optional(Time)


deliveries = table(
    "deliveries",
    DeliveryRow,
    Index(None, "address", "delivered_at"),
)


class AddressHoldRow(Row):
    """An address that asked for a pause, or for no more notices."""

    address_digest: Col[str] = primary_key(Text)
    until: Col[datetime | None] = optional(Time)
    """None if the hold does not end by itself."""
    reason: Col[str] = column(Text)


address_holds = table("address_holds", AddressHoldRow)


class ModelCallRow(Row):
    """One call that driftgate made to a model."""

    id: Col[int] = primary_key(Serial)
    time: Col[datetime] = column(Time)
    agent: Col[str] = column(Text)
    purpose: Col[str] = column(Text)
    model: Col[str] = column(Text)
    input_tokens: Col[int | None] = optional(BigInteger)
    output_tokens: Col[int | None] = optional(BigInteger)
    cost: Col[float | None] = optional(Double)
    """In US dollars. None if the price is unknown."""


model_calls = table("model_calls", ModelCallRow)


class CostDayRow(Row):
    """The totals of one Agent for one purpose on one UTC day."""

    day: Col[date] = primary_key(Date)
    agent: Col[str] = primary_key(Text)
    purpose: Col[str] = primary_key(Text)
    calls: Col[int] = column(BigInteger)
    tokens: Col[int] = column(BigInteger)
    reported_tokens: Col[int] = column(BigInteger)
    """Those that an application says it spent elsewhere. They are not part of `tokens`."""
    unpriced_calls: Col[int] = column(BigInteger)
    known_cost: Col[float] = column(Double)
    """In US dollars, for the calls that have a price."""


cost_days = table("cost_days", CostDayRow)
