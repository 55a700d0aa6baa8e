"""Members and tokens."""

from datetime import datetime
from typing import Annotated

from fastapi import Request
from pydantic import Field

from driftgate.access import members, tokens
from driftgate.access.roles import Limits, Role
from driftgate.manifests.fields import Body, Email, Name
from driftgate.records import Page, Record, UtcTime
from driftgate.store.database import Store
from driftgate.web.dependencies import Admin, Viewer, WithPaging, WithStore, api_router, link_base

router = api_router("access")


class NewToken(Body):
    agents: list[Name] | None = Field(None, min_length=1, max_length=100)
    """The Agents that it is limited to, which need not exist yet. Without this, it reaches all."""
    expires_at: UtcTime | None = None
    """It never outlasts the token that asks for it."""

    def limits(self) -> Limits:
        agents = None if self.agents is None else tuple(sorted(set(self.agents)))
        return Limits(agents, self.expires_at)


_UNLIMITED = NewToken()


class NewMember(NewToken):
    name: Name
    role: Role
    email: Email | None = None


class MemberChange(Body):
    role: Role | None = None
    email: Email | None = None


class Issued(Record):
    name: str
    token: Annotated[str, Field(description="Shown only this once.")]
    agents: list[str] | None
    expires_at: datetime | None


class Link(Record):
    url: str


@router.get("/members")
async def list_members(_: Admin, store: WithStore, paging: WithPaging) -> Page[members.Profile]:
    return await store.read(members.list_members, paging)


@router.post("/members")
async def add_member(member: Admin, store: WithStore, body: NewMember) -> Issued:
    token = await store.write(members.add, member, body.name, body.role, body.email, body.limits())
    return await _issued(store, token)


@router.patch("/members/{name}")
async def change_member(member: Admin, store: WithStore, name: str, body: MemberChange) -> members.Profile:
    return await store.write(members.change, member, name, body.role, body.email)


@router.delete("/members/{name}", status_code=204)
async def remove_member(member: Admin, store: WithStore, name: str) -> None:
    await store.write(members.remove, member, name)


@router.post("/members/{name}/tokens")
async def issue_token(member: Admin, store: WithStore, name: str, body: NewToken = _UNLIMITED) -> Issued:
    return await _issued(store, await store.write(members.new_token, member, name, body.limits()))


@router.get("/tokens")
async def list_tokens(_: Admin, store: WithStore, paging: WithPaging) -> Page[tokens.Token]:
    return await store.read(tokens.list_tokens, paging)


@router.delete("/tokens/{id}", status_code=204)
async def revoke_token(member: Admin, store: WithStore, id: str) -> None:
    await store.write(tokens.revoke, member, id)


@router.post("/sign-in-links")
async def create_sign_in_link(member: Viewer, store: WithStore, request: Request) -> Link:
    """Makes a link that signs the caller in to the pages, once, with the limits of their token."""
    return Link(url=await store.write(tokens.new_link, member.name, link_base(request), member.limits))


async def _issued(store: Store, token: str) -> Issued:
    stored = await store.read(tokens.describe, token)
    return Issued(name=stored.member, token=token, agents=stored.agents, expires_at=stored.expires_at)
