"""The append-only log of who changed what."""

from datetime import datetime
from typing import Any

from driftgate.records import Page, Record
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import audit
from driftgate.store.transaction import Transaction

SYSTEM = "driftgate"


class Entry(Record):
    id: int
    time: datetime
    member: str
    action: str
    subject: str
    before: Any
    after: Any
    reason: str | None
    weakening: bool


def record(
    tx: Transaction,
    member: str,
    action: str,
    subject: str,
    *,
    before: object = None,
    after: object = None,
    reason: str | None = None,
    weakening: bool = False,
) -> None:
    """Call it in the change's own transaction. `before` and `after` hold no conversation text."""
    who = {"time": tx.now, "member": member, "action": action, "subject": subject}
    tx.add(audit, [who | {"before": before, "after": after, "reason": reason, "weakening": weakening}])


def list_entries(tx: Transaction, paging: Paging) -> Page[Entry]:
    return read_page(tx, audit.select(), [audit.c.id], paging, Entry.model_validate)
