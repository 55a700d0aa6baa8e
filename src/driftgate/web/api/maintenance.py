"""Erasure and the checkup."""

from driftgate.maintenance import checkup, erasure
from driftgate.maintenance.erasure_report import ErasureReport
from driftgate.maintenance.models import CheckupFinding
from driftgate.manifests.fields import Body, Text, Words
from driftgate.records import Page
from driftgate.web.dependencies import Admin, WithServices, WithStore, api_router

router = api_router("maintenance")


class UserErasure(Body):
    user: Words
    """The end user, as the application names them. It is in the body, so that no proxy logs it."""
    reason: Text | None = None


@router.delete("/agents/{name}/conversations/{id:path}")
async def erase(member: Admin, store: WithStore, name: str, id: str, reason: str | None = None) -> ErasureReport:
    """`id` is the conversation's, or that of any execution in it."""
    return await erasure.erase(store, member, name, id, reason)


@router.post("/agents/{name}/erasures")
async def erase_user(member: Admin, store: WithStore, name: str, body: UserErasure) -> ErasureReport:
    """Erases each execution of an end user, with the whole of its conversation."""
    return await erasure.erase_user(store, member, name, body.user.strip(), body.reason)


@router.post("/checkups")
async def check_up(_: Admin, services: WithServices) -> Page[CheckupFinding]:
    """It makes one small call to each model in use."""
    return Page(items=await checkup.check(services.config, services.store, services.models))
