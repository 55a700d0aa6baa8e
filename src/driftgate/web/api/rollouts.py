"""Rollouts: where a candidate stands, its stages, and stopping, retrying or skipping one."""

from driftgate.gate import candidates, stage_endings, stages, versions
from driftgate.gate.models import GateStatus
from driftgate.gate.stage_models import Stage, StageKind
from driftgate.records import Page
from driftgate.rollout.models import StageReport
from driftgate.rollout.report import report
from driftgate.web.dependencies import (
    NO_REASON,
    Operator,
    Overruler,
    Reasoned,
    Viewer,
    WithPaging,
    WithStore,
    api_router,
)

router = api_router("rollouts")


class Skip(Reasoned):
    stage: StageKind


@router.get("/agents/{name}/rollout")
async def get_rollout(_: Viewer, store: WithStore, name: str) -> GateStatus:
    """Returns where the Agent's latest change stands."""
    return await store.read(candidates.latest_status, name)


@router.post("/agents/{name}/rollout/stop")
async def stop_rollout(member: Operator, store: WithStore, name: str, body: Reasoned = NO_REASON) -> GateStatus:
    """Stops the replay or canary that is under way. Its candidate is held."""
    stage = await store.write(stage_endings.stop, member, name, body.reason)
    return await store.read(candidates.gate_status, name, stage.version)


@router.post("/agents/{name}/rollout/retry")
async def retry_rollout(member: Operator, store: WithStore, name: str) -> GateStatus:
    """Takes up a replay that ended without a verdict, as applying its candidate again would."""
    return await store.write(candidates.retry, member, name)


@router.post("/agents/{name}/rollout/skip")
async def skip_stage(member: Overruler, store: WithStore, name: str, body: Skip) -> GateStatus:
    """Lets the pending version go on without passing the stage that it has reached. The reason is required."""
    stage = await store.write(stage_endings.skip, member, name, body.stage, body.reason or "")
    return await store.read(candidates.gate_status, name, stage.version)


@router.get("/agents/{name}/stages")
async def list_stages(_: Viewer, store: WithStore, paging: WithPaging, name: str) -> Page[Stage]:
    await store.read(versions.require_agent, name)
    return await store.read(stages.list_stages, name, paging)


@router.get("/stages/{id}")
async def get_stage(_: Viewer, store: WithStore, id: str) -> Stage:
    return await store.read(stages.get, id)


@router.get("/stages/{id}/report")
async def get_stage_report(_: Viewer, store: WithStore, id: str) -> StageReport:
    """Returns a stage with what holds it up, and the inputs on which the candidate did worst."""
    return await store.read(report, id)
