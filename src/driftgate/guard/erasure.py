"""Forgets a tag's value once the last execution that had it is erased, since it may name a person."""

from collections.abc import Iterable

from driftgate.alerts import inbox
from driftgate.detection.models import Slice
from driftgate.guard.drift_alerts import slice_name
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import tag_index

ERASED = "[erased]"


def forget_slices(tx: Transaction, agent: str, tags: Iterable[tuple[str, str]]) -> None:
    """Removes from the alerts each of these tags that no execution has any more."""
    for gone in (Slice(key, value) for key, value in tags if not tag_index.has(tx, agent, key, value)):
        wording = slice_name(gone), slice_name(Slice(gone.key, ERASED))
        inbox.rename_slice(tx, agent, {gone.key: gone.value}, {gone.key: ERASED}, wording)
