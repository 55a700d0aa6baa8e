"""What must leave the server. It is sent first and recorded after, so a crash repeats a notice and never loses one."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Any

from driftgate.records import Page, Record
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import deliveries
from driftgate.store.transaction import Job, Transaction, new_id

FIRST_PAUSE, LONGEST_PAUSE = 1, 600


class Channel(StrEnum):
    WEBHOOK = "webhook"


class Undelivered(Exception):
    """Its message is safe to show: it holds neither an address nor a secret."""


class Delivery(Record):
    id: str
    channel: Channel
    address: str
    alert_id: int | None
    approval_id: str | None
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
    tx.add(deliveries, [row | {"alert_id": alert_id, "approval_id": approval_id}])
    tx.enqueue(Job.DELIVER, id)


def undelivered(tx: Transaction, id: str) -> Parcel | None:
    row = tx.row(deliveries.select().where(deliveries.c.id == id, deliveries.c.delivered_at.is_(None)))
    return None if row is None else Parcel.model_validate(row)


def record_attempt(tx: Transaction, parcel: Parcel, error: str | None) -> None:
    """After a failure it tries again, ever less often, for as long as it takes."""
    outcome = {"attempts": parcel.attempts + 1, "error": error, "delivered_at": None if error else tx.now}
    this_attempt = (deliveries.c.id == parcel.id) & (deliveries.c.attempts == parcel.attempts)
    if tx.execute(deliveries.update().where(this_attempt).values(outcome)).rowcount and error:
        tx.enqueue(Job.DELIVER, parcel.id, delay=min(LONGEST_PAUSE, FIRST_PAUSE * 1.5 ** min(parcel.attempts, 20)))


def list_deliveries(tx: Transaction, paging: Paging) -> Page[Delivery]:
    keys = [deliveries.c.created_at, deliveries.c.id]
    return read_page(tx, deliveries.select(), keys, paging, Delivery.model_validate)
