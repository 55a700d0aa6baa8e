"""Keeps a token that is limited to some Agents to those, on every route, without the route's help.

A GET reads through a store that hides all other Agents. Any other request is refused, unless its path names something
of the token's own Agents, or its route is listed here as one that checks for itself.
"""

import re
from collections.abc import Callable

from fastapi import Request

from driftgate.access.roles import Member, Permission
from driftgate.alerts import inbox, outbox
from driftgate.bakeoff.store import get_bakeoff
from driftgate.errors import NotFound
from driftgate.gate import documents, versions
from driftgate.store.database import Store
from driftgate.store.row_filter import Visible
from driftgate.store.transaction import Transaction
from driftgate.traffic import approvals

# Each of these names its Agents in its body, and what it calls checks them with `Member.require_agent`.
CHECK_FOR_THEMSELVES = {
    "/v1/chat/completions",
    "/v1/responses",
    "/v1/traces",
    "/v1/logs",
    "/api/v1/executions",
    "/api/v1/feedback",
    "/api/v1/apply",
    "/api/v1/runners",
    "/api/v1/runners/{id}",
    "/api/v1/runners/{id}/turns",
    "/api/v1/alerts/test",
    "/alerts/acknowledge",
    "/manifests",
    "/start/agent",
}
OF_NO_AGENT = {"/api/v1/images", "/api/v1/sign-in-links", "/sign-out"}

_SUBJECT = re.compile(r"(?:/api/v1)?/(?P<collection>[\w-]+)/\{(?P<parameter>\w+)")


def _get_alert(tx: Transaction, id: str) -> object:
    if not re.fullmatch(r"[0-9]{1,9}", id):
        raise NotFound("There is no such alert.")
    return inbox.get(tx, int(id))


# How to read the subject of a path such as /approvals/{id}/approve. Each raises NotFound for one that is hidden.
_GETTERS: dict[str, Callable[[Transaction, str], object]] = {
    "alerts": _get_alert,
    "approvals": approvals.get,
    "bakeoffs": get_bakeoff,
    "deliveries": outbox.get,
    "evals": documents.eval_spec,
}


async def admit(request: Request, member: Member, store: Store) -> None:
    """Refuses a request that may reach beyond the token's Agents."""
    route = request.scope["route"].path
    subject = _SUBJECT.match(route)
    collection = subject and subject["collection"]

    if subject and collection == "agents":
        member.require_agent(request.path_params[subject["parameter"]])
    elif request.method == "GET" or route in CHECK_FOR_THEMSELVES or route in OF_NO_AGENT:
        return
    elif subject and collection in _GETTERS:
        limited = await as_seen_by(member, store)
        await limited.read(_GETTERS[collection], request.path_params[subject["parameter"]])
    else:
        raise member.beyond_limits("do this")


async def as_seen_by(member: Member, store: Store) -> Store:
    """Returns the store without the Agents that the member's token does not reach."""
    agents = member.limits.agents
    if agents is None:
        return store

    tools: set[str] = set()
    if member.may(Permission.VIEW):
        tools = await store.read(versions.tools_of, agents)
    return store.showing_only(Visible(agents, tuple(sorted(tools))))
