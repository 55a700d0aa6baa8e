"""An Agent's surveys: the cost of a new one, its progress and its findings."""

from fastapi import APIRouter, Request, Response

from driftgate.apply import surveys as applying
from driftgate.errors import BadInput, Conflict, NotFound
from driftgate.guard.models import TrendPoint
from driftgate.guard.reports.trends import VersionChange
from driftgate.remedy.survey import report
from driftgate.remedy.survey.baselines import BaselineStretch
from driftgate.remedy.survey.models import FEWEST_CALLS, MOST_CALLS, Survey, SurveyRequest
from driftgate.store.paging import Paging
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions.segments import EVERYTHING
from driftgate.web import agents, surveys
from driftgate.web.dependencies import Operator, Viewer, WithStore
from driftgate.web.pages import chart
from driftgate.web.pages.forms import Reason, Typed, done, parsed, require_as_seen
from driftgate.web.pages.labels import labelled, labels_of
from driftgate.web.pages.lists import show
from driftgate.web.pages.rendering import zone_of

EARLIER_SHOWN = 10

router = APIRouter(prefix="/agents/{name}")
_LABELS = labelled(calls="Calls at most", since="From", until="Up to")


@router.get("/survey", dependencies=_LABELS)
def survey_page(
    member: Viewer, request: Request, store: WithStore, name: str, id: str = "", calls: str = "", since: str = ""
) -> Response:
    """Shows the latest survey or the one with this id, and what another would cost with `calls` and `since`."""
    with store.reading() as tx:
        agent = agents.describe(tx, member, name)
        listed = report.list_surveys(tx, name, Paging(EARLIER_SHOWN)).items

        survey = None
        if id or listed:
            survey = report.get_survey(tx, id or listed[0].id)
            if survey.agent != name:
                raise NotFound(f"There is no survey {id}.")

        estimate, fault = None, None
        try:
            estimate = surveys.estimate(tx, name, parsed(SurveyRequest, calls=calls, since=since))
        except (BadInput, Conflict) as error:
            fault = labels_of(request).describe(error)

        return show(
            request,
            tx,
            "survey.html",
            agent=agent,
            survey=survey,
            earlier=[each for each in listed if survey and each.id != survey.id],
            chart=_chart(request, tx, survey),
            segment=EVERYTHING,
            strips=_strips(survey),
            estimate=estimate,
            fault=fault,
            calls_range=(FEWEST_CALLS, MOST_CALLS),
        )


@router.post("/survey", dependencies=_LABELS)
async def start(
    member: Operator, store: WithStore, name: str, seen: Typed, calls: Typed = "", since: Typed = ""
) -> Response:
    """Starts a survey, unless another judge would now read the text than the page said."""
    wanted = parsed(SurveyRequest, calls=calls, since=since)

    def start_as_seen(tx: Transaction) -> Survey:
        survey = surveys.start(tx, member, name, wanted)
        require_as_seen("The judge", seen, survey.judge)
        return survey

    await store.write(start_as_seen)
    return done(f"/agents/{name}/survey", "The survey has started.")


@router.post("/survey/baseline", dependencies=_LABELS)
async def take_baseline(
    member: Operator,
    store: WithStore,
    name: str,
    id: Typed,
    since: Typed = "",
    until: Typed = "",
    reason: Reason = "",
) -> Response:
    stretch = parsed(BaselineStretch, survey=id, since=since, until=until, reason=reason)
    await store.write(applying.take_baseline, member, name, stretch)
    return done(f"/agents/{name}/quality", "The Guard has its baseline from that stretch.")


def _chart(request: Request, tx: Transaction, survey: Survey | None) -> chart.Chart | None:
    if survey is None or survey.overall is None:
        return None

    scores = sorted(report.scores_of(tx, survey.id), key=lambda each: each.time)
    points = [TrendPoint(each.time, each.score, execution=each.execution_id) for each in scores]
    marks = [VersionChange(drop.time, "drop") for drop in survey.drops]
    return chart.lay_out(points, None, survey.overall.until, marks, zone_of(request))


def _strips(survey: Survey | None) -> list[chart.Strip]:
    """Lays out each group's share over time, in percent."""
    groups = survey.groups if survey else []
    percents = [[None if share is None else 100 * share for share in group.trend] for group in groups]
    return [chart.sparkline(each, joined=True) for each in percents]
