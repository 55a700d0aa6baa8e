"""The knowledge base, and the answers nominated as examples."""

from fastapi import APIRouter, Request, Response

from driftgate.gate.models import VersionStatus
from driftgate.remedy.examples import knowledge, nominations
from driftgate.web import agents
from driftgate.web.dependencies import Number, Operator, SegmentFilter, Viewer, WithStore
from driftgate.web.pages.forms import Typed, back, parsed
from driftgate.web.pages.labels import labelled
from driftgate.web.pages.lists import show_list

router = APIRouter(prefix="/agents/{name}")


@router.get("/knowledge")
def knowledge_page(
    member: Viewer, request: Request, store: WithStore, name: str, segment: SegmentFilter, q: str = ""
) -> Response:
    with store.reading() as tx:
        agent = agents.describe(tx, member, name)
        return show_list(
            request,
            tx,
            "knowledge.html",
            lambda tx, paging: knowledge.list_entries(tx, name, paging, q, segment),
            agent=agent,
        )


@router.get("/nominations")
def nominations_page(member: Viewer, request: Request, store: WithStore, name: str, segment: SegmentFilter) -> Response:
    with store.reading() as tx:
        agent = agents.describe(tx, member, name)
        return show_list(
            request,
            tx,
            "nominations.html",
            lambda tx, paging: nominations.list_nominations(tx, name, paging, segment),
            agent=agent,
        )


@router.post("/nominations/{id}/accept", dependencies=labelled(input="The user says", output="The Agent answers"))
async def accept(
    member: Operator, request: Request, store: WithStore, name: str, id: Number, input: Typed, output: Typed
) -> Response:
    wording = parsed(nominations.Wording, input=input or " ", output=output or " ")  # Blank must not mean "as it was".
    standing = await store.write(nominations.accept, member, name, id, wording)
    is_measured = standing.status in (VersionStatus.CANDIDATE, VersionStatus.CANARY)
    outcome = "is being measured" if is_measured else f"is {standing.status}"
    said = [f"Version {standing.version} has the example, and {outcome}.", *standing.notes]
    return back(request, f"/agents/{name}/nominations", " ".join(said))


@router.post("/nominations/{id}/dismiss")
async def dismiss(member: Operator, request: Request, store: WithStore, name: str, id: Number) -> Response:
    await store.write(nominations.dismiss, member, name, id)
    return back(request, f"/agents/{name}/nominations", "The nomination is dismissed.")
