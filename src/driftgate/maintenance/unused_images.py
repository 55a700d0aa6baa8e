"""Removes the images that were left with no use: those of uploads that no apply named, and of traces that gave none."""

from driftgate.store import images
from driftgate.store.database import Store

SWEEP_EVERY_SECONDS = 300
BATCH_SIZE = 20


def sweep(store: Store) -> bool:
    """Removes a few, so that no lock is held for long. Returns whether there may be more."""
    with store.reading() as tx:
        has_lapsed_holds = images.has_lapsed_holds(tx)
        digests = images.unused(tx, BATCH_SIZE)
    if not (has_lapsed_holds or digests):
        return False

    with store.writing() as tx:
        images.end_lapsed_holds(tx)
        images.remove_unused(tx, digests)
    return True
