"""Works out which stages a pending version must clear, and starts them."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.gate import documents, stage_rules, stages, versions
from driftgate.gate.models import AgentVersion
from driftgate.gate.stage_models import Stage, StageKind, StageSettings
from driftgate.gate.stage_rules import PlannedStage
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.rollouts import RolloutSpec
from driftgate.store import contents
from driftgate.store.tables import guards
from driftgate.store.transaction import Job, Transaction


def plan(tx: Transaction, version: AgentVersion) -> list[PlannedStage]:
    """Lists a pending version's stages in order. A first version has none, as there is nothing to compare it with."""
    if not version.is_pending:
        return []

    rollout = documents.rollout_of(tx, version.agent)
    if rollout is None or versions.current(tx, version.agent) is None:
        return []

    earlier = stages.of_content(tx, version, versions.current_publication(tx, version.agent).id)
    planned = []
    for kind, settings in _settings_by_kind(tx, rollout).items():
        attempts = [stage for stage in earlier if stage.kind is kind]
        planned.append(PlannedStage(kind, settings, stage_rules.attempt_that_counts(attempts, settings)))
    return planned


def is_approved(tx: Transaction, version: AgentVersion) -> bool:
    """Says whether an owner or admin has let a version into a canary, with no rollback since."""
    canary = stages.latest(tx, version).get(StageKind.CANARY)
    if canary is None or canary.approved_by is None:
        return False
    return canary.publication == versions.current_publication(tx, version.agent).id


def run_only(tx: Transaction, version: AgentVersion, planned: PlannedStage | None, why_not_another: str) -> None:
    """Has one stage of a version run under today's settings, or none, and abandons any other."""
    if planned and planned.attempt and planned.attempt.is_running:
        stages.update(tx, planned.attempt.id, settings=planned.settings)
        return

    stages.abandon(tx, version.agent, why_not_another)
    if planned is None:
        return

    if planned.attempt:
        stages.resume(tx, planned.attempt, version, planned.settings)
    elif planned.kind is StageKind.REPLAY:
        tx.enqueue(Job.REPLAY, add(tx, version, planned).id)
    else:
        start_canary(tx, version, planned, _earlier_approver(tx, version))


def start_canary(tx: Transaction, version: AgentVersion, planned: PlannedStage, approved_by: str | None) -> None:
    """Stores a running canary, and audits that. The caller gives the version its status."""
    canary = add(tx, version, planned, approved_by)
    after = {"version": version.number, "stage": canary.id, "percent": planned.settings.percent}
    audit.record(tx, audit.SYSTEM, "start canary", f"Agent/{version.agent}", after=after)


def start_preview(tx: Transaction, version: AgentVersion, settings: StageSettings, after_runs: Sequence[str]) -> Stage:
    """Starts a replay from which nothing follows. It begins once some runs have passed."""
    current = versions.current_publication(tx, version.agent)
    replay = stages.add(
        tx,
        StageKind.REPLAY,
        version,
        settings,
        against=current.version,
        publication=current.id,
        preview=True,
        after_runs=after_runs,
    )
    tx.enqueue(Job.REPLAY, replay.id)
    return replay


def add(tx: Transaction, version: AgentVersion, planned: PlannedStage, approved_by: str | None = None) -> Stage:
    """Stores a stage that compares a version with the current one."""
    current = versions.current_publication(tx, version.agent)
    return stages.add(
        tx,
        planned.kind,
        version,
        planned.settings,
        against=current.version,
        publication=current.id,
        approved_by=approved_by,
    )


def _earlier_approver(tx: Transaction, version: AgentVersion) -> str | None:
    """Returns who approved an earlier canary of a version. That holds for one which a change of settings starts."""
    if not is_approved(tx, version):
        return None
    return stages.latest(tx, version)[StageKind.CANARY].approved_by


def _settings_by_kind(tx: Transaction, rollout: RolloutSpec) -> dict[StageKind, StageSettings]:
    # An apply refuses a Rollout whose Agent has no Guard.
    [(digest, stored_judge)] = tx.tuples(
        sa.select(guards.c.digest, guards.c.judge).where(guards.c.agent == rollout.target.name)
    )
    judge = ModelSpec.model_validate(stored_judge)
    criteria = contents.get(tx, GuardSpec, digest).criteria

    found = {}
    if rollout.replay:
        found[StageKind.REPLAY] = StageSettings(
            max_drop=rollout.replay.max_drop, limit=rollout.replay.max_inputs, judge=judge, criteria=criteria
        )
    if rollout.canary:
        found[StageKind.CANARY] = StageSettings(
            max_drop=rollout.canary.max_drop,
            limit=rollout.canary.max_scores,
            percent=rollout.canary.percent,
            max_hours=rollout.canary.max_hours,
            judge=judge,
            criteria=criteria,
        )
    return found
