"""Holds the candidate of a canary whose hours have run out."""

from driftgate.gate import stage_endings, stages, versions
from driftgate.gate.stage_models import Stage, StageStatus
from driftgate.store.transaction import Transaction


def overdue(tx: Transaction) -> list[str]:
    """Lists the Agents whose canary has run out of hours."""
    return [stage.agent for stage in stages.running_canaries(tx) if _is_overdue(tx, stage)]


def expire(tx: Transaction, agent: str) -> None:
    versions.lock_gate(tx)
    stage = stages.running(tx, agent)
    if stage and _is_overdue(tx, stage):
        reason = f"its {stage.settings.max_hours:g} hours ran out after {stage.scored:,} scores"
        stage_endings.conclude(tx, stage.id, StageStatus.INCONCLUSIVE, reason)


def _is_overdue(tx: Transaction, stage: Stage) -> bool:
    return stage.deadline is not None and tx.now >= stage.deadline
