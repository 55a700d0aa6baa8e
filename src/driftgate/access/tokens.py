"""Tokens, stored only as hashes: for the API, for a browser's session and for one sign-in."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from enum import StrEnum

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import Member, Permission, Role
from driftgate.errors import NotFound, Unauthenticated
from driftgate.records import Page, Record
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import members, tokens
from driftgate.store.transaction import Transaction, new_id


class Use(StrEnum):
    API = "api"
    ENVIRONMENT = "environment"
    LOCAL = "local"
    SESSION = "session"
    LINK = "link"


BEARER = (Use.API, Use.ENVIRONMENT, Use.LOCAL)
LIFETIMES = {Use.SESSION: timedelta(days=14), Use.LINK: timedelta(days=1)}

_HOLDER = (
    sa.select(members.c.name, members.c.role, tokens.c.use, tokens.c.expires_at)
    .join(tokens)
    .where(tokens.c.hash == sa.bindparam("hash"), tokens.c.revoked_at.is_(None))
)


class Token(Record):
    id: str
    member: str
    use: Use
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue(tx: Transaction, member: str, use: Use, token: str | None = None) -> str:
    token = token or f"dg_{secrets.token_hex(24)}"
    expires_at = tx.now + LIFETIMES[use] if use in LIFETIMES else None
    row = {"id": new_id("tok"), "member": member, "hash": _hash(token), "use": use}
    tx.add(tokens, [row | {"created_at": tx.now, "expires_at": expires_at}])
    return token


def new_link(tx: Transaction, member: str, base: str) -> str:
    return f"{base.rstrip('/')}/sign-in?token={issue(tx, member, Use.LINK)}"


def replace(tx: Transaction, member: str, use: Use, token: str) -> None:
    """Makes `token` the only one for this use. One that was revoked stays revoked."""
    if tx.row(tokens.select().where(tokens.c.hash == _hash(token))):
        return
    tx.execute(tokens.delete().where(tokens.c.use == use, tokens.c.revoked_at.is_(None)))
    issue(tx, member, use, token)


def authenticate(tx: Transaction, token: str, uses: Collection[Use]) -> Member:
    row = tx.row(_HOLDER, hash=_hash(token))
    if row is None or row.use not in uses or (row.expires_at and row.expires_at <= tx.now):
        raise Unauthenticated("The token is unknown, expired or revoked.")
    return Member(row.name, Role(row.role))


def sign_in(tx: Transaction, token: str) -> str:
    """Trades a member's token, or a link that then stops working, for a session."""
    member = authenticate(tx, token, (*BEARER, Use.LINK))
    member.require(Permission.VIEW)
    end(tx, token, Use.LINK)
    tx.execute(tokens.delete().where(tokens.c.expires_at <= tx.now))
    return issue(tx, member.name, Use.SESSION)


def end(tx: Transaction, token: str, use: Use) -> None:
    tx.execute(tokens.delete().where(tokens.c.hash == _hash(token), tokens.c.use == use))


def revoke(tx: Transaction, actor: Member, id: str) -> None:
    """Ends the member's sessions and links too, since the token may have opened them."""
    actor.require(Permission.ADMINISTER)
    row = tx.row(sa.select(members).join(tokens).where(tokens.c.id == id))
    if row is None:
        raise NotFound(f"There is no token {id}. `driftgate get tokens` lists them.")
    if row.role == Role.OWNER:
        actor.require(Permission.OWN)
    tx.execute(tokens.update().where(tokens.c.id == id, tokens.c.revoked_at.is_(None)).values(revoked_at=tx.now))
    tx.execute(tokens.delete().where(tokens.c.member == row.name, tokens.c.use.not_in(BEARER)))
    audit.record(tx, actor.name, "revoke", f"Token/{id}", before={"member": row.name})


def list_tokens(tx: Transaction, paging: Paging) -> Page[Token]:
    query = tokens.select().where(tokens.c.use.in_(BEARER))
    return read_page(tx, query, [tokens.c.created_at, tokens.c.id], paging, Token.model_validate)
