"""`test` and `report`: verdicts that publish nothing."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import aclosing, nullcontext
from functools import partial

from driftgate.apply.models import ApplyMode, ApplyResult
from driftgate.cli import recent_failures
from driftgate.cli.api_client import ApiClient, segment
from driftgate.cli.handlers import applying, waiting
from driftgate.cli.local.player import LocalPlayer
from driftgate.cli.local.runner import ending_on_sigterm, playing
from driftgate.cli.local.targets import Target
from driftgate.cli.render.console import AMBER, DIM, print_json, print_line, progress
from driftgate.cli.render.gate import print_changes, print_confirmations_due
from driftgate.cli.render.report_files import ReportFiles
from driftgate.cli.render.reports import RunReport, print_report
from driftgate.cli.render.stages import print_stage
from driftgate.config import read_config
from driftgate.errors import BadInput, NotFound, did_you_mean
from driftgate.evals import local, validation
from driftgate.evals.fail_fast import FailFast
from driftgate.evals.models import TrialResult
from driftgate.evals.report import Report
from driftgate.evals.verdict import Verdict
from driftgate.gate.models import GateStatus, Run
from driftgate.gate.stage_models import StageKind, StageStatus
from driftgate.manifests.documents import Document
from driftgate.manifests.loading import Loaded
from driftgate.rollout.models import StageReport
from driftgate.text import listed


def test_locally(
    loaded: Loaded, targets: Sequence[Target], *, files: ReportFiles, verbose: bool, as_json: bool, fail_fast: bool
) -> int:
    """Runs the Evals in this process. Returns 1 unless all pass."""
    reports = []
    for eval in prepare(loaded, loaded.documents):
        print_warnings([eval])

        stopper = FailFast(eval.spec, eval.spec.trials, recent_failures.recall(eval)) if fail_fast else None
        report = run_here(eval, targets, eval.name, stopper)
        recent_failures.remember(eval, report.cases)
        reports.append(report)

    return _show(reports, files, verbose, as_json)


def prepare(loaded: Loaded, documents: Sequence[Document]) -> list[local.LocalEval]:
    """Returns the Evals of `documents`, which are those of `loaded` or a variant of them, ready to run."""
    with loaded.locating():
        evals = list(local.prepare(documents))
    if not evals:
        raise BadInput("These files hold no Eval, so nothing was tested.")
    return evals


def print_warnings(evals: Sequence[local.LocalEval]) -> None:
    lines = (f"Eval/{eval.name}: {each}" for eval in evals for each in validation.warnings(eval.snapshot, eval.spec))
    for line in dict.fromkeys(lines):
        print_line(line, file=sys.stderr)


def run_here(
    eval: local.LocalEval, targets: Sequence[Target], label: str, stopper: FailFast | None = None
) -> RunReport:
    """Runs an Eval in this process, and shows its progress under `label`."""
    config = read_config()
    target = next((each for each in targets if each.agent == eval.spec.target.name), None)

    async def run() -> tuple[Report, list[TrialResult]]:
        async with aclosing(LocalPlayer(config, target)) if target else nullcontext() as player:
            return await local.run_locally(config, eval, partial(show, label), stopper, player)

    with progress() as show, ending_on_sigterm():
        report, results = asyncio.run(run())
    return RunReport(agent=eval.spec.target.name, eval=eval.name, results=results, **dict(report))


def test_on_server(
    server: ApiClient,
    loaded: Loaded,
    targets: Sequence[Target],
    *,
    files: ReportFiles,
    verbose: bool,
    as_json: bool,
    fail_fast: bool,
) -> int:
    """Runs the Evals and replays as an apply would. Returns 1 if one does not pass, or if a candidate would be held."""
    with playing(server, targets, preview=True) as runner:
        applied = applying.send(server, loaded, ApplyMode.PREVIEW, fail_fast=fail_fast, runner=runner)
        started = [run for gate in applied.agents for run in gate.runs]
        if not as_json:
            print_changes(applied.documents)
            print_confirmations_due(started)
            print_line()

        runs = waiting.wait_for(server, started).values()
        gates = [_after_replay(server, gate) for gate in applied.agents]

    reports = [waiting.report_of(server, run, transcripts=bool(files) or verbose or as_json) for run in runs]
    stage_reports = [waiting.report_of_stage(server, stage) for gate in gates for stage in gate.stages]
    needs_admin = _needs_admin(applied)
    exit_code = _show(reports, files, verbose, as_json, stage_reports, needs_admin)

    failed = {report.agent for report in reports if report.summary.verdict is not Verdict.PASSED}
    if not as_json:
        for gate in gates:
            print_line(_outcome_if_applied(gate, passed=gate.agent not in failed))
        for line in needs_admin:
            print_line((f"Applying these files needs an owner or admin. {line}", AMBER))
        closing = "Nothing has changed." if applied.agents else "No Agent or Eval would change, so nothing was run."
        print_line((closing, DIM))

    return exit_code or int(any(gate.holding for gate in applied.agents))


def _needs_admin(applied: ApplyResult) -> list[str]:
    """Says, for each document, what the caller's role would not let them apply."""
    if not applied.refused:
        return []

    privileged = ((change, [*change.weakenings, *change.admin_only]) for change in applied.documents)
    return [f"The change to {change.kind}/{change.name} {listed(what)}." for change, what in privileged if what]


