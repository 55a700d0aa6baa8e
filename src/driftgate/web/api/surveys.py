"""The API's routes for surveys, and for the cases that they propose."""

from typing import Annotated

from fastapi import Query

from driftgate.apply import surveys as applying
from driftgate.guard.models import Quality
from driftgate.guard.reports.quality import quality
from driftgate.records import Page, UtcTime
from driftgate.remedy.review import CaseReview
from driftgate.remedy.survey import proposed_cases, report
from driftgate.remedy.survey.baselines import BaselineStretch
from driftgate.remedy.survey.models import (
    FEWEST_CALLS,
    MOST_CALLS,
    USUAL_CALLS,
    ProposedCase,
    Survey,
    SurveyEstimate,
    SurveyRequest,
    SurveySummary,
)
from driftgate.web import surveys
from driftgate.web.dependencies import Operator, Viewer, WithPaging, WithStore, api_router

router = api_router("surveys")

_USUAL_SURVEY = SurveyRequest()


@router.get("/agents/{name}/survey-estimate")
async def estimate_survey(
    _: Viewer,
    store: WithStore,
    name: str,
    calls: Annotated[int, Query(ge=FEWEST_CALLS, le=MOST_CALLS)] = USUAL_CALLS,
    since: UtcTime | None = None,
) -> SurveyEstimate:
    """What a survey would cost. It calls no model."""
    return await store.read(surveys.estimate, name, SurveyRequest(calls=calls, since=since))


@router.post("/agents/{name}/surveys")
async def start_survey(member: Operator, store: WithStore, name: str, body: SurveyRequest = _USUAL_SURVEY) -> Survey:
    """Starts a survey. If the last one has the same settings and is not done, that one goes on instead."""
    return await store.write(surveys.start, member, name, body)


@router.get("/agents/{name}/surveys")
async def list_surveys(_: Viewer, store: WithStore, paging: WithPaging, name: str) -> Page[SurveySummary]:
    return await store.read(report.list_surveys, name, paging)


@router.get("/surveys/{id}")
async def get_survey(_: Viewer, store: WithStore, id: str) -> Survey:
    return await store.read(report.get_survey, id)


@router.post("/agents/{name}/baseline/from-survey")
async def take_baseline(member: Operator, store: WithStore, name: str, body: BaselineStretch) -> Quality:
    """Makes a survey's scores between two times the baseline."""
    await store.write(applying.take_baseline, member, name, body)
    return await store.read(quality, name)


@router.get("/agents/{name}/proposed-cases")
async def list_proposed_cases(_: Viewer, store: WithStore, name: str) -> Page[ProposedCase]:
    return await store.read(proposed_cases.list_open, name)


@router.post("/agents/{name}/proposed-cases/review")
async def review_cases(member: Operator, store: WithStore, name: str, body: CaseReview) -> applying.CasesReviewed:
    """Accepts some proposed cases, with any edits, and dismisses others."""
    return await store.write(applying.review_cases, member, name, body)
