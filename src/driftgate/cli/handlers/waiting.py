"""Polls the server until runs and stages have finished."""

import time
from collections.abc import Sequence
from typing import Any

from driftgate.cli.api_client import ApiClient, segment
from driftgate.cli.render.console import progress
from driftgate.cli.render.reports import RunReport
from driftgate.errors import Unavailable
from driftgate.evals.models import TrialResult
from driftgate.gate.models import ONCE_CURRENT, GateStatus, Run, RunStatus, VersionStatus
from driftgate.gate.stage_models import Stage, StageKind
from driftgate.rollout.models import StageReport

IN_CANARY = 4
"""The exit code while a candidate is in its canary."""

POLL_SECONDS = 0.1
CANARY_POLL_SECONDS = 1
# A run outlives a restart of the server or of its database, so the wait does too.
RETRY_FOR_SECONDS = 30


def wait_for(server: ApiClient, runs: Sequence[Run]) -> dict[str, Run]:
    """Waits until the runs have finished, and returns each by its id, with its cases."""
    finished: dict[str, Run] = {}
    with progress() as show:
        for run in runs:
            if run.status is RunStatus.RUNNING:
                show(run.eval, run.done, run.planned)

        for run in runs:
            latest = _read_run(server, run.id)
            while latest.status is RunStatus.RUNNING:
                show(latest.eval, latest.done, latest.planned)
                time.sleep(POLL_SECONDS)
                latest = _read_run(server, run.id)

            show(latest.eval, latest.planned, latest.planned)
            finished[run.id] = latest
    return finished


def _read_run(server: ApiClient, id: str) -> Run:
    return Run.model_validate(get_with_retries(server, f"runs/{id}"))


def get_with_retries(server: ApiClient, path: str) -> Any:
    """Reads a path, and keeps trying for a while if the server is unavailable."""
    deadline = time.monotonic() + RETRY_FOR_SECONDS
    while True:
        try:
            return server.get(path)
        except Unavailable:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.5)


def wait_for_stage(server: ApiClient, stage: Stage) -> Stage:
    """Returns a replay or a canary once it has ended."""
    pause = POLL_SECONDS if stage.kind is StageKind.REPLAY else CANARY_POLL_SECONDS
    with progress() as show:
        while stage.is_running:
            show(stage.kind, stage.scored, stage.settings.limit)
            time.sleep(pause)
            stage = Stage.model_validate(get_with_retries(server, f"stages/{stage.id}"))
    return stage


def wait_for_gate(server: ApiClient, agent: str, version: int, *, through_canary: bool = False) -> GateStatus:
    """Returns where the version stands once no run or replay of it is still going, nor its canary if asked."""
    while True:
        gate = GateStatus.model_validate(get_with_retries(server, f"agents/{segment(agent)}/versions/{version}"))
        finished = wait_for(server, gate.runs)
        stage = gate.running_stage
        if stage and (through_canary or stage.kind is StageKind.REPLAY):
            wait_for_stage(server, stage)
        elif all(run.status is not RunStatus.RUNNING for run in gate.runs):
            return gate.model_copy(update={"runs": list(finished.values())})


def report_of(server: ApiClient, run: Run, *, transcripts: bool) -> RunReport:
    """Returns the report of a finished run, with every trial's transcript if asked."""
    assert run.summary is not None
    results = server.items(f"runs/{run.id}/results", limit=1000) if transcripts else ()
    return RunReport(
        id=run.id,
        agent=run.agent,
        version=run.version,
        eval=run.eval,
        summary=run.summary,
        cases=run.cases or [],
        groups=run.groups or [],
        confusion=run.confusion or [],
        results=[TrialResult.model_validate(result) for result in results],
    )


def report_of_stage(server: ApiClient, stage: Stage) -> StageReport:
    """Returns a stage's report. It has the stage as it is given, so that it agrees with the status read with that."""
    return StageReport.model_validate(server.get(f"stages/{stage.id}/report")).model_copy(update={"stage": stage})


def exit_code(gates: Sequence[GateStatus]) -> int:
    """Returns 0 if every version was published, `IN_CANARY` if the others are in their canaries, and otherwise 1."""
    unpublished = {gate.status for gate in gates if gate.status not in ONCE_CURRENT}
    if unpublished == {VersionStatus.CANARY}:
        return IN_CANARY
    return int(bool(unpublished))
