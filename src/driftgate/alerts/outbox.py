"""What must leave the server. It is sent first and recorded after, so a crash repeats a notice and never loses one."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Any

from driftgate.records import Page, Record
from driftgate.store import settings
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import deliveries
from driftgate.store.transaction import Job, Transaction, new_id

FIRST_PAUSE, LONGEST_PAUSE = 1, 600

_LINK_BASE = "linkBase"


class Channel(StrEnum):
    EMAIL = "email"
    WEBHOOK = "webhook"


class DeliveryState(StrEnum):
    WAITING = "waiting"
    DELIVERED = "delivered"
    SKIPPED = "skipped"


class Undelivered(Exception):
    """Its message is safe to show: it holds neither an address nor a secret."""


class NotSetUp(Undelivered):
    """Trying again would only pile notices up, to flood out on the day that someone sets the channel up."""


class Delivery(Record):
    id: str
    channel: Channel
    address: str
    alert_id: int | None
    approval_id: str | None
    state: DeliveryState
    attempts: int
    error: str | None
    created_at: datetime
    delivered_at: datetime | None


class Parcel(Delivery):
    payload: dict[str, Any]


def post(
    tx: Transaction,
    channel: Channel,
    address: str,
    payload: Mapping[str, Any],
    *,
    alert_id: int | None = None,
    approval_id: str | None = None,
) -> None:
    id = new_id("msg")
    row = {"id": id, "channel": channel, "address": address, "payload": payload, "attempts": 0, "created_at": tx.now}
    tx.add(deliveries, [row | {"state": DeliveryState.WAITING, "alert_id": alert_id, "approval_id": approval_id}])
    tx.enqueue(Job.DELIVER, id)


def set_link_base(tx: Transaction, url: str) -> None:
    """A worker has no address of its own, so its notices link to the server that started last."""
    settings.put(tx, _LINK_BASE, url)


def link_base(tx: Transaction) -> str:
    return str(settings.get(tx, _LINK_BASE) or "")


def undelivered(tx: Transaction, id: str) -> Parcel | None:
    row = tx.row(deliveries.select().where(deliveries.c.id == id, deliveries.c.state == DeliveryState.WAITING))
    return None if row is None else Parcel.model_validate(row)


def record_attempt(tx: Transaction, parcel: Parcel, failure: Undelivered | None) -> None:
    """After a failure it tries again, ever less often, for as long as it takes."""
    outcome: dict[str, object] = {"state": DeliveryState.DELIVERED, "error": None, "delivered_at": tx.now}
    if failure:
        state = DeliveryState.SKIPPED if isinstance(failure, NotSetUp) else DeliveryState.WAITING
        outcome = {"state": state, "error": str(failure)}
    this_attempt = deliveries.update().where(deliveries.c.id == parcel.id, deliveries.c.attempts == parcel.attempts)
    recorded = tx.execute(this_attempt.values(attempts=parcel.attempts + 1, **outcome)).rowcount
    if recorded and outcome["state"] is DeliveryState.WAITING:
        tx.enqueue(Job.DELIVER, parcel.id, delay=min(LONGEST_PAUSE, FIRST_PAUSE * 1.5 ** min(parcel.attempts, 20)))


def list_deliveries(tx: Transaction, paging: Paging, alert: int | None = None) -> Page[Delivery]:
    query = deliveries.select().where(deliveries.c.alert_id == alert) if alert else deliveries.select()
    return read_page(tx, query, [deliveries.c.created_at, deliveries.c.id], paging, Delivery.model_validate)
