"""Adds, changes and removes members, and sees that one owner always remains."""

from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from driftgate.access import audit, tokens
from driftgate.access.roles import NO_LIMITS, Limits, Member, Permission, Role
from driftgate.errors import Conflict, Forbidden, NotFound
from driftgate.records import Page, Record
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import members
from driftgate.store.transaction import Transaction

FIRST_OWNER = "owner"


class Profile(Record):
    name: str
    role: Role
    email: str | None
    created_at: datetime
    confirmed_until: datetime | None
    """When the sessions and tokens of a member from single sign-on end. A local member has none."""


def first_owner(tx: Transaction) -> tuple[str, bool]:
    """Returns the owner of longest standing, and whether they had to be created."""
    tx.lock("members")
    existing = local_owners(tx)
    if existing:
        return existing[0], False

    _insert(tx, audit.SYSTEM, FIRST_OWNER, Role.OWNER, None)
    return FIRST_OWNER, True


def add(
    tx: Transaction, actor: Member, name: str, role: Role, email: str | None = None, limits: Limits = NO_LIMITS
) -> str:
    """Adds a member and returns their token, which cannot be read again."""
    _require_authority_over(tx, actor, role)
    if name == audit.SYSTEM or tx.row(members.select().where(members.c.name == name)):
        raise Conflict(f"The name {name} is taken. For a new token, run `driftgate member token {name}`.")

    _insert(tx, actor.name, name, role, email)
    return _issue(tx, actor, name, limits)


def new_token(tx: Transaction, actor: Member, name: str, limits: Limits = NO_LIMITS) -> str:
    get_managed(tx, actor, name)
    return _issue(tx, actor, name, limits)


def own_token(tx: Transaction, member: Member) -> str:
    """Gives a member from single sign-on a token, which ends with their session. Others get theirs from an admin."""
    if get(tx, member.name).confirmed_until is None:
        raise Forbidden("Only a member who signs in with single sign-on can make their own token. Ask an admin.")
    return _issue(tx, member, member.name, NO_LIMITS)


def _issue(tx: Transaction, actor: Member, name: str, limits: Limits) -> str:
    """Issues a token that is no wider, and lasts no longer, than the actor's own."""
    token = tokens.issue(tx, name, tokens.TokenUse.API, limits=limits.within(actor.limits))

    issued = tokens.describe(tx, token)
    after = {"id": issued.id, "agents": issued.agents, "expiresAt": issued.expires_at}
    audit.record(tx, actor.name, "issue token", f"Member/{name}", after=after)
    return token


def token_of_app(tx: Transaction, actor: Member, name: str) -> str:
    """Returns a new token of the `app` member of this name, who is added if there is none."""
    _require_authority_over(tx, actor, Role.APP)
    if name in apps(tx):
        return new_token(tx, actor, name)
    return add(tx, actor, name, Role.APP)


def change(tx: Transaction, actor: Member, name: str, role: Role | None, email: str | None) -> Profile:
    """Changes a member's role or email. None leaves a field as it is, and an empty `email` removes the address."""
    before = get_managed(tx, actor, name)
    if before.confirmed_until:
        raise Conflict(f"The role and address of {name} come from single sign-on. Change them at the provider.")

    if email is None:
        email = before.email
    elif email == "":
        email = None
    after = before.model_copy(update={"role": role or before.role, "email": email})

    _require_authority_over(tx, actor, after.role)
    if before.role is Role.OWNER and after.role is not Role.OWNER:
        _step_down(tx, name)

    tx.execute(members.update().where(members.c.name == name).values(role=after.role, email=after.email))
    audit.record(tx, actor.name, "change", f"Member/{name}", before=before, after=after)
    return after


def remove(tx: Transaction, actor: Member, name: str) -> None:
    """Removes a member with all of their tokens. The last owner cannot be removed."""
    before = get_managed(tx, actor, name)
    if before.role is Role.OWNER:
        _step_down(tx, name)

    delete(tx, actor.name, before)


def delete(tx: Transaction, by: str, member: Profile, reason: str | None = None) -> None:
    """Deletes a member with all of their tokens. The caller has checked that they may go."""
    tokens.retire_all(tx, member.name)
    tx.execute(members.delete().where(members.c.name == member.name))
    audit.record(tx, by, "delete", f"Member/{member.name}", before=member, reason=reason)


def emails(tx: Transaction) -> dict[str, str | None]:
    return dict(tx.tuples(sa.select(members.c.name, members.c.email)))


def apps(tx: Transaction) -> Sequence[str]:
    return tx.values(sa.select(members.c.name).where(members.c.role == Role.APP))


def owners(tx: Transaction) -> Sequence[str]:
    """Lists the owners' names, the one of longest standing first."""
    return tx.values(sa.select(members.c.name).where(members.c.role == Role.OWNER).order_by(members.c.id))


def local_owners(tx: Transaction) -> Sequence[str]:
    """Lists the owners who need no provider to get in, the one of longest standing first."""
    query = sa.select(members.c.name).where(members.c.role == Role.OWNER, members.c.identity.is_(None))
    return tx.values(query.order_by(members.c.id))


def get(tx: Transaction, name: str) -> Profile:
    row = tx.row(members.select().where(members.c.name == name))
    if row is None:
        raise NotFound(f"There is no member named {name}.")
    return Profile.model_validate(row)


def list_members(tx: Transaction, paging: Paging) -> Page[Profile]:
    return read_page(tx, members.select(), [members.c.id], paging, Profile.model_validate)


def _insert(tx: Transaction, by: str, name: str, role: Role, email: str | None) -> None:
    tx.add(members, [{"name": name, "role": role, "email": email, "created_at": tx.now}])
    audit.record(tx, by, "create", f"Member/{name}", after={"role": role, "email": email})


def _require_authority_over(tx: Transaction, actor: Member, role: Role) -> None:
    """Refuses an actor who may not manage members of this role, and takes the lock under which members change."""
    actor.require(Permission.OWN if role is Role.OWNER else Permission.ADMINISTER)
    tx.lock("members")


def get_managed(tx: Transaction, actor: Member, name: str) -> Profile:
    """Returns a member's profile, if the actor may manage that member."""
    _require_authority_over(tx, actor, Role.VIEWER)
    profile = get(tx, name)
    _require_authority_over(tx, actor, profile.role)
    return profile


def _step_down(tx: Transaction, owner: str) -> None:
    """Sees that another local owner remains, who takes over the token of the CLI on the server's machine."""
    others = [name for name in local_owners(tx) if name != owner]
    if not others:
        raise Conflict("One owner must remain who does not depend on single sign-on. Make another one first.")

    tokens.hand_over_local(tx, owner, others[0])
