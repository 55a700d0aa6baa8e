"""The API's routes for refinements, bakeoffs, knowledge, nominations and cases.

A route that has the name of the function that it calls gives it as `name`, from which its operation id is made.
"""

from driftgate.apply import cases
from driftgate.apply.models import AddedCase
from driftgate.bakeoff import arms, setup
from driftgate.bakeoff.models import ArmDefinition, Bakeoff, InputResult
from driftgate.bakeoff.store import get_bakeoff, input_results, list_bakeoffs
from driftgate.gate.models import GateStatus
from driftgate.manifests.fields import Body
from driftgate.records import Page, UtcTime
from driftgate.remedy import improvement_report, promotion
from driftgate.remedy.examples import knowledge, nominations
from driftgate.remedy.models import KnowledgeEntry, Nomination, Promoted, Refinement
from driftgate.remedy.refinement import pipeline
from driftgate.remedy.refinement.store import get_refinement, list_refinements
from driftgate.remedy.review import NominationReview
from driftgate.web.dependencies import (
    SEGMENT_PARAMETERS,
    Number,
    Operator,
    Overruler,
    SegmentFilter,
    Viewer,
    WithPaging,
    WithStore,
    api_router,
)

router = api_router("remedy")


class Refine(Body):
    bakeoff: bool = True


# The bodies of requests that are sent without one.
_WITH_BAKEOFF = Refine()
_ORIGINAL_WORDING = nominations.Wording()
_NO_VERSIONS_NAMED = promotion.Promotion()


@router.get("/agents/{name}/refinements", name="list_refinements")
async def refinements_of_agent(_: Viewer, store: WithStore, paging: WithPaging, name: str) -> Page[Refinement]:
    return await store.read(list_refinements, name, paging)


@router.post("/agents/{name}/refinements")
async def refine(member: Operator, store: WithStore, name: str, body: Refine = _WITH_BAKEOFF) -> Refinement:
    return await store.write(pipeline.start_by_hand, member, name, with_bakeoff=body.bakeoff)


@router.get("/refinements/{id}", name="get_refinement")
async def refinement_by_id(_: Viewer, store: WithStore, id: str) -> Refinement:
    return await store.read(get_refinement, id)


@router.get("/agents/{name}/bakeoffs", name="list_bakeoffs")
async def bakeoffs_of_agent(_: Viewer, store: WithStore, paging: WithPaging, name: str) -> Page[Bakeoff]:
    return await store.read(list_bakeoffs, name, paging)


@router.post("/agents/{name}/bakeoffs")
async def start_bakeoff(member: Operator, store: WithStore, name: str, body: setup.BakeoffRequest) -> Bakeoff:
    return await store.write(setup.start_bakeoff, member, name, body)


@router.get("/bakeoffs/{id}", name="get_bakeoff")
async def bakeoff_by_id(_: Viewer, store: WithStore, id: str) -> Bakeoff:
    return await store.read(get_bakeoff, id)


@router.get("/bakeoffs/{id}/answers")
async def list_answers(_: Viewer, store: WithStore, id: str) -> Page[InputResult]:
    return Page(items=await store.read(input_results, id))


@router.get("/bakeoffs/{id}/arms")
async def list_arms(_: Viewer, store: WithStore, id: str) -> Page[ArmDefinition]:
    """Each arm's instructions and model, and how they differ from the current version's."""
    return Page(items=await store.read(arms.definitions, id))


@router.post("/bakeoffs/{id}/promote")
async def promote(
    member: Operator, store: WithStore, id: str, body: promotion.Promotion = _NO_VERSIONS_NAMED
) -> Promoted:
    """Makes the winner a candidate. Sent again, it returns that same version."""
    return await store.write(promotion.promote, member, id, body)


@router.get("/report", openapi_extra=SEGMENT_PARAMETERS)
async def get_report(
    _: Viewer, store: WithStore, segment: SegmentFilter, since: UtcTime | None = None, until: UtcTime | None = None
) -> improvement_report.ImprovementReport:
    """How quality moved over a period, the last week by default, against the period before it."""
    return await store.read(improvement_report.report, since, until, segment)


@router.get("/agents/{name}/knowledge", openapi_extra=SEGMENT_PARAMETERS)
async def list_knowledge(
    _: Viewer, store: WithStore, paging: WithPaging, name: str, segment: SegmentFilter, q: str | None = None
) -> Page[KnowledgeEntry]:
    """With `q`, the best matches that have all of its words."""
    return await store.read(knowledge.list_entries, name, paging, q, segment)


@router.get("/agents/{name}/nominations", openapi_extra=SEGMENT_PARAMETERS)
async def list_nominations(
    _: Viewer, store: WithStore, paging: WithPaging, name: str, segment: SegmentFilter
) -> Page[Nomination]:
    return await store.read(nominations.list_nominations, name, paging, segment)


@router.post("/agents/{name}/nominations/review")
async def review_nominations(
    member: Operator, store: WithStore, name: str, body: NominationReview
) -> GateStatus | None:
    """Dismisses some nominations, and makes one candidate of those that it accepts. With none, it returns null."""
    return await store.write(nominations.decide, member, name, body)


@router.post("/agents/{name}/nominations/{id}/accept")
async def accept(
    member: Operator, store: WithStore, name: str, id: Number, body: nominations.Wording = _ORIGINAL_WORDING
) -> GateStatus:
    return await store.write(nominations.accept, member, name, id, body)


@router.post("/agents/{name}/nominations/{id}/dismiss", status_code=204)
async def dismiss(member: Operator, store: WithStore, name: str, id: Number) -> None:
    await store.write(nominations.dismiss, member, name, id)


@router.post("/agents/{name}/cases")
async def add_case(member: Operator, store: WithStore, name: str, body: cases.NewCase) -> AddedCase:
    return await store.write(cases.add_case, member, name, body)


@router.delete("/evals/{name}/cases", status_code=204)
async def remove_case(member: Overruler, store: WithStore, name: str, case: str, reason: str | None = None) -> None:
    await store.write(cases.remove_case, member, name, case, reason)
