"""What admins look after: members, their tokens, and how long text is kept."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from pydantic import Field

from driftgate.access import members, tokens
from driftgate.access.roles import Limits, Role
from driftgate.maintenance import retention
from driftgate.store.transaction import Transaction
from driftgate.web.api.access import MemberChange, NewMember, NewToken
from driftgate.web.dependencies import Admin, Viewer, WithStore
from driftgate.web.pages.forms import BLANK_IS_NONE, Reason, Typed, done, parsed, require_as_seen
from driftgate.web.pages.labels import labelled
from driftgate.web.pages.lists import show, show_list
from driftgate.web.pages.rendering import render

router = APIRouter()

Days = Annotated[Annotated[int, Field(ge=1, le=3650)] | None, BLANK_IS_NONE, Form()]
_TOKEN_LABELS = labelled(days="Expires after")


@router.get("/members")
def members_page(_: Admin, request: Request, store: WithStore) -> Response:
    with store.reading() as tx:
        return show_list(request, tx, "members.html", members.list_members, roles=list(Role))


@router.post("/members", dependencies=_TOKEN_LABELS)
def add(
    actor: Admin,
    request: Request,
    store: WithStore,
    name: Typed,
    role: Typed,
    email: Typed = "",
    agents: Typed = "",
    days: Days = None,
) -> Response:
    new = parsed(NewMember, name=name, role=role, email=email)
    with store.writing() as tx:
        token = members.add(tx, actor, new.name, new.role, new.email, _typed_limits(tx, agents, days))
        return _token_of(request, tx, token)


@router.post("/members/{name}")
async def change(
    actor: Admin, request: Request, store: WithStore, name: str, seen: Typed, role: Typed, email: Typed = ""
) -> Response:
    """Changes a member's role and address, unless another admin has changed them since the page was loaded."""
    wanted = parsed(MemberChange, role=role, email=email)

    def save(tx: Transaction) -> members.Profile:
        before = members.get_managed(tx, actor, name)
        require_as_seen(name, seen, f"{before.role} {before.email or ''}".strip())
        return members.change(tx, actor, name, wanted.role, wanted.email or "")

    profile = await store.write(save)
    if name == actor.name and profile.role is Role.APP:
        return _signed_out(request, "You now have the role app, which cannot open these pages.")

    return done(
        "/" if name == actor.name else "/members",
        f"{name} is {profile.role}, with {profile.email or 'no email address'}.",
    )


@router.post("/members/{name}/remove")
async def remove(actor: Admin, request: Request, store: WithStore, name: str) -> Response:
    await store.write(members.remove, actor, name)
    if name == actor.name:
        return _signed_out(request, "You are removed, and your tokens no longer work.")
    return done("/members", f"{name} is removed.")


@router.post("/members/{name}/tokens", dependencies=_TOKEN_LABELS)
def issue_token(
    actor: Admin, request: Request, store: WithStore, name: str, agents: Typed = "", days: Days = None
) -> Response:
    with store.writing() as tx:
        return _token_of(request, tx, members.new_token(tx, actor, name, _typed_limits(tx, agents, days)))


@router.get("/account")
def account_page(member: Viewer, request: Request, store: WithStore) -> Response:
    with store.reading() as tx:
        return show(request, tx, "account.html", profile=members.get(tx, member.name))


@router.post("/account/tokens")
def issue_own_token(member: Viewer, request: Request, store: WithStore) -> Response:
    with store.writing() as tx:
        return _token_of(request, tx, members.own_token(tx, member))


@router.get("/tokens")
def tokens_page(_: Admin, request: Request, store: WithStore) -> Response:
    with store.reading() as tx:
        return show_list(request, tx, "tokens.html", tokens.list_tokens, owners=members.owners(tx))


@router.post("/tokens/{id}/revoke")
async def revoke(actor: Admin, request: Request, store: WithStore, id: str) -> Response:
    holder = await store.write(tokens.revoke, actor, id)
    if holder == actor.name:
        return _signed_out(request, "Your token is revoked, which also ended your sessions.")
    return done("/tokens", "The token is revoked.")


@router.get("/retention")
def retention_page(_: Admin, request: Request, store: WithStore) -> Response:
    with store.reading() as tx:
        return show(request, tx, "retention.html", days=retention.days(tx))


@router.post("/retention")
async def set_retention(
    member: Admin,
    store: WithStore,
    days: Annotated[int | None, Form(ge=1, le=retention.MOST_DAYS)] = None,
    reason: Reason = "",
) -> Response:
    await store.write(retention.set_days, member, days, reason or None)
    return done("/retention", "The retention is saved.")


def _typed_limits(tx: Transaction, agents: str, days: int | None) -> Limits:
    """Reads a form's limits. The names of the Agents are separated by commas or spaces."""
    expires_at = tx.now + timedelta(days=days) if days else None
    names = agents.replace(",", " ").split() if agents else None
    return parsed(NewToken, agents=names, expiresAt=expires_at).limits()


def _token_of(request: Request, tx: Transaction, token: str) -> Response:
    """Shows a new token in the response itself, so that it never rests in an address or a cookie."""
    issued = tokens.describe(tx, token)
    return show(request, tx, "token.html", holder=members.get(tx, issued.member), token=token, issued=issued)


def _signed_out(request: Request, reason: str) -> Response:
    """Answers a member who has just ended their own access. A redirect would lead to a refusal, and read as one."""
    request.state.member = None
    return render(request, "signed_out.html", reason=reason)
