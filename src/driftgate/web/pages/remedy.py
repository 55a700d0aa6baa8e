"""An alert with its cause, the proposed fix, the evidence for it, and the button that publishes it."""

from statistics import fmean

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from driftgate.access.roles import Permission
from driftgate.alerts import inbox
from driftgate.errors import Conflict
from driftgate.gate import candidates, publishing
from driftgate.remedy import bakeoffs, refinements
from driftgate.remedy.views import Bout
from driftgate.store.transaction import Transaction
from driftgate.web.pages.rendering import render
from driftgate.web.requests import Number, Overruler, Viewer, WithStore

router = APIRouter()


@router.get("/alerts/{id}")
def alert_page(member: Viewer, request: Request, store: WithStore, id: Number) -> Response:
    with store.read() as tx:
        alert = inbox.get(tx, id)
        refinement = refinements.for_alert(tx, alert)
        bakeoff = bakeoffs.get(tx, refinement.bakeoff_id) if refinement and refinement.bakeoff_id else None
        bouts = bakeoffs.bouts(tx, bakeoff.id) if bakeoff and bakeoff.summary else []
        gating = (
            candidates.gating(tx, refinement.agent, refinement.candidate)
            if refinement and refinement.candidate
            else None
        )
    # The inputs on which the proposal did worst come first, since those are what a reviewer needs to see.
    shown = sorted((bout for bout in bouts if all(answer.scores for answer in bout.answers)), key=_gain)
    values = {"alert": alert, "refinement": refinement, "bakeoff": bakeoff, "bouts": shown, "gating": gating}
    return render(request, "alert.html", 200, may_publish=member.may(Permission.OVERRULE), **values)


@router.post("/alerts/{id}/publish/{number}")
async def publish_fix(member: Overruler, store: WithStore, id: Number, number: Number) -> Response:
    def publish(tx: Transaction) -> None:
        refinement = refinements.for_alert(tx, inbox.get(tx, id))
        if refinement is None or refinement.candidate != number:
            raise Conflict("The fix has changed since this page was loaded. Go back and reload it.")
        reason = f"The fix {refinement.id} won the bakeoff {refinement.bakeoff_id}."
        publishing.publish_by_hand(tx, member, refinement.agent, number, reason, may_override=False)

    await store.change(publish)
    return RedirectResponse(f"/alerts/{id}", 303)


def _gain(bout: Bout) -> float:
    current, proposed = bout.answers
    return fmean(proposed.scores) - fmean(current.scores)
