"""Gathers what the gate, the traffic and the guard know of an Agent."""

from driftgate.access.roles import Member, Permission
from driftgate.apply import page_edits
from driftgate.evals import validation
from driftgate.gate import candidates, documents, publishing, versions
from driftgate.guard import proposals
from driftgate.guard.models import GuardProposal
from driftgate.guard.reports.quality import quality
from driftgate.manifests.documents import Kind
from driftgate.manifests.guards import GuardSpec
from driftgate.store.transaction import Transaction
from driftgate.traces import outcomes
from driftgate.traffic import executions
from driftgate.web.models import AgentView


def describe(tx: Transaction, member: Member, name: str) -> AgentView:
    """Returns an Agent's view. An application's token gets only its current version and its count of executions."""
    member.require(Permission.READ_CURRENT)
    versions.require_agent(tx, name)

    history = versions.history(tx, name)
    current = versions.current_among(history)
    pending = versions.pending_among(history)

    view = AgentView(
        name=name,
        current_version=current.number if current else None,
        execution_count=executions.count(tx, name),
        versions=[current] if current else [],
    )
    if not member.may(Permission.VIEW):
        return view

    newest = versions.snapshot_of(tx, pending or current or history[0]).agent
    return view.model_copy(
        update={
            "versions": history,
            "holding": publishing.is_holding(tx, name),
            "callable": validation.uncallable(name, newest) is None,
            "external": newest.external,
            "evals": documents.names(tx, Kind.EVAL, name),
            "rollout": next(iter(documents.names(tx, Kind.ROLLOUT, name)), None),
            "current": current and candidates.gate_status(tx, name, current.number),
            "pending": pending and candidates.gate_status(tx, name, pending.number),
            "quality": quality(tx, name),
            "trace_gaps": outcomes.gaps(tx, member, name),
        }
    )


def propose_guard(tx: Transaction, name: str, executions_a_day: float | None = None) -> GuardProposal:
    """Proposes settings for the Agent's Guard, or for the one that it would get."""
    spec = page_edits.guard_of(tx, name).spec
    assert isinstance(spec, GuardSpec)
    return proposals.propose(tx, spec, executions_a_day)


def describe_all(tx: Transaction, member: Member) -> list[AgentView]:
    member.require(Permission.VIEW)
    return [describe(tx, member, name) for name in versions.agent_names(tx)]
