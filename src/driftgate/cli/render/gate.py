"""Prints what an apply changed, and where each version stands in the gate."""

from collections.abc import Sequence

from driftgate.apply.models import ApplyResult, DocumentChange
from driftgate.cli.render.console import AMBER, DIM, RED, coloured, print_diff, print_line
from driftgate.gate.models import GateStatus, Run, RunKind, RunStatus, VersionOrigin, VersionStatus
from driftgate.gate.stage_models import Stage, StageKind, StageStatus
from driftgate.text import counted, listed


def print_changes(changes: Sequence[DocumentChange], *, mark_admin_only: bool = False) -> None:
    width = max(len(f"{change.kind}/{change.name}") for change in changes)
    for change in changes:
        print_line(f"{change.kind}/{change.name}".ljust(width + 2), coloured(change.action))

        if change.weakenings:
            print_line((f"  Weakens the gate: {listed(change.weakenings)}.", AMBER))
        if change.admin_only and mark_admin_only:
            print_line((f"  Needs an owner or admin: {listed(change.admin_only)}.", AMBER))

        for note in change.notes:
            print_line(f"  {note}")
        print_diff(change.diff or "")


def print_dry_run(applied: ApplyResult) -> None:
    print_changes(applied.documents, mark_admin_only=True)
    print_line()

    for gate in applied.agents:
        print_line(f"Version {gate.version} of {gate.agent} would be {_dry_run_outcome(gate)}.")
        print_confirmations_due(gate.runs)

    calls = f"It would make {counted(applied.model_calls or 0, 'model call')}"
    if applied.model_calls:
        calls += ", and one more for each round of function calls"
    if applied.model_calls or not applied.replay_calls:
        print_line(f"{calls}.")
    if applied.replay_calls:
        unit = "more" if applied.model_calls else "model calls"
        print_line(f"Replaying would take up to {applied.replay_calls:,} {unit}, and fewer once its verdict is clear.")
    if applied.confirming_calls:
        print_line(f"Confirming a pass would take {applied.confirming_calls:,} more.")

    if applied.refused:
        print_line(("It would be refused: the marked changes need an owner or admin.", RED))
    print_line(("This was a dry run, so nothing has changed.", DIM))


def _dry_run_outcome(gate: GateStatus) -> str:
    running = [run.eval for run in gate.runs if run.status is RunStatus.RUNNING]
    stages = [stage.kind for stage in gate.stages if stage.is_running] + gate.stages_ahead
    through = f"sent through a {' and a '.join(stages)}"
    if running and stages:
        return f"measured with {listed(running)}, and then {through}"
    if running:
        return f"measured with {listed(running)}"
    if gate.running_stage:
        return through
    if gate.status is VersionStatus.CANDIDATE:
        return "blocked, as it was before"
    if gate.status is VersionStatus.HELD:
        return "held for an owner or admin"
    if not gate.runs:
        return "published at once, with nothing to measure it"
    return "published at once"


def print_confirmations_due(runs: Sequence[Run]) -> None:
    """Says which of the unfinished runs will get more trials if they pass."""
    for run in runs:
        if run.status is RunStatus.RUNNING and run.trials_due:
            print_line(
                f"{run.eval}: a pass would follow {counted(run.failures_before, 'failed candidate')} since the last "
                f"publish, so it takes {counted(run.trials_due, 'more trial')} of each case to confirm it."
            )


