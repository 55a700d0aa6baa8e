"""A dry run and a preview are the real apply, taken back before it commits."""

from collections.abc import Sequence

from driftgate.access.roles import Member
from driftgate.apply.applying import apply
from driftgate.apply.outcome import Applied, Mode
from driftgate.gate import documents, measuring, runs, versions
from driftgate.gate.views import RunKind, RunStatus
from driftgate.manifests.documents import Document
from driftgate.store import contents
from driftgate.store.transaction import Transaction


def dry_run(tx: Transaction, member: Member, sent: Sequence[Document]) -> Applied:
    with tx.connection.begin_nested() as savepoint:
        applied = apply(tx, member, sent, mode=Mode.DRY_RUN)
        started = (run for gating in applied.agents for run in gating.runs if run.status is RunStatus.RUNNING)
        plans = [measuring.plan(tx, run.id) for run in started]
        savepoint.rollback()
    calls = sum(max(1, len(case.input)) + plan.spec.judges(case) for plan in plans for case, _ in plan.remaining)
    return applied.model_copy(update={"model_calls": calls})


def preview(tx: Transaction, member: Member, sent: Sequence[Document]) -> Applied:
    """Its runs read the results that the gate has kept, and add none to them."""
    with tx.connection.begin_nested() as savepoint:
        applied = apply(tx, member, sent, mode=Mode.PREVIEW)
        proposed = [versions.get(tx, gating.agent, gating.version) for gating in applied.agents]
        subjects = [(v, versions.snapshot_of(tx, v), documents.evals_of(tx, v.agent)) for v in proposed]
        savepoint.rollback()
    gatings = []
    for gating, (version, snapshot, evals) in zip(applied.agents, subjects, strict=True):
        for spec in (snapshot, *(eval.spec for eval in evals)):
            contents.put(tx, spec.plain())
        started = [runs.start(tx, RunKind.PREVIEW, version, eval, member.name) for eval in evals]
        current = versions.current(tx, gating.agent)
        gatings.append(gating.model_copy(update={"runs": started, "current_version": current and current.number}))
    return applied.model_copy(update={"agents": gatings})
