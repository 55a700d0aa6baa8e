"""The parts of an apply that concern Rollouts: what they need, and what they make an admin's in a Guard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from driftgate.apply.edits import Edit
from driftgate.errors import BadInput, FieldPath, Problem
from driftgate.evals import validation
from driftgate.gate import documents, publishing, versions
from driftgate.gate.models import AgentVersion
from driftgate.gate.privileged_changes import PrivilegedChange
from driftgate.guard import settings_changes
from driftgate.guard.store import has_same_scale, load_guard
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.documents import Kind
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.rollouts import RolloutSpec
from driftgate.rollout import canary_traffic, inputs
from driftgate.store.transaction import Transaction

USUAL_INPUTS = 50
"""About as many inputs as a replay needs to pass a candidate that is as good as the current version."""

USUAL_CONVERSATIONS = 60
"""About as many conversations of the candidate's own as a canary needs for that."""

_TARGET: FieldPath = ("spec", "target", "ref")


def mark_looser_guards(tx: Transaction, edits: Sequence[Edit]) -> list[Edit]:
    """Marks as weakening each change that loosens a Guard on which a Rollout depends. Call it before saving."""
    marked = []
    for edit in edits:
        old, new = edit.old, edit.document.spec
        if isinstance(old, GuardSpec) and isinstance(new, GuardSpec) and documents.rollout_of(tx, old.target.name):
            marked.append(replace(edit, grants=list(_loosenings(tx, old, new))))
        else:
            marked.append(edit)
    return marked


def require_workable(tx: Transaction, edit: Edit) -> None:
    """Refuses a Rollout that could not be carried out, and moving a Guard that one needs. Call it after saving."""
    spec = edit.document.spec
    if isinstance(edit.old, GuardSpec):
        _require_guard(tx, edit.old.target.name, edit.index)
    if not isinstance(spec, RolloutSpec):
        return

    agent = spec.target.name
    names = documents.names(tx, Kind.ROLLOUT, agent)
    if len(names) > 1:
        message = f"an Agent has one Rollout, but {' and '.join(names)} both target {agent}"
        raise BadInput(problems=[Problem(message, _TARGET, edit.index)])
    _require_guard(tx, agent, edit.index)

    version = versions.newest(tx, agent)
    if version:
        require_replayable(tx, version, edit.index)


def require_replayable(tx: Transaction, version: AgentVersion, index: int | None) -> None:
    """Refuses a version that its Rollout's replay could not call. `index` is the document to blame."""
    rollout = documents.rollout_of(tx, version.agent)
    if rollout is None or rollout.replay is None:
        return

    reason = validation.uncallable(version.agent, versions.snapshot_of(tx, version).agent)
    if reason:
        raise BadInput(problems=[Problem(f"the Rollout's replay has to call the Agent. {reason}", (), index)])


def activate(tx: Transaction, edit: Edit) -> list[str]:
    """Makes a changed Rollout or Guard count for a candidate that is under way, and returns notes for the member."""
    spec = edit.document.spec
    if isinstance(edit.old, RolloutSpec):
        publishing.reconsider(tx, edit.old.target.name)
    if isinstance(spec, GuardSpec | RolloutSpec) and documents.rollout_of(tx, spec.target.name):
        publishing.reconsider(tx, spec.target.name)

    if isinstance(spec, AgentSpec) and versions.pending(tx, edit.document.name):
        return list(_thin_traffic(tx, edit.document.name))
    if not isinstance(spec, RolloutSpec):
        return []
    return list(_notes(tx, spec))


def _notes(tx: Transaction, spec: RolloutSpec) -> Iterator[str]:
    agent = spec.target.name
    guard = load_guard(tx, agent)
    assert guard is not None

    if spec.replay:
        yield f"In each replay, {guard.judge} will read up to {spec.replay.max_inputs:,} of {agent}'s conversations."

        available = inputs.count_conversations(tx, agent)
        if available < USUAL_INPUTS:
            yield (
                f"A replay takes about {USUAL_INPUTS} production conversations to pass, and {agent} has {available}. "
                "Until it has more, a candidate is likely to be held."
            )

    yield from _thin_traffic(tx, agent)


def _thin_traffic(tx: Transaction, agent: str) -> Iterator[str]:
    """Warns if the Agent's traffic is too thin for its canary to reach a verdict."""
    rollout = documents.rollout_of(tx, agent)
    if rollout is None or rollout.canary is None:
        return

    expected = canary_traffic.expected_conversations(tx, agent, rollout.canary)
    if expected < USUAL_CONVERSATIONS:
        yield (
            f"A canary takes about {USUAL_CONVERSATIONS} conversations to pass, and at {rollout.canary.percent:g}% for "
            f"{rollout.canary.max_hours:g} hours, {agent}'s recent traffic would give it about {expected}. "
            "A candidate is likely to be held. Raise `percent` or `maxHours`."
        )


def _require_guard(tx: Transaction, agent: str, index: int) -> None:
    if documents.rollout_of(tx, agent) and not documents.names(tx, Kind.GUARD, agent):
        message = (
            f"the Rollout of {agent} is scored by the judge and criteria of its Guard, and it would have none. "
            "Add one, which may be paused"
        )
        raise BadInput(problems=[Problem(message, _TARGET, index)])


def _loosenings(tx: Transaction, old: GuardSpec, new: GuardSpec) -> Iterator[PrivilegedChange]:
    agent = old.target.name
    guard = load_guard(tx, agent)
    snapshot = versions.newest_snapshot(tx, agent)
    assert guard is not None

    if not has_same_scale(guard, new, new.judge_for(snapshot.agent.model if snapshot else None)):
        field = "judge" if new.criteria == old.criteria else "criteria"
        yield PrivilegedChange(f"changes the {field} that a Rollout depends on", (field,), weakens=True)
    if new.paused and not old.paused:
        yield PrivilegedChange("pauses a Guard that a Rollout depends on", ("paused",), weakens=True)
    for what in settings_changes.loosenings(old, new):
        yield PrivilegedChange(f"loosens a Guard that a Rollout depends on ({what})", (), weakens=True)
