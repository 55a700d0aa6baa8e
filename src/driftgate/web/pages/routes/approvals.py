"""Function calls that wait for a member."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from driftgate.access import audit
from driftgate.guard import search
from driftgate.store.paging import Paging
from driftgate.traffic import approvals
from driftgate.web.pages.forms import Reason, back
from driftgate.web.pages.showing import show, show_list
from driftgate.web.requests import Supervisor, Viewer, WithStore

router = APIRouter(prefix="/approvals")


@router.get("")
def approvals_page(_: Viewer, request: Request, store: WithStore, agent: str = "", show: str = "open") -> Response:
    statuses = () if show == "all" else approvals.UNDECIDED
    with store.read() as tx:
        return show_list(
            request, tx, "approvals.html", lambda tx, paging: approvals.list_approvals(tx, paging, statuses, agent)
        )


@router.get("/{id}")
def approval_page(_: Viewer, request: Request, store: WithStore, id: str) -> Response:
    with store.read() as tx:
        approval = approvals.get(tx, id)
        turns = search.find(tx, approval.agent, search.Search(q=approval.conversation_id), Paging(10)).items
        return show(
            request,
            tx,
            "approval.html",
            approval=approval,
            turns=turns[::-1],
            reason=approval.decided_by and audit.last_reason(tx, f"Approval/{id}"),
        )


@router.post("/{id}")
async def decide(
    member: Supervisor,
    request: Request,
    store: WithStore,
    id: str,
    approve: Annotated[bool, Form()],
    reason: Reason = "",
) -> Response:
    approval = await store.change(approvals.decide, member, id, approve=approve, reason=reason or None)
    return back(request, "/approvals", f"The call to {approval.function} is {'approved' if approve else 'rejected'}.")
