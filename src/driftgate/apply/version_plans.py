"""Works out what an apply asks of each Agent. An unchanged file undoes nothing."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from driftgate.apply import overwriting, revisions
from driftgate.apply.edits import Edit
from driftgate.gate import candidates, documents, superseding, versions
from driftgate.gate.models import AgentVersion, VersionOrigin
from driftgate.manifests import resolving
from driftgate.manifests.agents import AgentSpec, Snapshot
from driftgate.manifests.documents import Kind
from driftgate.manifests.tools import ToolSpec
from driftgate.store.transaction import Transaction


@dataclass(frozen=True)
class VersionPlan:
    """What an apply did about one Agent's versions."""

    agent: str
    edit: Edit | None
    """The edit of the Agent's document. It is None when only the Agent's Tools were sent."""
    version: AgentVersion | None
    """The version that the apply concerns, if any."""
    note: str | None = None
    is_live: bool = False
    """Whether the file has only caught up with what is already current."""


@dataclass(frozen=True)
class _AgentState:
    """An Agent's edit, and its versions before the apply adds one."""

    name: str
    edit: Edit | None
    pending: AgentVersion | None
    current: AgentVersion | None

    @property
    def pending_from_file(self) -> AgentVersion | None:
        if self.pending and self.pending.origin is VersionOrigin.APPLY:
            return self.pending
        return None


def plan_versions(tx: Transaction, edits: Sequence[Edit], member: str, origin: VersionOrigin) -> list[VersionPlan]:
    """Adds a version to each Agent that the documents change. Call it once they are saved."""
    agent_edits = {edit.document.name: edit for edit in edits if edit.document.kind is Kind.AGENT}
    tool_edits = {edit.document.name: edit for edit in edits if edit.document.kind is Kind.TOOL}
    tools = documents.tools(tx)
    changed_tools = {name: tools[name] for name, edit in tool_edits.items() if edit.is_change}

    names = list(agent_edits)
    if tool_edits:
        names += [name for name in versions.agent_names(tx) if name not in agent_edits]

    plans = []
    for name in names:
        edit = agent_edits.get(name)
        agent = _AgentState(name, edit, versions.pending(tx, name), versions.current(tx, name))
        described = _described_by(tx, edit, tools, changed_tools) if edit else None
        snapshot = _new_snapshot(tx, agent, described, changed_tools)

        if snapshot:
            plans.append(_change_to(tx, agent, snapshot, member, origin))
        elif edit and edit.start:
            plans.append(VersionPlan(name, edit, None))
        elif described:
            plans.append(_unchanged(agent, described))
        elif _is_pending_because_of(tx, agent, tool_edits.keys()):
            # A pipeline that is retried gets its verdict again.
            plans.append(VersionPlan(name, None, agent.pending))
    return plans


def _new_snapshot(
    tx: Transaction, agent: _AgentState, described: Snapshot | None, changed_tools: Mapping[str, ToolSpec]
) -> Snapshot | None:
    """Returns the content that the apply asks of an Agent, or None if it asks for no change."""
    edit = agent.edit
    start = edit.start if edit and edit.start else _base_for_tool_change(tx, agent.pending, agent.current)
    base = versions.snapshot_of(tx, start) if start else None

    if edit and described:
        if base and base.agent.external and revisions.is_all_that_differs(edit.old, described.agent):
            # New code goes under the instructions that are live, as a new Tool does.
            new_code = {"revision": described.agent.revision, "endpoint": described.agent.endpoint}
            spec = base.agent.model_copy(update=new_code)
            return resolving.snapshot(agent.name, spec, {**base.tools, **changed_tools}, None)
        if edit.is_change and not edit.changes_only_masking:
            return described

    if base and base.tools.keys() & changed_tools.keys():
        # The new Tool goes onto what is live, not onto a file that a rollback has left behind.
        return resolving.snapshot(agent.name, base.agent, {**base.tools, **changed_tools}, None)
    return None


def dropped_by_tool(tx: Transaction, tool: str) -> list[AgentVersion]:
    """Lists the pending versions that a change to the Tool would supersede without building on them."""
    dropped = []
    for version in versions.using_tool(tx, tool):
        pending = versions.pending(tx, version.agent)
        if pending and version.is_current and _base_for_tool_change(tx, pending, version) != pending:
            dropped.append(pending)
    return dropped


