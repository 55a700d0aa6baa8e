"""Polls the server until runs have finished."""

import time
from collections.abc import Sequence
from typing import Any

from driftgate.cli.api_client import ApiClient, segment
from driftgate.cli.render.console import progress
from driftgate.cli.render.reports import RunReport
from driftgate.errors import Unavailable
from driftgate.evals.models import TrialResult
from driftgate.gate.models import ONCE_CURRENT, GateStatus, Run, RunStatus

POLL_SECONDS = 0.1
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


def wait_for_gate(server: ApiClient, agent: str, version: int) -> GateStatus:
    """Returns where the version stands once none of its runs is still going."""
    while True:
        gate = GateStatus.model_validate(get_with_retries(server, f"agents/{segment(agent)}/versions/{version}"))
        finished = wait_for(server, gate.runs)
        if all(run.status is not RunStatus.RUNNING for run in gate.runs):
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


def was_published(gate: GateStatus) -> bool:
    return gate.status in ONCE_CURRENT
