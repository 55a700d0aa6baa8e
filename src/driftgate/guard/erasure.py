"""Forgets a tag's value once the last execution that had it is erased, since it may name a person."""

from collections.abc import Iterable

from driftgate.alerts import inbox
from driftgate.detection.models import Slice
from driftgate.guard.drift_alerts import slice_name
from driftgate.guard.store import lock_guard, save_guard
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import tag_index

ERASED = "[erased]"


def forget_slices(tx: Transaction, agent: str, tags: Iterable[tuple[str, str]]) -> None:
    """Removes from the Agent's Guard and its alerts each of these tags that no execution has any more."""
    gone = [Slice(key, value) for key, value in tags if not tag_index.has(tx, agent, key, value)]
    if not gone:
        return

    for each in gone:
        wording = slice_name(each), slice_name(Slice(each.key, ERASED))
        inbox.rename_slice(tx, agent, {each.key: each.value}, {each.key: ERASED}, wording)

    guard = lock_guard(tx, agent)
    if guard and guard.loaded:
        for each in gone:
            guard.watch.forget_slice(*each)
        save_guard(tx, guard)
