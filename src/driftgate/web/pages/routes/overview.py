"""The overview of every Agent, and the improvement report."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from driftgate.errors import BadInput
from driftgate.guard.models import GuardStatus
from driftgate.remedy import improvement_report
from driftgate.store.paging import page_of
from driftgate.traces import outcomes
from driftgate.web.dependencies import SegmentFilter, Viewer, WithStore
from driftgate.web.overview import overview_rows, standings
from driftgate.web.pages import chart
from driftgate.web.pages.forms import BLANK_IS_NONE
from driftgate.web.pages.lists import show_list, wants_csv
from driftgate.web.pages.rendering import zone_of

router = APIRouter()

Day = Annotated[Annotated[date, Field(ge=date(1972, 1, 1), lt=date(9998, 1, 1))] | None, BLANK_IS_NONE]


@router.get("/")
def overview(
    member: Viewer,
    request: Request,
    store: WithStore,
    q: str = "",
    state: Annotated[GuardStatus | None, BLANK_IS_NONE] = None,
) -> Response:
    """Lists the Agents, those that need attention first."""
    with store.reading() as tx:
        everyone = standings(tx)
        chosen = [each for each in everyone if q.strip().lower() in each.agent.lower() and state in (None, each.state)]
        return show_list(
            request,
            tx,
            "overview.html",
            lambda tx, paging: overview_rows(tx, chosen, paging),
            total=len(everyone),
            troubled=sum(each.needs_attention for each in everyone),
            states=Counter(each.state for each in everyone),
            trace_gaps=outcomes.gaps(tx, member),
            sparkline=chart.sparkline,
        )


@router.get("/report")
def report(
    _: Viewer,
    request: Request,
    store: WithStore,
    segment: SegmentFilter,
    days: Annotated[
        int, Query(ge=1, le=improvement_report.LONGEST_PERIOD.days)
    ] = improvement_report.DEFAULT_PERIOD.days,
    first: Day = None,
    last: Day = None,
) -> Response:
    """Shows how each Agent's quality moved over a period. `first` and `last` are whole days in the reader's zone."""
    zone = zone_of(request)
    with store.reading() as tx:
        until = min(tx.now, datetime.combine(last + timedelta(days=1), time(), zone)) if last else tx.now
        since = datetime.combine(first, time(), zone) if first else until - timedelta(days=days)

        fault = None
        try:
            made = improvement_report.report(tx, since.astimezone(UTC), until.astimezone(UTC), segment)
        except BadInput as error:
            if wants_csv(request):
                raise
            fault = str(error)
            made = improvement_report.report(tx, tx.now - improvement_report.DEFAULT_PERIOD, tx.now, segment)

        response = show_list(
            request,
            tx,
            "report.html",
            lambda _, paging: page_of(made.agents, paging),
            report=made,
            fault=fault,
            segment=segment,
            days=None if first or last else days,
            first=since.astimezone(zone).date(),
            last=(until - timedelta(seconds=1)).astimezone(zone).date(),
        )
        if fault:
            response.status_code = BadInput.status
        return response
