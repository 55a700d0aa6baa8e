"""Lets a member send again what was given up or skipped."""

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.alerts import address_holds, cancelling, outbox
from driftgate.alerts.outbox import Delivery, DeliveryState
from driftgate.errors import Conflict
from driftgate.store.tables import alerts, approvals, deliveries
from driftgate.store.transaction import Job, Transaction

MISSED = (DeliveryState.GIVEN_UP, DeliveryState.SKIPPED)


def resend(tx: Transaction, member: Member, id: str, *, all_missed: bool = False) -> list[Delivery]:
    """Queues a delivery again under its old id, and lifts any hold on its address.

    With `all_missed`, it queues all that the same address has missed, oldest first. Returns what it queued.
    """
    member.require(Permission.SUPERVISE)
    tx.lock("resend")
    requested = outbox.get(tx, id)
    member.require_agent(_agent_of(tx, id))
    if all_missed and member.is_limited:
        raise member.beyond_limits("resend all that an address has missed")

    chosen = deliveries.c.id == id
    if all_missed:
        chosen = outbox.to_same_address(requested)

    missed = _missed(tx, chosen)
    if not missed:
        raise Conflict(_why_not_resendable(requested))

    address_holds.lift(tx, requested)
    for delivery in missed:
        outbox.update(tx, delivery, state=DeliveryState.WAITING, error=None, reply=None, resent_at=tx.now)
        tx.enqueue(Job.DELIVER, delivery.id)

    audit.record(tx, member.name, "resend", f"Delivery/{id}", after={"deliveries": len(missed)})
    return [outbox.get(tx, delivery.id) for delivery in missed]


def _agent_of(tx: Transaction, id: str) -> str | None:
    with_subjects = deliveries.outerjoin(alerts).outerjoin(approvals, approvals.c.id == deliveries.c.approval_id)
    query = sa.select(sa.func.coalesce(alerts.c.agent, approvals.c.agent)).select_from(with_subjects)
    return tx.value(query.where(deliveries.c.id == id))


def _missed(tx: Transaction, chosen: sa.ColumnElement[bool]) -> list[Delivery]:
    """Returns the chosen deliveries that ended without arriving, and whose address is still in use."""
    ended = chosen & deliveries.c.state.in_(MISSED)
    unwanted = set(cancelling.unwanted(tx, ended))

    rows = tx.rows(deliveries.select().where(ended).order_by(deliveries.c.created_at))
    return [Delivery.model_validate(row) for row in rows if row.id not in unwanted]


def _why_not_resendable(delivery: Delivery) -> str:
    if delivery.state in (*MISSED, DeliveryState.CANCELLED):
        return f"{delivery.id} cannot be sent again: {cancelling.REASON}."
    return f"{delivery.id} is {delivery.state}. Only what was given up or skipped can be sent again."
