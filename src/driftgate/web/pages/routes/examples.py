"""What is drawn from an Agent's executions: proposed cases, nominated examples and the knowledge base."""

from fastapi import APIRouter, Request, Response

from driftgate.apply import surveys
from driftgate.gate.models import VersionStatus
from driftgate.remedy.examples import knowledge, nominations
from driftgate.remedy.review import CaseReview, NominationReview
from driftgate.remedy.survey import proposed_cases
from driftgate.text import counted
from driftgate.web import agents
from driftgate.web.dependencies import Operator, SegmentFilter, Viewer, WithStore
from driftgate.web.pages.forms import Typed, back, done, parsed
from driftgate.web.pages.labels import labelled
from driftgate.web.pages.lists import show, show_list
from driftgate.web.pages.review_form import read_review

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


@router.post("/nominations/review", dependencies=labelled(input="The user says", output="The Agent answers"))
async def review_nominations(member: Operator, request: Request, store: WithStore, name: str) -> Response:
    review = parsed(NominationReview, **await read_review(request, ("input", "output")))
    standing = await store.write(nominations.decide, member, name, review)
    if standing is None:
        return back(request, f"/agents/{name}/nominations", f"{counted(len(review.dismiss), 'nomination')} dismissed.")

    is_measured = standing.status in (VersionStatus.CANDIDATE, VersionStatus.CANARY)
    outcome = "is being measured" if is_measured else f"is {standing.status}"
    examples = "example" if len(review.accept) == 1 else "examples"
    said = [f"Version {standing.version} has the {examples}, and {outcome}.", *standing.notes]
    return back(request, f"/agents/{name}/nominations", " ".join(said))


@router.get("/proposed-cases")
def proposed_cases_page(member: Viewer, request: Request, store: WithStore, name: str) -> Response:
    with store.reading() as tx:
        agent = agents.describe(tx, member, name)
        return show(request, tx, "proposed_cases.html", agent=agent, page=proposed_cases.list_open(tx, name))


@router.post("/proposed-cases/review", dependencies=labelled(input="The user says", criteria="What a good answer does"))
async def review_cases(member: Operator, request: Request, store: WithStore, name: str, eval: Typed = "") -> Response:
    review = parsed(CaseReview, eval=eval, **await read_review(request, ("input", "criteria")))
    reviewed = await store.write(surveys.review_cases, member, name, review)
    if reviewed.eval:
        return done(f"/evals/{reviewed.eval}", reviewed.text)
    return back(request, f"/agents/{name}/proposed-cases", reviewed.text)
