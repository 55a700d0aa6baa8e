"""`apply` and `eval run`. Each function that a command calls returns its exit code."""

from collections.abc import Sequence

from driftgate.apply.models import ApplyMode, ApplyResult
from driftgate.apply.proposal_models import ProposalStatus
from driftgate.cli.api_client import ApiClient, segment
from driftgate.cli.handlers import proposals, waiting
from driftgate.cli.image_upload import upload_images
from driftgate.cli.local.runner import playing
from driftgate.cli.local.targets import targets_of
from driftgate.cli.render.console import print_json, print_line
from driftgate.cli.render.gate import print_changes, print_confirmations_due, print_dry_run, print_gate_status
from driftgate.cli.render.report_files import ReportFiles
from driftgate.cli.render.reports import print_report
from driftgate.cli.render.stages import print_stage
from driftgate.errors import Forbidden
from driftgate.gate.models import GateStatus, Run, RunStatus
from driftgate.manifests.loading import Loaded

NO_FILES = ReportFiles()


def send(
    server: ApiClient,
    loaded: Loaded,
    mode: ApplyMode,
    reason: str | None = None,
    *,
    fail_fast: bool = False,
    runner: str | None = None,
) -> ApplyResult:
    """Sends the documents. An error about one of them gets its file and line."""
    if mode is not ApplyMode.DRY_RUN:
        upload_images(server, loaded.documents)

    documents = [document.plain() for document in loaded.documents]
    body: dict[str, object] = {"documents": documents, "mode": mode, "reason": reason}
    if fail_fast:
        body["failFast"] = True
    if runner:
        body["runner"] = runner

    try:
        with loaded.locating():
            return ApplyResult.model_validate(server.post("apply", body))
    except Forbidden as error:
        if mode is ApplyMode.APPLY and "needs an owner or admin" in str(error):
            raise Forbidden(f"{error}\nWith --propose, an admin is asked to approve it.") from None
        raise


def apply(
    server: ApiClient,
    loaded: Loaded,
    *,
    wait: bool,
    propose: bool = False,
    reason: str | None = None,
    python: str | None = None,
    files: ReportFiles = NO_FILES,
    as_json: bool = False,
) -> int:
    """Applies the documents. If it waits, it plays their local targets, and its exit code says if all was published."""
    local = [target for target in targets_of(loaded, python) if target.endpoint.is_local]

    with playing(server, local if wait else ()):
        applied = send(server, loaded, ApplyMode.PROPOSE if propose else ApplyMode.APPLY, reason)
        if not as_json:
            print_changes(applied.documents, mark_admin_only=applied.proposal is not None)

        if applied.proposal:
            proposal = proposals.follow(server, applied.proposal, wait=wait, quiet=as_json)
            if proposal.status is not ProposalStatus.APPROVED:
                if as_json:
                    print_json(applied)
                return int(proposal.status is not ProposalStatus.WAITING)
            applied = applied.model_copy(update={"agents": proposals.gates_of(server, proposal)})

        runs = [run for gate in applied.agents for run in gate.runs]
        if not as_json:
            print_confirmations_due(runs)

        if wait:
            waiting.wait_for(server, [run for run in runs if run.status is RunStatus.RUNNING])
            gates = [waiting.wait_for_gate(server, gate.agent, gate.version) for gate in applied.agents]
            applied = applied.model_copy(update={"agents": gates})
        elif local and runs and not as_json:
            print_line("Without --wait this command plays nothing, so the runs need a `driftgate runner`.")

    report_outcome(server, applied.agents, json=applied if as_json else None, files=files)
    return waiting.exit_code(applied.agents) if wait else 0


def dry_run(server: ApiClient, loaded: Loaded, *, as_json: bool) -> int:
    """Shows what an apply would do. Returns 3 if it would be refused."""
    applied = send(server, loaded, ApplyMode.DRY_RUN)
    if as_json:
        print_json(applied)
    else:
        print_dry_run(applied)

    return Forbidden.exit_code if applied.refused else 0


def run_eval(server: ApiClient, name: str, *, wait: bool, files: ReportFiles, as_json: bool) -> int:
    """Starts a run. If it waits, its exit code says whether the run passed and its version was published."""
    run = Run.model_validate(server.post(f"evals/{segment(name)}/runs"))
    if not as_json:
        print_confirmations_due([run])

    if not wait:
        if as_json:
            print_json(run)
        else:
            how = f"Read it with `driftgate report {run.id}`."
            print_line(f"{run.id} is measuring version {run.version} of {run.agent}. {how}")
        return 0

    run = waiting.wait_for(server, [run])[run.id]
    gate = waiting.wait_for_gate(server, run.agent, run.version).model_copy(update={"runs": [run]})

    report_outcome(server, [gate], json=run if as_json else None, files=files)
    if run.status is not RunStatus.PASSED:
        return 1
    return waiting.exit_code([gate])


def follow_candidate(server: ApiClient, body: object, *, wait: bool, as_json: bool) -> int:
    """Reports on the candidate in a reply of the server. If it waits, its exit code says if that was published."""
    gate = GateStatus.model_validate(body)
    if not as_json:
        for note in gate.notes:
            print_line(note)

    if wait:
        gate = waiting.wait_for_gate(server, gate.agent, gate.version).model_copy(update={"notes": gate.notes})

    report_outcome(server, [gate], json=gate if as_json else None)
    return waiting.exit_code([gate]) if wait else 0


def report_outcome(
    server: ApiClient, gates: Sequence[GateStatus], *, json: object = None, files: ReportFiles = NO_FILES
) -> None:
    """Prints `json` if there is any, and otherwise each finished run, each stage, and where its version stands."""
    all_reports = []
    all_stages = []
    for gate in gates:
        reports = [waiting.report_of(server, run, transcripts=bool(files)) for run in gate.runs if run.cases]
        stages = [waiting.report_of_stage(server, stage) for stage in gate.stages]
        all_reports += reports
        all_stages += stages

        if json is None:
            print_line()
            for report in reports:
                print_report(report)
            for stage in stages:
                print_stage(stage)
            print_gate_status(gate)

    if json is not None:
        print_json(json)
    files.write(all_reports, all_stages)
