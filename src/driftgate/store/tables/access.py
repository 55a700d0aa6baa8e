"""The tables of members, tokens, the audit log and settings."""

from datetime import datetime
from typing import Any

from sqlalchemy import Boolean

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, optional, part_of, primary_key, table


class MemberRow(Row):
    id: Col[int] = primary_key(Serial)
    name: Col[str] = column(Text, unique=True)
    role: Col[str] = column(Text)
    email: Col[str | None] = optional(Text)
    created_at: Col[datetime] = column(Time)
    identity: Col[str | None] = optional(Text, index=True, unique=True)
    """The issuer and subject of a member who comes from single sign-on. It is None for a local member."""
    confirmed_until: Col[datetime | None] = optional(Time)
    """A day after such a member last signed in. None of their tokens lasts beyond it."""


members = table("members", MemberRow)


class TokenRow(Row):
    id: Col[str] = primary_key(Text)
    member: Col[str] = column(Text, part_of("members.name"), index=True)
    hash: Col[str] = column(Text, unique=True)
    """The SHA-256 of the token, which is itself never stored."""
    use: Col[str] = column(Text)
    """A value of `TokenUse`."""
    created_at: Col[datetime] = column(Time)
    expires_at: Col[datetime | None] = optional(Time)
    revoked_at: Col[datetime | None] = optional(Time)
    agents: Col[list[str] | None] = optional(Json)
    """The Agents that it is limited to. With None, it reaches all."""
    not_after: Col[datetime | None] = optional(Time)
    """The expiry that was asked for, here or for the token that made this one. Each token that it makes inherits it."""


tokens = table("tokens", TokenRow)


class RetiredTokenRow(Row):
    """A token of a removed member, which must never be adopted as an owner's."""

    hash: Col[str] = primary_key(Text)


retired_tokens = table("retired_tokens", RetiredTokenRow)


class AuditRow(Row):
    id: Col[int] = primary_key(Serial)
    time: Col[datetime] = column(Time)
    member: Col[str] = column(Text)
    action: Col[str] = column(Text)
    subject: Col[str] = column(Text)
    """What was changed, as in `Agent/support`."""
    before: Col[Any] = optional(Json)
    after: Col[Any] = optional(Json)
    reason: Col[str | None] = optional(Text)
    weakening: Col[bool] = column(Boolean)
    """Whether the change loosened the gate."""
    agent: Col[str | None] = optional(Text)
    """The one Agent that the entry is about, if there is one. A token that is limited to it may read the entry."""


audit = table("audit", AuditRow)


class SettingRow(Row):
    name: Col[str] = primary_key(Text)
    value: Col[Any] = optional(Json)


settings = table("settings", SettingRow)
