"""Writes and reads the append-only log of who changed what."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from driftgate.errors import NotFound
from driftgate.records import Page, Record
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import alerts, approvals, audit, documents
from driftgate.store.transaction import Transaction

SYSTEM = "driftgate"
"""The name under which the server's own changes are recorded."""
SETTINGS = "Settings"
_SETTINGS_IN_WORDS = {"dailyTokenLimit": "the daily token limit", "retentionDays": "the days of retention"}

_BRIEF = sa.select(
    *(column for column in audit.columns if column.name not in ("before", "after")),
    sa.case((audit.c.subject == SETTINGS, audit.c.after)).label("after"),
)


class AuditEntry(Record):
    id: int
    time: datetime
    member: str
    action: str
    subject: str
    before: Any = None
    after: Any = None
    reason: str | None
    weakening: bool

    @property
    def summary(self) -> str:
        """Returns the action and its subject. For a setting, it says which one, and its new value."""
        if self.subject != SETTINGS or not isinstance(self.after, dict):
            return f"{self.action} {self.subject}"

        settings = (f"{_SETTINGS_IN_WORDS.get(name, name)} to {_in_words(value)}" for name, value in self.after.items())
        return f"{self.action} {', '.join(settings)}"


def _in_words(value: object) -> str:
    if value is None:
        return "no limit"
    return f"{value:,}" if isinstance(value, int) else str(value)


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
    """Adds an entry. Call it in the change's own transaction, with no conversation text in `before` or `after`."""
    entry = {
        "time": tx.now,
        "member": member,
        "action": action,
        "subject": subject,
        "before": before,
        "after": after,
        "reason": reason,
        "weakening": weakening,
        "agent": _agent_of(tx, subject, before, after),
    }
    tx.add(audit, [entry])


def _agent_of(tx: Transaction, subject: str, *specs: object) -> str | None:
    """Names the one Agent that an entry is about. A document that moves from one Agent to another has none."""
    kind, _, name = subject.partition("/")
    match kind:
        case "Agent":
            return name
        case "Alert":
            return tx.value(sa.select(alerts.c.agent).where(alerts.c.id == int(name)))
        case "Approval":
            return tx.value(sa.select(approvals.c.agent).where(approvals.c.id == name))
        case _:
            return _target_of(tx, kind, name, specs)


def _target_of(tx: Transaction, kind: str, name: str, specs: Iterable[object]) -> str | None:
    targets = {tx.value(sa.select(documents.c.target).where(documents.c.kind == kind, documents.c.name == name))}
    for spec in specs:
        if isinstance(spec, dict) and "target" in spec:
            targets.add(spec["target"]["ref"].removeprefix("Agent/"))

    targets.discard(None)
    return targets.pop() if len(targets) == 1 else None


def list_entries(
    tx: Transaction, paging: Paging, q: str = "", *, weakenings: bool = False, in_full: bool = True
) -> Page[AuditEntry]:
    """Reads a page of entries, newest first. `q` is looked for in the member, action, subject and reason.

    `before` and `after` can be large, so they come only `in_full`, apart from the new value of a setting.
    """
    conditions: list[sa.ColumnElement[bool]] = []
    if q:
        texts = (audit.c.member, audit.c.action, audit.c.subject)
        matches = [text.icontains(q, autoescape=True) for text in texts]
        conditions.append(sa.or_(*matches, audit.c.reason.icontains(q, autoescape=True)))
    if weakenings:
        conditions.append(audit.c.weakening)

    query = audit.select() if in_full else _BRIEF
    unindexed = sa.and_(*conditions) if conditions else None
    return read_page(tx, query, [audit.c.id], paging, AuditEntry.model_validate, unindexed)


def entries_about(tx: Transaction, subject: str, actions: Collection[str]) -> list[AuditEntry]:
    """Lists the subject's entries with any of these actions, oldest first."""
    query = audit.select().where(audit.c.subject == subject, audit.c.action.in_(actions)).order_by(audit.c.id)
    return [AuditEntry.model_validate(row) for row in tx.rows(query)]


def last_to_change(tx: Transaction, subject: str, field: str) -> str | None:
    """Names the member who last gave a field of a document another value."""
    for entry in reversed(entries_about(tx, subject, ("create", "change", "restore"))):
        if (entry.before or {}).get(field) != (entry.after or {}).get(field):
            return entry.member
    return None


def last_reason(tx: Transaction, subject: str) -> str | None:
    """Returns the reason of the subject's newest entry."""
    query = sa.select(audit.c.reason).where(audit.c.subject == subject).order_by(audit.c.id.desc())
    return tx.value(query.limit(1))


def get(tx: Transaction, id: int) -> AuditEntry:
    row = tx.row(audit.select().where(audit.c.id == id))
    if row is None:
        raise NotFound(f"There is no audit entry {id}.")
    return AuditEntry.model_validate(row)
