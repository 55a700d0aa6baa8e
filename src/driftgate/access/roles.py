"""Defines the roles, and which of them holds each permission."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, StrEnum

from driftgate.errors import Forbidden
from driftgate.text import listed


class Role(StrEnum):
    OWNER = "owner"
    ADMIN = "admin"
    OPERATOR = "operator"
    SUPERVISOR = "supervisor"
    VIEWER = "viewer"
    APP = "app"


class Permission(Enum):
    """Each value completes the sentence "… may not"."""

    READ_CURRENT = "read an Agent's current version"
    CALL = "call Agents or send executions"
    VIEW = "see results and history"
    SUPERVISE = "decide approvals or acknowledge alerts"
    APPLY = "apply documents or run Evals"
    OVERRULE = "weaken an Eval, publish by hand, roll back or discard"
    ADMINISTER = "change members, tokens, settings or addresses, or delete anything"
    OWN = "make or remove an owner"


_ADMINS = (Role.OWNER, Role.ADMIN)
HOLDERS: dict[Permission, tuple[Role, ...]] = {
    Permission.READ_CURRENT: tuple(Role),
    Permission.CALL: (*_ADMINS, Role.OPERATOR, Role.APP),
    Permission.VIEW: (*_ADMINS, Role.OPERATOR, Role.SUPERVISOR, Role.VIEWER),
    Permission.SUPERVISE: (*_ADMINS, Role.OPERATOR, Role.SUPERVISOR),
    Permission.APPLY: (*_ADMINS, Role.OPERATOR),
    Permission.OVERRULE: _ADMINS,
    Permission.ADMINISTER: _ADMINS,
    Permission.OWN: (Role.OWNER,),
}
_OVER_THE_INSTALL = (Permission.ADMINISTER, Permission.OWN)


@dataclass(frozen=True, slots=True)
class Limits:
    """What narrows a token, beyond its member's role. None is no limit."""

    agents: tuple[str, ...] | None = None
    """Their names, in order."""
    not_after: datetime | None = None

    def within(self, outer: "Limits") -> "Limits":
        """Returns the limits that satisfy both these and the `outer` ones."""
        agents = self.agents
        if outer.agents is not None:
            agents = tuple(name for name in outer.agents if self.reach(name))
        return Limits(agents, earliest(self.not_after, outer.not_after))

    def reach(self, agent: str | None) -> bool:
        """Says whether they allow an Agent. None stands for what belongs to the whole install."""
        return self.agents is None or agent in self.agents


NO_LIMITS = Limits()


def earliest(*times: datetime | None) -> datetime | None:
    return min((time for time in times if time is not None), default=None)


@dataclass(frozen=True, slots=True)
class Member:
    """A member, as the token of one request presents them."""

    name: str
    role: Role
    limits: Limits = NO_LIMITS

    @property
    def is_limited(self) -> bool:
        """Whether the token is limited to some Agents."""
        return self.limits.agents is not None

    def may(self, permission: Permission) -> bool:
        if self.is_limited and permission in _OVER_THE_INSTALL:
            return False
        return self.role in HOLDERS[permission]

    def require_agent(self, agent: str | None) -> None:
        """Refuses an Agent that the token does not reach. It says nothing of that Agent, not even that it exists."""
        if not self.limits.reach(agent):
            raise self.beyond_limits("reach anything else")

    def beyond_limits(self, act: str) -> Forbidden:
        """Returns the error for an act that the role allows, but a limited token does not."""
        return Forbidden(f"This token is limited to {listed(self.limits.agents or ())}, and may not {act}.")

    def require(self, permission: Permission) -> None:
        if self.role in HOLDERS[permission] and not self.may(permission):
            raise self.beyond_limits(permission.value)

        if not self.may(permission):
            who = ", ".join(HOLDERS[permission])
            raise Forbidden(f"{self.name} ({self.role}) may not {permission.value}. These roles may: {who}.")
