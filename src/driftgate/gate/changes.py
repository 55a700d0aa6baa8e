"""Says how one version differs from another."""

from typing import Any

from driftgate.gate import versions
from driftgate.gate.views import Version
from driftgate.manifests.writing import to_yaml
from driftgate.store.transaction import Transaction
from driftgate.text import diff


def fields(tx: Transaction, version: Version) -> list[str]:
    """The fields and Tools that differ from its predecessor's. None do in a first version."""
    number = versions.predecessor(tx, version)
    return list(_differing(tx, version, number)[1]) if number else []


def diff_of(tx: Transaction, version: Version, against: int | None) -> str:
    """With nothing to compare `against`, all of the version is new."""
    old, new = (
        {name: value for name, value in side.items() if value is not None} for side in _differing(tx, version, against)
    )
    return diff(to_yaml(old) if old else "", to_yaml(new) if new else "")


def _differing(tx: Transaction, version: Version, against: int | None) -> tuple[dict[str, Any], dict[str, Any]]:
    def parts(number: int) -> dict[str, Any]:
        snapshot = versions.snapshot_at(tx, version.agent, number)
        return snapshot.agent.plain() | {f"Tool/{name}": tool.plain() for name, tool in snapshot.tools.items()}

    old, new = parts(against) if against else {}, parts(version.number)
    names = [name for name in new | old if old.get(name) != new.get(name)]
    return {name: old.get(name) for name in names}, {name: new.get(name) for name in names}
