"""Applies that wait for an admin: their list, and one with its diff."""

from fastapi import APIRouter, Request, Response

from driftgate.apply import proposals, proposing
from driftgate.web.dependencies import Admin, Viewer, WithServices, WithStore
from driftgate.web.pages.forms import Reason, done
from driftgate.web.pages.lists import show, show_list

router = APIRouter(prefix="/proposals")


@router.get("")
def proposals_page(_: Viewer, request: Request, store: WithStore) -> Response:
    with store.reading() as tx:
        return show_list(request, tx, "proposals.html", proposals.list_proposals)


@router.get("/{id}")
def proposal_page(_: Viewer, request: Request, store: WithStore, id: str) -> Response:
    with store.reading() as tx:
        return show(request, tx, "proposal.html", proposal=proposals.get(tx, id))


@router.post("/{id}/approve")
async def approve(member: Admin, services: WithServices, id: str, reason: Reason = "") -> Response:
    """Approves a proposal. Its content never changes, so its id says what the admin saw."""
    await proposing.approve(services.store, services.tools, member, id, reason or None)
    return done(f"/proposals/{id}", "The change is approved and applied.")


@router.post("/{id}/reject")
async def reject(member: Admin, store: WithStore, id: str, reason: Reason = "") -> Response:
    await store.write(proposing.reject, member, id, reason or None)
    return done(f"/proposals/{id}", "The change is rejected.")