def _after_replay(server: ApiClient, gate: GateStatus) -> GateStatus:
    """Waits for a preview's replay. One that never began, since an Eval did not pass, is left out."""
    stages = [waiting.wait_for_stage(server, each) if each.kind is StageKind.REPLAY else each for each in gate.stages]
    begun = [each for each in stages if each.status is not StageStatus.ABANDONED or not each.preview]
    return gate.model_copy(update={"stages": begun})


def _outcome_if_applied(gate: GateStatus, *, passed: bool) -> str:
    if gate.version == gate.current_version:
        verb = "passes" if passed else "does not pass"
        evals = listed([run.eval for run in gate.runs])
        return f"{gate.agent} itself would not change. Its current version {verb} {evals}."

    stage = gate.open_stage
    if not passed:
        outcome = "stay pending"
    elif stage and stage.is_running:
        outcome = f"stay in its {stage.kind}"
    elif stage and stage.status in (StageStatus.INCONCLUSIVE, StageStatus.STOPPED):
        outcome = f"be held, since its {stage.kind} {stage.verdict}"
    elif stage:
        outcome = f"stay pending, since its {stage.kind} {stage.verdict}"
    elif gate.holding:
        outcome = "be held"
    elif gate.stages_ahead:
        outcome = "go into a canary"
    else:
        outcome = "be published"

    unmeasured = (
        "" if gate.runs or gate.stages or gate.stages_ahead else " Nothing measured it, because the Agent has no Eval."
    )
    return f"Applied, the change to {gate.agent} would {outcome}.{unmeasured}"


def report(server: ApiClient, id: str, *, case: str | None, files: ReportFiles, verbose: bool, as_json: bool) -> int:
    """Prints a run once it has finished."""
    run = Run.model_validate(server.get(f"runs/{segment(id)}"))
    whole = waiting.report_of(server, waiting.wait_for(server, [run])[run.id], transcripts=True)

    if case is None:
        cases = whole.cases if verbose else whole.not_passed
    else:
        cases = [each for each in whole.cases if each.name == case]
        if not cases:
            raise NotFound(f"{id} has no case named {case}.{did_you_mean(case, (each.name for each in whole.cases))}")

    if as_json:
        print_json(whole)
    else:
        print_report(whole, cases)
    files.write([whole])
    return 0


def _show(
    reports: Sequence[RunReport],
    files: ReportFiles,
    verbose: bool,
    as_json: bool,
    stage_reports: Sequence[StageReport] = (),
    needs_admin: Sequence[str] = (),
) -> int:
    """Prints the reports and writes their files. Returns 1 unless all passed."""
    passed = all(report.summary.verdict is Verdict.PASSED for report in reports)
    passed = passed and all(each.stage.is_cleared or each.stage.is_running for each in stage_reports)
    if as_json:
        print_json({"passed": passed, "reports": reports, "stages": stage_reports, "needsAdmin": needs_admin})
    else:
        for report in reports:
            print_report(report, report.cases if verbose else None)
        for stage_report in stage_reports:
            print_stage(stage_report)

    files.write(reports, stage_reports, needs_admin)
    return int(not passed)
