"""Makes dry runs and previews. Each is the real apply, rolled back to a savepoint before it commits."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Self

from driftgate.access.roles import Member
from driftgate.apply.applying import apply
from driftgate.apply.models import Action, ApplyMode, ApplyResult
from driftgate.gate import candidates, case_images, documents, run_progress, runs, stage_plans, stages, versions
from driftgate.gate.documents import StoredEval
from driftgate.gate.models import AgentVersion, GateStatus, Run, RunKind, RunStatus
from driftgate.gate.stage_models import Stage, StageKind
from driftgate.gate.stage_rules import PlannedStage
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.cases import Case
from driftgate.manifests.documents import Document, Kind
from driftgate.manifests.evals import EvalSpec
from driftgate.rollout import inputs
from driftgate.store import contents
from driftgate.store.transaction import Transaction


def dry_run(tx: Transaction, member: Member, sent: Sequence[Document]) -> ApplyResult:
    """Says what an apply would change, and counts the model calls that its runs would make."""
    calls = confirming_calls = 0
    with tx.connection.begin_nested() as savepoint:
        applied = apply(tx, member, sent, mode=ApplyMode.DRY_RUN)
        started = [run for status in applied.agents for run in status.runs if run.status is RunStatus.RUNNING]
        for run in started:
            plan = run_progress.plan(tx, run.id)
            calls += sum(_calls_of_trial(plan.spec, case) for case, _ in plan.remaining)
            confirming_calls += run.trials_due * sum(_calls_of_trial(plan.spec, case) for case in plan.spec.cases)
        replay_calls = sum(_calls_of_replay(tx, status) for status in applied.agents)
        savepoint.rollback()

    counts = {"model_calls": calls, "confirming_calls": confirming_calls, "replay_calls": replay_calls}
    return applied.model_copy(update=counts)


def _calls_of_replay(tx: Transaction, status: GateStatus) -> int:
    version = versions.get(tx, status.agent, status.version)
    planned = _planned_replay(tx, version)
    if planned is None or (planned.attempt and not planned.attempt.is_running):
        return 0
    return inputs.most_calls(tx, version, planned.settings.limit)


def _planned_replay(tx: Transaction, version: AgentVersion) -> PlannedStage | None:
    return next((each for each in stage_plans.plan(tx, version) if each.kind is StageKind.REPLAY), None)


def _calls_of_trial(spec: EvalSpec, case: Case) -> int:
    embeddings = sum(check.similar is not None for check in spec.with_shared_checks(case).checks)

    turns = max(1, len(case.input))
    simulated_turns = 0
    if case.simulate:  # How soon the user is done cannot be known, so all of its turns count.
        turns = max(turns, case.simulate.max_turns)
        simulated_turns = turns - len(case.input)

    return turns + simulated_turns + embeddings + spec.judges(case)


def preview(tx: Transaction, member: Member, sent: Sequence[Document], fail_fast: bool = False) -> ApplyResult:
    """Starts the runs and replays that an apply would, and changes nothing else. They reuse results but add none.

    An Eval that changes without its Agent is tried on the current version, since it will judge the next change.
    """
    specs = (document.spec for document in sent if isinstance(document.spec, EvalSpec))
    case_images.upload(tx, member, [image for spec in specs for image in spec.images])

    with tx.connection.begin_nested() as savepoint:
        applied = apply(tx, member, sent, mode=ApplyMode.PREVIEW)
        previews = [_Preview.of(tx, status, None) for status in applied.agents]
        previews += _previews_of_evals_alone(tx, sent, applied)
        savepoint.rollback()

    return applied.model_copy(update={"agents": [each.start(tx, member, fail_fast=fail_fast) for each in previews]})


def _previews_of_evals_alone(tx: Transaction, sent: Sequence[Document], applied: ApplyResult) -> list["_Preview"]:
    """Previews, on the current version, each changed Eval whose Agent was not sent to the gate."""
    changed = {
        change.name
        for change in applied.documents
        if change.kind is Kind.EVAL and change.action is not Action.UNCHANGED
    }
    targets = {each.spec.target.name for each in sent if isinstance(each.spec, EvalSpec) and each.name in changed}
    at_the_gate = {status.agent for status in applied.agents}

    previews = []
    for agent in sorted(targets - at_the_gate):
        number = versions.current_number(tx, agent)
        if number:
            previews.append(_Preview.of(tx, candidates.gate_status(tx, agent, number), changed))
    return previews


@dataclass(frozen=True)
class _Preview:
    """What a preview needs to remember of an apply that is about to be rolled back."""

    status: GateStatus
    version: AgentVersion
    snapshot: Snapshot
    evals: list[StoredEval]
    replay: PlannedStage | None

    @classmethod
    def of(cls, tx: Transaction, status: GateStatus, only: Set[str] | None) -> Self:
        version = versions.get(tx, status.agent, status.version)
        evals = [eval for eval in documents.evals_of(tx, status.agent) if only is None or eval.name in only]
        return cls(status, version, versions.snapshot_of(tx, version), evals, _planned_replay(tx, version))

    def start(self, tx: Transaction, member: Member, *, fail_fast: bool) -> GateStatus:
        """Starts the preview's runs. It stores their specs again, since the rollback removed them."""
        for spec in (self.snapshot, *(eval.spec for eval in self.evals)):
            contents.put(tx, spec.plain())

        started = [
            runs.start(tx, RunKind.PREVIEW, self.version, eval, member.name, fail_fast=fail_fast) for eval in self.evals
        ]
        current = versions.current_number(tx, self.status.agent)
        status = self.status.model_copy(update={"runs": started, "current_version": current})

        # A canary that the apply would start is gone with the savepoint, and so is still ahead.
        canaries = [stage for stage in status.stages if stage.kind is StageKind.CANARY]
        begun = [stage for stage in canaries if stages.find(tx, stage.id)]
        has_canary_ahead = len(begun) < len(canaries) or StageKind.CANARY in status.stages_ahead
        if self.replay:
            begun.insert(0, self._start_replay(tx, self.replay, started))
        return status.model_copy(update={"stages": begun, "stages_ahead": [StageKind.CANARY] * has_canary_ahead})

    def _start_replay(self, tx: Transaction, planned: PlannedStage, after: Sequence[Run]) -> Stage:
        """Returns the replay whose verdict an apply would repeat or wait for, or else starts one."""
        if planned.attempt and stages.find(tx, planned.attempt.id) == planned.attempt:
            return planned.attempt
        return stage_plans.start_preview(tx, self.version, planned.settings, [run.id for run in after])
