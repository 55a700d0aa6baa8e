"""Issues, checks and revokes tokens, which are stored only as hashes."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from enum import StrEnum

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import NO_LIMITS, Limits, Member, Permission, Role, earliest
from driftgate.errors import BadInput, Conflict, NotFound, Unauthenticated
from driftgate.records import Page, Record
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import members, tokens
from driftgate.store.tables.access import retired_tokens
from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.transaction import Transaction, new_id


class TokenUse(StrEnum):
    API = "api"
    ENVIRONMENT = "environment"
    """The value of DRIFTGATE_OWNER_TOKEN."""
    LOCAL = "local"
    """The token in the data folder, for the CLI on the server's machine."""
    SESSION = "session"
    """A browser's cookie."""
    LINK = "link"
    """Part of a sign-in link, which works once."""


BEARER = (TokenUse.API, TokenUse.ENVIRONMENT, TokenUse.LOCAL)
LIFETIMES = {TokenUse.SESSION: timedelta(days=14), TokenUse.LINK: timedelta(days=1)}


class _HolderRow(Row):
    """A token that has not been revoked, with its member."""

    name: str
    role: str
    use: str
    expires_at: datetime | None
    agents: list[str] | None
    not_after: datetime | None


_HOLDER = (
    selecting(
        _HolderRow,
        *(members.c.name, members.c.role),
        *(tokens.c.use, tokens.c.expires_at, tokens.c.agents, tokens.c.not_after),
    )
    .join(tokens)
    .where(tokens.c.hash == sa.bindparam("hash"), tokens.c.revoked_at.is_(None))
)


class Token(Record):
    id: str
    member: str
    use: TokenUse
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None
    agents: list[str] | None
    """The Agents that it is limited to. With none, it reaches all."""


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue(tx: Transaction, member: str, use: TokenUse, token: str | None = None, limits: Limits = NO_LIMITS) -> str:
    """Stores the hash of a new random token, or of the one given, and returns the token."""
    token = token or f"dg_{secrets.token_hex(24)}"
    if limits.not_after and limits.not_after <= tx.now:
        raise BadInput("A token's expiry must be in the future.")

    confirmed_until = tx.value(sa.select(members.c.confirmed_until).where(members.c.name == member))
    if confirmed_until and confirmed_until <= tx.now:
        raise Conflict(f"{member} must sign in with single sign-on first. Their tokens end a day after that.")

    expires_at = earliest(limits.not_after, confirmed_until)
    not_after = expires_at if use is TokenUse.API else limits.not_after
    if use in LIFETIMES:
        expires_at = earliest(expires_at, tx.now + LIFETIMES[use])

    row = {
        "id": new_id("tok"),
        "member": member,
        "hash": _hash(token),
        "use": use,
        "created_at": tx.now,
        "expires_at": expires_at,
        "agents": limits.agents,
        "not_after": not_after,
    }
    tx.add(tokens, [row])
    return token


def describe(tx: Transaction, token: str) -> Token:
    """Returns what is stored of a token that has been issued."""
    return Token.model_validate(tx.row(tokens.select().where(tokens.c.hash == _hash(token))))


def new_link(tx: Transaction, member: str, base: str, limits: Limits = NO_LIMITS) -> str:
    """Returns a sign-in link for the server at the address `base`."""
    token = issue(tx, member, TokenUse.LINK, limits=limits)
    return f"{base.rstrip('/')}/sign-in?token={token}"


def adopt_from_environment(tx: Transaction, owner: str, token: str) -> None:
    """Makes `token` the one DRIFTGATE_OWNER_TOKEN, unless it is known already or belonged to a removed member.

    A known token is left as it is, so one that was revoked stays revoked.
    """
    is_known = tx.row(tokens.select().where(tokens.c.hash == _hash(token))) is not None
    is_retired = tx.row(retired_tokens.select().where(retired_tokens.c.hash == _hash(token))) is not None
    if is_known or is_retired:
        return

    earlier = (tokens.c.use == TokenUse.ENVIRONMENT) & tokens.c.revoked_at.is_(None)
    for member in tx.values(sa.select(tokens.c.member).where(earlier)):
        _sign_out(tx, member)
    tx.execute(tokens.delete().where(earlier))

    issue(tx, owner, TokenUse.ENVIRONMENT, token)


