"""Alerts and their deliveries."""

from fastapi import Query

from driftgate.alerts import inbox, outbox, resending
from driftgate.alerts.models import Alert, Severity
from driftgate.gate import versions
from driftgate.manifests.fields import Body, Name
from driftgate.records import Page
from driftgate.web.dependencies import (
    LARGEST_NUMBER,
    Number,
    Operator,
    Supervisor,
    Viewer,
    WithPaging,
    WithStore,
    api_router,
)

router = api_router("alerts")


class TestAlertRequest(Body):
    agent: Name | None = None
    severity: Severity = Severity.WARNING


class ResendRequest(Body):
    all: bool = False
    """Also send the other notices that this address has missed."""


@router.get("/alerts")
async def list_alerts(_: Viewer, store: WithStore, paging: WithPaging, agent: str | None = None) -> Page[Alert]:
    return await store.read(inbox.list_alerts, paging, agent)


@router.post("/alerts/{id}/acknowledge")
async def acknowledge(member: Supervisor, store: WithStore, id: Number) -> Alert:
    return await store.write(inbox.acknowledge, member, id)


@router.post("/alerts/test")
async def send_test_alert(member: Operator, store: WithStore, body: TestAlertRequest) -> Alert:
    """Raises a test alert, which goes wherever a real alert about that Agent would."""
    member.require_agent(body.agent)
    if body.agent:
        await store.read(versions.require_agent, body.agent)
    return await store.write(inbox.raise_test, member, body.agent, body.severity)


@router.get("/deliveries")
async def list_deliveries(
    _: Viewer, store: WithStore, paging: WithPaging, alert: int | None = Query(None, ge=1, le=LARGEST_NUMBER)
) -> Page[outbox.Delivery]:
    return await store.read(outbox.list_deliveries, paging, alert)


@router.get("/deliveries/{id}")
async def get_delivery(_: Viewer, store: WithStore, id: str) -> outbox.Delivery:
    return await store.read(outbox.get, id)


@router.post("/deliveries/{id}/resend")
async def resend(
    member: Supervisor, store: WithStore, id: str, body: ResendRequest | None = None
) -> Page[outbox.Delivery]:
    """Queues a delivery that was given up or skipped, and opens its address if a 410 had disabled it."""
    all_missed = body is not None and body.all
    return Page(items=await store.write(resending.resend, member, id, all_missed=all_missed))
