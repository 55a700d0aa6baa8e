"""Stopping, retrying and skipping a stage of a Rollout, and what a page shows of the stages."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from driftgate.gate import candidates, stage_endings
from driftgate.gate.models import GateStatus
from driftgate.gate.stage_models import StageKind
from driftgate.rollout.models import StageReport
from driftgate.rollout.report import report
from driftgate.store.transaction import Transaction
from driftgate.web.dependencies import Number, Operator, Overruler, WithStore
from driftgate.web.pages.forms import Reason, Typed, back
from driftgate.web.pages.stage_chart import StageChart, chart_of

router = APIRouter(prefix="/agents/{name}")


@dataclass(frozen=True, slots=True)
class ShownStage:
    report: StageReport
    chart: StageChart | None


def shown_stages(tx: Transaction, gate: GateStatus | None) -> list[ShownStage]:
    """Returns a version's stages for `parts/rollout.html`, the latest first."""
    if gate is None:
        return []
    return [ShownStage(report(tx, stage.id), chart_of(stage)) for stage in reversed(gate.stages)]


@router.post("/rollout/stop")
def stop(
    member: Operator, request: Request, store: WithStore, name: str, reason: Reason = "", seen: Typed = ""
) -> Response:
    """Stops a stage. `seen` is the id of the one that was running on the page."""
    with store.writing() as tx:
        stage = stage_endings.stop(tx, member, name, reason or None, seen or None)
    return back(request, f"/agents/{name}", f"The {stage.kind} is stopped, and version {stage.version} is held.")


@router.post("/versions/{number}/retry")
def retry(member: Operator, request: Request, store: WithStore, name: str, number: Number) -> Response:
    with store.writing() as tx:
        candidates.retry(tx, member, name, number)
    return back(request, f"/agents/{name}", f"Version {number} goes on from the scores that it has.")


@router.post("/versions/{number}/skip")
def skip(
    member: Overruler,
    request: Request,
    store: WithStore,
    name: str,
    number: Number,
    stage: Annotated[StageKind, Form()],
    reason: Reason = "",
    seen: Typed = "",
) -> Response:
    with store.writing() as tx:
        if seen:
            candidates.require_as_seen(tx, name, number, seen)
        stage_endings.skip(tx, member, name, stage, reason, number)
    return back(request, f"/agents/{name}", f"Version {number} has skipped its {stage}.")