def retire_all(tx: Transaction, member: str) -> None:
    """Keeps the hashes of a member who is being removed, so that no later start takes one for a new owner's token."""
    theirs = sa.select(tokens.c.hash).where(
        tokens.c.member == member, tokens.c.use.in_((TokenUse.API, TokenUse.ENVIRONMENT))
    )
    tx.add(retired_tokens, [{"hash": each} for each in tx.values(theirs)])


def hand_over_local(tx: Transaction, leaving: str, successor: str) -> None:
    """Moves the data folder's token to another owner. It stands for whoever can read that folder, not for a person."""
    local = tokens.update().where(
        tokens.c.member == leaving, tokens.c.use == TokenUse.LOCAL, tokens.c.revoked_at.is_(None)
    )
    tx.execute(local.values(member=successor))


def is_valid(tx: Transaction, token: str) -> bool:
    """Says whether a token is known and has not been revoked."""
    return tx.row(_HOLDER, hash=_hash(token)) is not None


def authenticate(tx: Transaction, token: str, uses: Collection[TokenUse]) -> Member:
    """Returns the member of a token that is valid for one of these uses."""
    row = tx.row(_HOLDER, hash=_hash(token))
    if row is None or row.use not in uses or (row.expires_at and row.expires_at <= tx.now):
        raise Unauthenticated("The token is unknown, expired or revoked.")

    agents = None if row.agents is None else tuple(row.agents)
    return Member(row.name, Role(row.role), Limits(agents, row.not_after))


def sign_in(tx: Transaction, token: str) -> str:
    """Trades a member's token, or a link that then stops working, for a session with the same limits."""
    member = authenticate(tx, token, (*BEARER, TokenUse.LINK))
    member.require(Permission.VIEW)

    end(tx, token, TokenUse.LINK)
    return open_session(tx, member.name, member.limits)


def open_session(tx: Transaction, member: str, limits: Limits = NO_LIMITS) -> str:
    """Returns a new session, and clears away the sessions and links that have expired."""
    tx.execute(tokens.delete().where(tokens.c.expires_at <= tx.now, tokens.c.use.not_in(BEARER)))
    return issue(tx, member, TokenUse.SESSION, limits=limits)


def end(tx: Transaction, token: str, use: TokenUse) -> None:
    """Deletes a token if it has this use."""
    tx.execute(tokens.delete().where(tokens.c.hash == _hash(token), tokens.c.use == use))


def revoke(tx: Transaction, actor: Member, id: str) -> str:
    """Revokes a token, and returns whose it was. Their sessions and links end too, since it may have opened them."""
    actor.require(Permission.ADMINISTER)
    row = tx.row(members.select().join(tokens).where(tokens.c.id == id))
    if row is None:
        raise NotFound(f"There is no token {id}. `driftgate get tokens` lists them.")
    if row.role == Role.OWNER:
        actor.require(Permission.OWN)

    tx.execute(tokens.update().where(tokens.c.id == id, tokens.c.revoked_at.is_(None)).values(revoked_at=tx.now))
    _sign_out(tx, row.name)
    audit.record(tx, actor.name, "revoke", f"Token/{id}", before={"member": row.name})
    return row.name


def _sign_out(tx: Transaction, member: str) -> None:
    """Ends all of a member's sessions and sign-in links."""
    tx.execute(tokens.delete().where(tokens.c.member == member, tokens.c.use.not_in(BEARER)))


def list_tokens(tx: Transaction, paging: Paging) -> Page[Token]:
    query = tokens.select().where(tokens.c.use.in_(BEARER))
    return read_page(tx, query, [tokens.c.created_at, tokens.c.id], paging, Token.model_validate)