def print_gate_status(gate: GateStatus) -> None:
    """Says where a version stands, and what can be done next."""
    candidate = f"Candidate {gate.version} of {gate.agent}"
    current = f"Version {gate.current_version} is current." if gate.current_version else "No version is current."
    statuses = {run.status for run in gate.runs}
    stage = gate.open_stage
    unmeasured = "" if gate.runs or gate.stages else " Nothing measured it, because the Agent has no Eval."

    match gate.status:
        case VersionStatus.CURRENT if any(run.kind is RunKind.CURRENT for run in gate.runs):
            print_line(f"Version {gate.version} of {gate.agent} stays current: a run on it changes nothing.")
        case VersionStatus.ROLLED_BACK:
            print_line(coloured("rolledBack", f"{candidate} was published, and then rolled back."), f" {current}")
        case VersionStatus.CURRENT | VersionStatus.RETIRED:
            print_line(coloured("passed", f"{candidate} is published."), f" {current}{unmeasured}")
        case VersionStatus.SUPERSEDED | VersionStatus.DISCARDED:
            print_line(coloured("warning", f"{candidate} was {gate.status}."), f" {current}")
        case VersionStatus.HELD:
            print_line(coloured("held", f"{candidate} is held,"), f" because {_why_held(gate)}. {current}{unmeasured}")
            print_line(_how_to_release(gate))
        case VersionStatus.CANARY:
            follow = f"`driftgate rollout status {gate.agent} --wait` waits for the verdict."
            print_line(coloured("canary", f"{candidate} is in its canary, and is not published yet."), f" {current}")
            print_line(follow)
        case VersionStatus.CANDIDATE if RunStatus.RUNNING in statuses:
            runs = ", ".join(run.id for run in gate.runs)
            print_line(
                f"{candidate} is being measured ({runs}). {current} Follow it with `driftgate status {gate.agent}`."
            )
        case VersionStatus.CANDIDATE if RunStatus.FAILED in statuses:
            print_line(coloured("failed", f"{candidate} is blocked."), f" {current}")
        case VersionStatus.CANDIDATE if RunStatus.ERROR in statuses:
            again = "Apply it again to run only the cases that lack a result."
            print_line(coloured("error", f"{candidate} has no verdict, and stays pending."), f" {current} {again}")
        case VersionStatus.CANDIDATE if stage and (stage.is_running or not gate.unmeasured):
            _print_at_stage(candidate, stage, current)
        case VersionStatus.CANDIDATE if gate.deleted_evals and not gate.unmeasured:
            why = f"It had not passed {listed(gate.deleted_evals)}, which was deleted."
            print_line(coloured("warning", f"{candidate} stays pending."), f" {current} {why}")
        case VersionStatus.CANDIDATE:
            again = "Its Evals have changed since it was measured. `driftgate eval run EVAL --wait` measures it again."
            if gate.stages_ahead and not gate.unmeasured:
                again = "Its Rollout or Guard has changed since it was measured. Apply it again to measure it afresh."
            print_line(coloured("warning", f"{candidate} stays pending."), f" {current} {again}")


def _print_at_stage(candidate: str, stage: Stage, current: str) -> None:
    """Says where a candidate stands that has passed its Evals, and not yet one of its stages."""
    if stage.is_running:
        follow = f"Follow it with `driftgate rollout status {stage.agent} --wait`."
        print_line(f"{candidate} is in its {stage.kind}. {current} {follow}")
    elif stage.status is StageStatus.FAILED:
        print_line(coloured("failed", f"{candidate} is blocked by its {stage.kind}."), f" {current}")
    else:
        again = "Apply it again to go on from the scores that it has."
        print_line(coloured("error", f"{candidate} has no verdict, and stays pending."), f" {current} {again}")


def _why_held(gate: GateStatus) -> str:
    if gate.open_stage:
        return f"its {gate.open_stage.kind} {gate.open_stage.verdict}"
    if not gate.holding:
        return "its Rollout was changed while it was pending"
    if gate.origin is VersionOrigin.REMEDY:
        return "a model wrote it"
    return "of a rollback"


def _how_to_release(gate: GateStatus) -> str:
    publish = f"`driftgate publish {gate.agent} --version {gate.version} --reason …`"
    if gate.awaits_approval:
        return f"An owner or admin can start its canary with {publish}."

    stage = gate.open_stage
    if stage is None:
        return f"An owner or admin can publish it with {publish}."

    skip = f"An owner or admin can skip the stage with `driftgate rollout skip {gate.agent} {stage.kind} --reason …`."
    if stage.status is StageStatus.STOPPED:
        return skip
    if stage.kind is StageKind.CANARY:
        return f"Raising the Rollout's maxHours or maxScores starts another canary. {skip}"
    if stage.has_room:
        return f"Applying it again goes on from the scores that it has. {skip}"
    return f"Raising the Rollout's maxInputs and applying it again goes on from the scores that it has. {skip}"
