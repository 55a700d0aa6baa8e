"""Says what each arm of a bakeoff is, and how it differs from the current version."""

import sqlalchemy as sa

from driftgate.bakeoff.models import ArmDefinition
from driftgate.bakeoff.store import get_bakeoff, get_setup
from driftgate.gate import version_diffs, versions
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.models import ModelSpec, model_of
from driftgate.store import contents, tables
from driftgate.store.transaction import Transaction
from driftgate.text import as_text, diff

VARIED_FIELDS = ("instructions", "model")
"""What a member can give an arm. It takes all else from a version."""


def definitions(tx: Transaction, id: str) -> list[ArmDefinition]:
    """Describes a bakeoff's arms, in their order. One whose snapshot has been deleted is `removed`."""
    current = versions.current(tx, get_bakeoff(tx, id).agent)
    current_snapshot = versions.snapshot_of(tx, current) if current else None

    found = []
    for name, snapshot in snapshots(tx, id).items():
        if snapshot is None:
            found.append(ArmDefinition(name=name, removed=True))
        else:
            found.append(define(name, snapshot, current_snapshot))
    return found


def snapshots(tx: Transaction, id: str) -> dict[str, Snapshot | None]:
    """Returns each arm's snapshot by its name, or None for one that erasure or retention has deleted."""
    digests = get_setup(tx, id).arms

    # `contents.get` answers from a cache, which outlives a deleted row.
    stored = tables.contents.c.digest
    kept = set(tx.values(sa.select(stored).where(stored.in_(digests.values()))))
    return {name: contents.get(tx, Snapshot, digest) if digest in kept else None for name, digest in digests.items()}


def define(name: str, snapshot: Snapshot, current: Snapshot | None) -> ArmDefinition:
    """Describes a snapshot against that of the current version, if there is one."""
    agent = snapshot.agent
    definition = ArmDefinition(name=name, model=_with_settings(agent.model), instructions=agent.instructions)
    if current is None:
        return definition

    changed = diff(current.agent.instructions or "", agent.instructions or "")
    return definition.model_copy(update={"diff": changed or None, "differs_in": differences(current, snapshot)})


def differences(old: Snapshot, new: Snapshot) -> list[str]:
    """Names the Agent's fields, and the Tools, in which two snapshots differ."""
    before = version_diffs.parts(old)
    after = version_diffs.parts(new)
    return [name for name in after | before if before.get(name) != after.get(name)]


def _with_settings(model: ModelSpec | None) -> str | None:
    if model is None:
        return None

    named = model_of(str(model))
    settings = [f"{name} {as_text(value)}" for name, value in model.plain().items() if name not in named]
    return ", ".join([str(model), *settings])