def _base_for_tool_change(
    tx: Transaction, pending: AgentVersion | None, current: AgentVersion | None
) -> AgentVersion | None:
    """Picks the version that a changed Tool is put into. An edit that failed on the server must not block it."""
    if pending is None or not pending.can_be_continued:
        return current
    if current and pending.origin is not VersionOrigin.APPLY and candidates.is_blocked(tx, pending):
        return current
    return pending


def _described_by(
    tx: Transaction, edit: Edit, tools: Mapping[str, ToolSpec], changed_tools: Mapping[str, ToolSpec]
) -> Snapshot:
    """Returns the snapshot that an Agent's document describes.

    An edit on a page keeps the Tools of the version that it was made from, so it changes only what was typed.
    """
    assert isinstance(edit.document.spec, AgentSpec)
    if edit.start:
        tools = {**tools, **versions.snapshot_of(tx, edit.start).tools, **changed_tools}
    return resolving.snapshot(edit.document.name, edit.document.spec, tools, edit.index)


def _change_to(
    tx: Transaction, agent: _AgentState, snapshot: Snapshot, member: str, origin: VersionOrigin
) -> VersionPlan:
    """Adds a version with this content, unless the current or the pending version already has it."""
    edit, pending, current = agent.edit, agent.pending, agent.current
    digest = snapshot.digest()

    if current and digest == current.digest:
        notes = [f"Version {current.number} is current, and the same."]
        if pending:
            notes.append(f"Version {pending.number} is superseded.")
            notes += superseding.supersede(tx, pending, snapshot, member)
        return VersionPlan(agent.name, edit, current, note=_joined(*notes), is_live=not pending)

    if pending and digest == pending.digest:
        return VersionPlan(agent.name, edit, pending)

    warnings: list[str | None] = []
    if origin is VersionOrigin.APPLY and current:
        warnings.append(_overwrite_warning(tx, edit, snapshot, pending, current))
        warnings += overwriting.tell_of_versions(tx, current, snapshot, member)

    added = superseding.add_version(tx, agent.name, snapshot, origin, member)
    return VersionPlan(agent.name, edit, added.version, note=_joined(added.note, *warnings))


def _joined(*notes: str | None) -> str | None:
    return " ".join(filter(None, notes)) or None


def _overwrite_warning(
    tx: Transaction, edit: Edit | None, snapshot: Snapshot, pending: AgentVersion | None, current: AgentVersion
) -> str | None:
    """Says what a file would overwrite of a current version that did not come from it."""
    live, new = versions.snapshot_of(tx, current).agent, snapshot.agent
    drops_example = current.origin is VersionOrigin.NOMINATION and not set(live.examples) <= set(new.examples)
    drops_fix = (
        current.origin in (VersionOrigin.REMEDY, VersionOrigin.BAKEOFF) and live.instructions != new.instructions
    )
    if drops_example or drops_fix:
        return f"Version {current.number} holds a {current.origin} that this file lacks, and overwrites once published."

    if pending or edit is None or not isinstance(edit.old, AgentSpec) or not isinstance(edit.document.spec, AgentSpec):
        return None
    if live != edit.old.versioned() and new == edit.document.spec.versioned():
        return f"The file was behind version {current.number}, which it overwrites once it is published."
    return None


def _unchanged(agent: _AgentState, described: Snapshot) -> VersionPlan:
    """Reports on an Agent whose file has not changed. It adds no version."""
    version = agent.pending_from_file or agent.current
    return VersionPlan(agent.name, agent.edit, version, note=_note_on_unchanged_file(agent, described.digest()))


def _note_on_unchanged_file(agent: _AgentState, digest: str) -> str | None:
    pending, current = agent.pending, agent.current
    if current and current.digest == digest and not agent.pending_from_file:
        return f"Version {current.number} is current."
    if any(version and version.digest == digest for version in (pending, current)):
        return None

    if current is None:
        return "Its version was discarded. Change the file to make a new one."
    return (
        f"The file is behind: version {current.number} is live, and stays so. "
        f"Export it with `driftgate get agent {agent.name} -o yaml`."
    )


def _is_pending_because_of(tx: Transaction, agent: _AgentState, tools: Collection[str]) -> bool:
    """Says whether a file made the pending version by changing one of these Tools."""
    if agent.pending_from_file is None or agent.current is None:
        return False

    live = versions.snapshot_of(tx, agent.current).tools
    pending = versions.snapshot_of(tx, agent.pending_from_file).tools
    return any(name in live and name in pending and live[name] != pending[name] for name in tools)
