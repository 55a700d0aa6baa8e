"""Decides whether an attempt at a delivery is made, and records its outcome."""

from datetime import datetime

import sqlalchemy as sa

from driftgate.alerts import address_holds, cancelling, failure_alerts, outbox, retries
from driftgate.alerts.address_holds import AddressHold
from driftgate.alerts.models import Alert
from driftgate.alerts.outbox import (
    AddressGone,
    Channel,
    ChannelNotConfigured,
    DeliveryFailed,
    DeliveryRefused,
    DeliveryState,
    OutboundMessage,
    Throttled,
)
from driftgate.alerts.services import pagerduty
from driftgate.store.tables import deliveries
from driftgate.store.transaction import Job, Transaction

_OVERTAKEN = "a later event about the same incident has arrived"


def begin(tx: Transaction, id: str) -> OutboundMessage | None:
    """Returns the message if it is to be sent now. Returns None if it has ended, or is postponed."""
    cancelling.cancel_unwanted(tx, deliveries.c.id == id)
    message = outbox.get(tx, id)
    if message.state is not DeliveryState.WAITING:
        return None

    if _is_overtaken(tx, message):
        outbox.update(tx, message, state=DeliveryState.CANCELLED, error=_OVERTAKEN, next_attempt_at=None)
        return None

    hold = address_holds.find(tx, message)
    if hold is None:
        return message

    _retry_or_give_up(tx, message, hold.until, f"it was held back, because at an earlier attempt {hold.reason}")
    return None


def record_success(tx: Transaction, message: OutboundMessage) -> None:
    """Records that it arrived, even if it was cancelled while it was being sent."""
    arrived = deliveries.update().where(deliveries.c.id == message.id, deliveries.c.state != DeliveryState.DELIVERED)
    outcome = {"state": DeliveryState.DELIVERED, "delivered_at": tx.now, "attempts": message.attempts + 1}
    tx.execute(arrived.values(error=None, reply=None, next_attempt_at=None, **outcome))


def record_failure(tx: Transaction, message: OutboundMessage, failure: DeliveryFailed) -> None:
    """Records a failed attempt. The delivery is then tried again, skipped or given up."""
    reason = str(failure)
    retry_at = None
    if not isinstance(failure, DeliveryRefused):
        retry_at = retries.retry_time(message, failure, tx.now)

    if isinstance(failure, AddressGone):  # A 410 disables the address until a member sends to it again.
        address_holds.place(tx, message, AddressHold(reason, until=None))
    elif isinstance(failure, Throttled):
        address_holds.place(tx, message, AddressHold(reason, until=retry_at))

    if not outbox.update(tx, message, attempts=message.attempts + 1, reply=failure.reply):
        return  # It was cancelled meanwhile, or this attempt has been recorded already.

    attempted = outbox.get(tx, message.id)
    if isinstance(failure, ChannelNotConfigured):
        outbox.update(tx, attempted, state=DeliveryState.SKIPPED, error=reason, next_attempt_at=None)
    else:
        _retry_or_give_up(tx, attempted, retry_at, reason)


def abandon(tx: Transaction, id: str, reason: str) -> None:
    """Gives up on a delivery whose job keeps failing, since it would block the later ones to its address."""
    message = outbox.get(tx, id)
    if message.state is DeliveryState.WAITING:
        _give_up(tx, message, reason)


def _is_overtaken(tx: Transaction, message: OutboundMessage) -> bool:
    """Says whether sending it now would reopen an incident that has ended, or resolve one that has begun since."""
    if message.channel is not Channel.PAGERDUTY:
        return False

    alert = Alert.model_validate(message.payload)
    arrived = sa.select(deliveries.c.payload).where(
        outbox.to_same_address(message), deliveries.c.state == DeliveryState.DELIVERED, deliveries.c.alert_id > alert.id
    )
    return any(pagerduty.reverses(Alert.model_validate(later), alert) for later in tx.values(arrived))


def _retry_or_give_up(tx: Transaction, message: OutboundMessage, retry_at: datetime | None, reason: str) -> None:
    if retry_at is None or retries.is_too_late(message, retry_at):
        _give_up(tx, message, reason)
        return

    if not outbox.update(tx, message, error=reason, next_attempt_at=retry_at):
        return

    tx.enqueue(Job.DELIVER, message.id, delay=(retry_at - tx.now).total_seconds())

    if tx.now - message.waiting_since >= retries.WARN_AFTER:
        failure_alerts.announce_delay(tx, message, reason)


def _give_up(tx: Transaction, message: OutboundMessage, reason: str) -> None:
    if outbox.update(tx, message, state=DeliveryState.GIVEN_UP, error=reason, next_attempt_at=None):
        failure_alerts.announce_giving_up(tx, message, reason)
