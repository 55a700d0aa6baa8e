"""Raises, lists and acknowledges alerts."""

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.alerts.notices import Alert, Notice
from driftgate.errors import NotFound
from driftgate.records import Page
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import alerts
from driftgate.store.transaction import Transaction


def raise_alert(tx: Transaction, notice: Notice, *, once: str | None = None) -> None:
    """Of all alerts with the same `once`, only the first is raised."""
    row = notice.model_dump(by_alias=False) | {"once": once, "time": tx.now}
    tx.execute(tx.upsert(alerts).on_conflict_do_nothing(), row)


def acknowledge(tx: Transaction, member: Member, id: int) -> Alert:
    member.require(Permission.SUPERVISE)
    still_open = alerts.update().where(alerts.c.id == id, alerts.c.acknowledged_at.is_(None))
    if tx.execute(still_open.values(acknowledged_by=member.name, acknowledged_at=tx.now)).rowcount:
        audit.record(tx, member.name, "acknowledge", f"Alert/{id}")
    row = tx.row(alerts.select().where(alerts.c.id == id))
    if row is None:
        raise NotFound(f"There is no alert {id}.")
    return Alert.model_validate(row)


def list_alerts(tx: Transaction, paging: Paging, agent: str | None = None) -> Page[Alert]:
    query = alerts.select().where(alerts.c.agent == agent) if agent else alerts.select()
    return read_page(tx, query, [alerts.c.id], paging, Alert.model_validate)
