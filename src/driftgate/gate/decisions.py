"""Reads from the audit log who published, overrode, discarded or superseded each version, or decided on a stage."""

from collections import defaultdict

from driftgate.access import audit
from driftgate.store.transaction import Transaction

_ACTIONS = ("publish", "override", "rollback", "discard", "supersede", "delete")
_STAGE_ACTIONS = ("approve canary", "skip replay", "skip canary", "stop replay", "stop canary")


def by_version(tx: Transaction, agent: str) -> dict[int, list[audit.AuditEntry]]:
    """Returns each version's entries, oldest first."""
    found: dict[int, list[audit.AuditEntry]] = defaultdict(list)
    for entry in audit.entries_about(tx, f"Agent/{agent}", _ACTIONS + _STAGE_ACTIONS):
        if entry.action == "delete":
            found.clear()  # Those were about an earlier Agent of the same name.
        else:
            number = entry.after.get("currentVersion") or entry.after["version"]
            found[number].append(entry)
    return dict(found)
