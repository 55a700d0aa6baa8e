"""Stores deliveries (a transactional outbox). A delivery is one notice on its way to one address.

A notice is sent first and recorded after, so a crash repeats it and never loses it.
"""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from driftgate.alerts.facts import DeliveryFacts
from driftgate.alerts.models import Alert
from driftgate.errors import NotFound
from driftgate.records import Page, Record
from driftgate.store import settings
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import deliveries
from driftgate.store.transaction import Job, Transaction, new_id
from driftgate.text import excerpt

MOST_REPLY_CHARS = 300

_LINK_BASE = "linkBase"


class Channel(StrEnum):
    EMAIL = "email"
    WEBHOOK = "webhook"
    SLACK = "slack"
    TEAMS = "teams"
    PAGERDUTY = "pagerduty"


class DeliveryState(StrEnum):
    WAITING = "waiting"
    DELIVERED = "delivered"
    SKIPPED = "skipped"
    GIVEN_UP = "givenUp"
    CANCELLED = "cancelled"


class DeliveryFailed(Exception):
    """An attempt failed, and a later one may succeed.

    The message is in our own words, and holds no address or secret. `reply` is in the receiver's, without our secrets.
    """

    def __init__(self, message: str, reply: str = "", retry_after: float = 0) -> None:
        super().__init__(message)
        self.reply = excerpt(reply, MOST_REPLY_CHARS) or None
        self.retry_after = retry_after


class Throttled(DeliveryFailed):
    """The receiver is overloaded, so its other notices should wait too."""


class DeliveryRefused(DeliveryFailed):
    """The receiver will never take this notice."""


class AddressGone(DeliveryRefused):
    """The receiver wants no more notices at all."""


class ChannelNotConfigured(DeliveryFailed):
    """The channel is not set up. The notice is not retried, or all of them would be sent on the day that it is."""


class Delivery(Record):
    id: str
    channel: Channel
    address: str
    """As the manifest has it, with any `{{secret.NAME}}` unfilled."""
    alert_id: int | None
    approval_id: str | None
    state: DeliveryState
    attempts: int
    error: str | None
    """Why it has not arrived."""
    reply: str | None
    """The beginning of what the receiver said when the last attempt failed."""
    created_at: datetime
    resent_at: datetime | None
    next_attempt_at: datetime | None
    delivered_at: datetime | None

    @property
    def waiting_since(self) -> datetime:
        return self.resent_at or self.created_at


class OutboundMessage(Delivery):
    """A delivery together with what it sends."""

    payload: dict[str, Any]
    """The alert as the API shows it, or the approval with its result."""


def post(
    tx: Transaction,
    channel: Channel,
    address: str,
    payload: Mapping[str, Any],
    *,
    alert_id: int | None = None,
    approval_id: str | None = None,
) -> None:
    """Queues one notice for one address."""
    id = new_id("msg")
    row = {
        "id": id,
        "alert_id": alert_id,
        "approval_id": approval_id,
        "channel": channel,
        "address": address,
        "payload": payload,
        "state": DeliveryState.WAITING,
        "attempts": 0,
        "created_at": tx.now,
    }
    tx.add(deliveries, [row])
    tx.enqueue(Job.DELIVER, id)


def set_link_base(tx: Transaction, url: str) -> None:
    """Sets the address that notices link to. A worker has none of its own, and uses that of the latest server."""
    settings.put(tx, _LINK_BASE, url)


def link_base(tx: Transaction) -> str:
    return str(settings.get(tx, _LINK_BASE) or "")


def get(tx: Transaction, id: str) -> OutboundMessage:
    row = tx.row(deliveries.select().where(deliveries.c.id == id))
    if row is None:
        raise NotFound(f"There is no delivery {id}. `driftgate get deliveries` lists them.")
    return OutboundMessage.model_validate(row)


def reported_by(tx: Transaction, alert: Alert) -> Delivery | None:
    """Returns the delivery that an alert says has not arrived, unless it has since been erased."""
    if not isinstance(alert.facts, DeliveryFacts):
        return None

    row = tx.row(deliveries.select().where(deliveries.c.id == alert.facts.delivery))
    return None if row is None else Delivery.model_validate(row)


def update(tx: Transaction, seen: Delivery, **changes: object) -> bool:
    """Changes a delivery, unless someone else has since it was read. Returns whether it did."""
    unchanged = deliveries.update().where(
        deliveries.c.id == seen.id, deliveries.c.state == seen.state, deliveries.c.attempts == seen.attempts
    )
    return bool(tx.execute(unchanged.values(changes)).rowcount)


def to_same_address(delivery: Delivery) -> sa.ColumnElement[bool]:
    return (deliveries.c.channel == delivery.channel) & (deliveries.c.address == delivery.address)


def list_deliveries(tx: Transaction, paging: Paging, alert: int | None = None) -> Page[Delivery]:
    query = deliveries.select()
    if alert:
        query = query.where(deliveries.c.alert_id == alert)
    return read_page(tx, query, [deliveries.c.created_at, deliveries.c.id], paging, Delivery.model_validate)
