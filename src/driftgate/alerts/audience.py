"""Who hears of an alert."""

from dataclasses import dataclass

import sqlalchemy as sa

from driftgate.access.roles import Role
from driftgate.alerts.notices import AlertKind, Notice
from driftgate.manifests.guards import AlertSettings, GuardSpec
from driftgate.store import contents
from driftgate.store.tables import guards, members
from driftgate.store.transaction import Transaction

# An operator chooses a Guard's recipients, and must not be able to keep these from the admins.
_ALWAYS_TO_ADMINS = (AlertKind.OVERRIDE, AlertKind.WEAKENING, AlertKind.ROLLBACK)


@dataclass(frozen=True)
class Audience:
    recipients: list[str]
    emails: list[str]
    webhooks: list[str]


def audience_of(tx: Transaction, notice: Notice) -> Audience:
    """Those whom the Agent's Guard names, or else the owners and admins."""
    digest = tx.value(sa.select(guards.c.digest).where(guards.c.agent == notice.agent))
    settings = contents.get(tx, GuardSpec, digest).alerts if digest else AlertSettings()
    everyone = tx.rows(members.select().order_by(members.c.id))
    email_of = {member.name: member.email for member in everyone}
    names = [name for name in settings.recipients if "@" in name or name in email_of]
    if not names or notice.kind in _ALWAYS_TO_ADMINS:
        names += [member.name for member in everyone if member.role in (Role.OWNER, Role.ADMIN)]
    emails = filter(None, (name if "@" in name else email_of[name] for name in names))
    return Audience(list(dict.fromkeys(names)), list(dict.fromkeys(emails)), [hook.url for hook in settings.webhooks])
