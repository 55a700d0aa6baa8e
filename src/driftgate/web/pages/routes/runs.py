"""Runs, their reports as they grow, and each case's transcript."""

from enum import StrEnum
from typing import Annotated

from fastapi import APIRouter, Request, Response

from driftgate.evals.models import Outcome
from driftgate.evals.report import CaseReport
from driftgate.gate import candidates, documents, runs, versions
from driftgate.gate.models import RunKind, RunStatus
from driftgate.guard.labelling import results
from driftgate.manifests.documents import Kind
from driftgate.manifests.evals import EvalSpec
from driftgate.store import contents
from driftgate.store.paging import page_of
from driftgate.tags import TAG_PREFIX
from driftgate.web.dependencies import Viewer, WithStore
from driftgate.web.pages.forms import BLANK_IS_NONE
from driftgate.web.pages.lists import show_list

router = APIRouter(prefix="/runs")


class CaseFilter(StrEnum):
    FAILED = "failed"
    ERRORED = "errored"
    BROKE = "broke"
    FIXED = "fixed"
    FLAKY = "flaky"
    PASSED = "passed"

    def covers(self, case: CaseReport) -> bool:
        return case.flaky if self is CaseFilter.FLAKY else self.value in (case.outcome, case.change)


@router.get("")
def runs_page(
    _: Viewer,
    request: Request,
    store: WithStore,
    agent: str = "",
    status: Annotated[RunStatus | None, BLANK_IS_NONE] = None,
) -> Response:
    with store.reading() as tx:
        return show_list(
            request,
            tx,
            "runs.html",
            lambda tx, paging: runs.list_runs(tx, paging, agent, status),
            agents=versions.agent_names(tx),
        )


@router.get("/{id}")
def run_page(
    _: Viewer, request: Request, store: WithStore, id: str, only: Annotated[CaseFilter | None, BLANK_IS_NONE] = None
) -> Response:
    """Shows a run's progress, and once it has ended its report."""
    tags = {
        key.removeprefix(TAG_PREFIX): value for key, value in request.query_params.items() if key.startswith(TAG_PREFIX)
    }

    with store.reading() as tx:
        run = runs.get(tx, id)
        tagged = (case for case in run.cases or () if tags.items() <= case.tags.items())
        cases = sorted(tagged, key=_most_telling_first)
        groups = {each: [case for case in cases if each.covers(case)] for each in CaseFilter}
        newest = versions.newest(tx, run.agent)

        return show_list(
            request,
            tx,
            "run.html",
            lambda _, paging: page_of(groups[only] if only else cases, paging),
            run=run,
            tags=tags,
            total=len(cases),
            counts={each: len(group) for each, group in groups.items() if group},
            so_far=runs.outcomes(tx, id) if run.status is RunStatus.RUNNING else None,
            is_newest=newest and newest.number == run.version,
            eval_exists=run.eval in documents.names(tx, Kind.EVAL, run.agent),
            gate_status=None if run.kind is RunKind.PREVIEW else candidates.gate_status(tx, run.agent, run.version),
        )


def _most_telling_first(case: CaseReport) -> tuple[bool, bool, bool]:
    """Orders cases: those that did not pass, then those that changed, then the required ones."""
    return case.outcome is Outcome.PASSED, not case.change, not case.required


@router.get("/{id}/results")
def results_page(_: Viewer, request: Request, store: WithStore, id: str, case: str = "") -> Response:
    """Shows the transcripts of a run, or of one of its cases."""
    with store.reading() as tx:
        run = runs.get(tx, id)
        spec = contents.get(tx, EvalSpec, run.eval_digest)
        return show_list(
            request,
            tx,
            "results.html",
            lambda tx, paging: runs.list_results(tx, id, paging, case),
            run=run,
            labels=results.of_run(tx, id),
            rubric=spec.judge and spec.judge.rubric,
            case=next((each for each in spec.cases if each.name == case), None),
        )
