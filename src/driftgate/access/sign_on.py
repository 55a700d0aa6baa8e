"""Turns a person whom the provider has vouched for into a member with a session.

Such a member is named by their address. No local member's name can hold an `@`, so the two kinds never meet.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from driftgate.access import audit, members, tokens
from driftgate.access.roles import Role
from driftgate.errors import Forbidden
from driftgate.store import tables
from driftgate.store.transaction import Transaction

CONFIRMED_FOR = timedelta(days=1)

_ADDRESS = re.compile(r"[\w.+'=-]{1,64}@[\w.-]{1,255}", re.ASCII)
_VERIFIED_CLAIMS = ("email_verified", "xms_edov")  # Microsoft Entra ID sends only the second.


@dataclass(frozen=True, slots=True)
class Person:
    """What the provider says of someone."""

    identity: str
    """The issuer and the subject, which stay the same when an address changes."""
    email: str
    groups: frozenset[str]

    @classmethod
    def from_claims(cls, claims: Mapping[str, object], groups_claim: str) -> Self:
        """Reads validated claims. Raises Forbidden unless they have a verified address."""
        email = claims.get("email")
        if not isinstance(email, str) or not _ADDRESS.fullmatch(email):
            raise Forbidden("The provider gave no email address for you that driftgate can use.")
        if not is_verified(claims):
            raise Forbidden(f"The provider has not verified the address {email}.")

        groups = claims.get(groups_claim)
        listed = groups if isinstance(groups, list) else [groups]
        names = frozenset(name for name in listed if isinstance(name, str))
        return cls(f"{claims['iss']} {claims['sub']}", email.lower(), names)


def is_verified(claims: Mapping[str, object]) -> bool:
    # Some providers write the value as text.
    return any(str(claims.get(name)).lower() in ("true", "1") for name in _VERIFIED_CLAIMS)


def admit(tx: Transaction, person: Person, role: Role | None) -> str | None:
    """Gives the person's member this role, and returns a new session.

    With no role it returns None, and removes any member that they were, with all of their tokens.
    """
    tx.lock("members")
    row = tx.row(tables.members.select().where(tables.members.c.identity == person.identity))
    known = members.Profile.model_validate(row) if row else None

    if role is None:
        if known:
            members.delete(tx, audit.SYSTEM, known, "No rule of single sign-on names them any more.")
        return None

    name = _update(tx, known, person, role) if known else _create(tx, person, role)
    audit.record(tx, name, "sign in", f"Member/{name}")
    return tokens.open_session(tx, name)


def _create(tx: Transaction, person: Person, role: Role) -> str:
    """Adds a member. An earlier account with the same address makes way, and leaves the new one none of its tokens."""
    name = person.email
    if name in members.emails(tx):
        members.delete(tx, audit.SYSTEM, members.get(tx, name), "Another account at the provider now has this address.")

    confirmed = {"identity": person.identity, "confirmed_until": tx.now + CONFIRMED_FOR}
    tx.add(tables.members, [{"name": name, "role": role, "email": person.email, "created_at": tx.now} | confirmed])
    audit.record(tx, audit.SYSTEM, "create", f"Member/{name}", after={"role": role, "email": person.email})
    return name


def _update(tx: Transaction, known: members.Profile, person: Person, role: Role) -> str:
    before = {"role": known.role, "email": known.email}
    after = {"role": role, "email": person.email}
    if before != after:
        reason = "The provider said so at sign-in."
        audit.record(tx, audit.SYSTEM, "change", f"Member/{known.name}", before=before, after=after, reason=reason)

    update = tables.members.update().where(tables.members.c.name == known.name)
    tx.execute(update.values(**after, confirmed_until=tx.now + CONFIRMED_FOR))
    return known.name
