"""Says how one version differs from another."""

from typing import Any

from driftgate.gate import versions
from driftgate.gate.views import Version
from driftgate.manifests.writing import to_yaml
from driftgate.store.transaction import Transaction
from driftgate.text import as_text, diff


def fields(tx: Transaction, version: Version) -> list[str]:
    """The fields and Tools that differ from its predecessor's. None do in a first version."""
    number = versions.predecessor(tx, version)
    return list(_differing(tx, version, number)[1]) if number else []


def diffs(tx: Transaction, version: Version, against: int | None) -> dict[str, str]:
    """For each field or Tool that differs. With nothing to compare `against`, all of them are new."""
    old, new = _differing(tx, version, against)
    return {name: diff(_written(old[name]), _written(new[name])) for name in new}


def _written(value: object) -> str:
    return "" if value is None else to_yaml(value) if isinstance(value, dict | list) else as_text(value)


def _differing(tx: Transaction, version: Version, against: int | None) -> tuple[dict[str, Any], dict[str, Any]]:
    def parts(number: int) -> dict[str, Any]:
        snapshot = versions.snapshot_at(tx, version.agent, number)
        return snapshot.agent.plain() | {f"Tool/{name}": tool.plain() for name, tool in snapshot.tools.items()}

    old, new = parts(against) if against else {}, parts(version.number)
    names = [name for name in new | old if old.get(name) != new.get(name)]
    return {name: old.get(name) for name in names}, {name: new.get(name) for name in names}
