"""Applies that wait for an admin. `POST /apply` with the mode `propose` makes one."""

from driftgate.apply import proposals, proposing
from driftgate.apply.proposal_models import Proposal, ProposalStatus
from driftgate.records import Page
from driftgate.web.dependencies import (
    NO_REASON,
    Admin,
    Reasoned,
    Viewer,
    WithPaging,
    WithServices,
    WithStore,
    api_router,
)

router = api_router("proposals", "/proposals")


@router.get("")
async def list_proposals(
    _: Viewer, store: WithStore, paging: WithPaging, status: ProposalStatus | None = None
) -> Page[Proposal]:
    return await store.read(proposals.list_proposals, paging, status)


@router.get("/{id}")
async def get_proposal(_: Viewer, store: WithStore, id: str) -> Proposal:
    return await store.read(proposals.get, id)


@router.post("/{id}/approve")
async def approve_proposal(member: Admin, services: WithServices, id: str, body: Reasoned = NO_REASON) -> Proposal:
    """Applies the proposal. The answer is 409 if its documents have changed on the server since it was made."""
    return await proposing.approve(services.store, services.tools, member, id, body.reason)


@router.post("/{id}/reject")
async def reject_proposal(member: Admin, store: WithStore, id: str, body: Reasoned = NO_REASON) -> Proposal:
    return await store.write(proposing.reject, member, id, body.reason)
