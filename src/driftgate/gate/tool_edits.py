"""Reverts a Tool's edit when the only version that had it is dropped, so that it cannot return unasked."""

from driftgate.access import audit
from driftgate.gate import documents, versions
from driftgate.gate.models import AgentVersion
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.documents import Document, Kind
from driftgate.manifests.tools import ToolSpec
from driftgate.store.transaction import Transaction
from driftgate.text import counted


def revert(tx: Transaction, dropped: AgentVersion, member: str, successor: Snapshot | None = None) -> list[str]:
    """Reverts a dropped version's Tool edits, and returns what to tell the member who dropped it.

    Call it once the version is no longer pending. An edit stays unless any `successor` has the Tool as it is live.
    """
    current = versions.current(tx, dropped.agent)
    if current is None:
        return []

    live = versions.snapshot_of(tx, current).tools
    stored = documents.tools(tx)

    notes = []
    for name, edited in versions.snapshot_of(tx, dropped).tools.items():
        is_the_latest_edit = name in live and live[name] != edited and stored.get(name) == edited
        if not is_the_latest_edit:
            continue
        if successor and successor.tools.get(name) != live[name]:
            continue

        others = _agents_with(tx, name, edited)
        if others:
            notes.append(f"Tool/{name} keeps its edit, which is in use by {counted(len(others), 'other Agent')}.")
            continue

        documents.save(tx, Document(Kind.TOOL, name, live[name]))
        before, after = edited.plain(), live[name].plain()
        reason = f"Version {dropped.number} of {dropped.agent}, which had this edit, was dropped."
        audit.record(tx, member, "restore", f"Tool/{name}", before=before, after=after, reason=reason)
        notes.append(f"Tool/{name} is back as it is in version {current.number}.")
    return notes


def _agents_with(tx: Transaction, name: str, spec: ToolSpec) -> list[str]:
    users = versions.using_tool(tx, name)
    return sorted({user.agent for user in users if versions.snapshot_of(tx, user).tools[name] == spec})
