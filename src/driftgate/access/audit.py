"""The append-only log of who changed what."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from driftgate.errors import NotFound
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
    before: Any = None
    after: Any = None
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


def list_entries(
    tx: Transaction, paging: Paging, q: str = "", *, weakenings: bool = False, in_full: bool = True
) -> Page[Entry]:
    """`q` is looked for in the member, action, subject and reason. `before` and `after` come only `in_full`."""
    columns = (column for column in audit.c if in_full or column.name not in ("before", "after"))
    texts = audit.c["member", "action", "subject", "reason"]
    wanted = [sa.or_(*(text.icontains(q, autoescape=True) for text in texts))] if q else []
    wanted += [audit.c.weakening] if weakenings else []
    sieve = sa.and_(*wanted) if wanted else None
    return read_page(tx, sa.select(*columns), [audit.c.id], paging, Entry.model_validate, sieve)


def last_reason(tx: Transaction, subject: str) -> str | None:
    query = sa.select(audit.c.reason).where(audit.c.subject == subject).order_by(audit.c.id.desc())
    reason: str | None = tx.value(query.limit(1))
    return reason


def get(tx: Transaction, id: int) -> Entry:
    if row := tx.row(audit.select().where(audit.c.id == id)):
        return Entry.model_validate(row)
    raise NotFound(f"There is no audit entry {id}.")
