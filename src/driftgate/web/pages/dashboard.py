"""The overview, each Agent's versions and quality, and one execution."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from driftgate.alerts import inbox
from driftgate.gate import runs
from driftgate.guard import outlook, quality
from driftgate.guard.views import State
from driftgate.store.paging import Paging
from driftgate.traffic import executions
from driftgate.web import agents
from driftgate.web.pages import chart
from driftgate.web.pages.rendering import render
from driftgate.web.requests import Viewer, WithStore

router = APIRouter()

_BY_URGENCY = list(State)


@router.get("/")
def overview(member: Viewer, request: Request, store: WithStore) -> Response:
    with store.read() as tx:
        views = agents.describe_all(tx, member)
        alerts = inbox.list_alerts(tx, Paging(10)).items
    views.sort(key=lambda view: _BY_URGENCY.index(view.quality.state if view.quality else State.UNGUARDED))
    return render(request, "overview.html", agents=views, alerts=alerts)


@router.get("/agents/{name}")
def versions_page(member: Viewer, request: Request, store: WithStore, name: str) -> Response:
    with store.read() as tx:
        agent = agents.describe(tx, member, name)
        history = runs.list_runs(tx, Paging(), name).items
    return render(request, "versions.html", agent=agent, runs=history)


@router.get("/agents/{name}/quality")
def quality_page(
    member: Viewer, request: Request, store: WithStore, name: str, days: Annotated[int, Query(ge=1, le=365)] = 14
) -> Response:
    with store.read() as tx:
        agent = agents.describe(tx, member, name)
        since = tx.now - timedelta(days=days)
        points = quality.trend(tx, name, since)
        worst = [(score, executions.get(tx, name, score.execution_id)) for score in quality.worst(tx, name, since, 5)]
        alerts = inbox.list_alerts(tx, Paging(8), name).items
        sensitivity = outlook.outlook(tx, name)
    baseline = agent.quality.baseline if agent.quality else None
    trends = [chart.lay_out(points, baseline, tx.now, width) for width in (chart.WIDE, chart.NARROW) if points]
    shown = {"days": days, "trends": trends, "worst": worst, "alerts": alerts, "sensitivity": sensitivity}
    return render(request, "quality.html", 200, agent=agent, **shown)


@router.get("/agents/{name}/executions/{id:path}")
def execution_page(member: Viewer, request: Request, store: WithStore, name: str, id: str) -> Response:
    with store.read() as tx:
        agent, execution = agents.describe(tx, member, name), executions.get(tx, name, id)
        score = quality.score_of(tx, name, id)
    return render(request, "execution.html", agent=agent, execution=execution, score=score)
