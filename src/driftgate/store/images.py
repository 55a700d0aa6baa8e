"""Stores each image once, notes what uses it, and removes it when nothing does.

A transaction that is about to use an image holds a share lock on its row, and removal passes over locked rows. So
neither loses to the other, and removal waits for nobody.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime

import sqlalchemy as sa

from driftgate.shapes.images import Image
from driftgate.store import row_filter, scrubbing
from driftgate.store.tables import execution_images, image_holds, images
from driftgate.store.transaction import Transaction

AT_A_TIME = 500

_IS_UNUSED = sa.and_(
    ~sa.exists().where(execution_images.c.digest == images.c.digest),
    ~sa.exists().where(image_holds.c.digest == images.c.digest),
)


def put(tx: Transaction, new: Iterable[Image]) -> None:
    """Stores those that are not there yet. The same transaction must link or hold them."""
    by_digest = {image.digest: image for image in new}
    for digest in sorted(by_digest.keys() - _locked(tx, by_digest)):
        image = by_digest[digest]
        row = {"digest": digest, "media_type": image.media_type, "data": image.data}
        tx.execute(tx.upsert(images).on_conflict_do_nothing(), row)


def load(tx: Transaction, digests: Collection[str]) -> list[Image]:
    """Returns those of the images that are stored."""
    rows = (row for part in _parts(digests) for row in tx.rows(images.select().where(images.c.digest.in_(part))))
    return [Image(row.digest, row.media_type, row.data) for row in rows]


def known_to(tx: Transaction, agents: Collection[str], holder: str, digests: Collection[str]) -> set[str]:
    """Returns those of the digests that the Agents' executions or Evals use, or that the holder has."""
    is_held = sa.exists().where(image_holds.c.digest == images.c.digest, image_holds.c.holder == holder)
    query = sa.select(images.c.digest).where(row_filter.is_image_visible(agents) | is_held)
    return {digest for part in _parts(digests) for digest in tx.values(query.where(images.c.digest.in_(part)))}


def link(tx: Transaction, agent: str, digests_by_number: Mapping[int, Collection[str]]) -> None:
    """Notes that executions use these images, as far as those are stored."""
    stored = _locked(tx, {digest for digests in digests_by_number.values() for digest in digests})
    rows = [
        {"agent": agent, "number": number, "digest": digest}
        for number, digests in digests_by_number.items()
        for digest in digests
        if digest in stored
    ]
    if rows:
        tx.execute(tx.upsert(execution_images).on_conflict_do_nothing(), rows)


def unlink(tx: Transaction, agent: str, numbers: Sequence[int]) -> set[str]:
    """Notes that executions no longer use any image, and returns those that they did."""
    theirs = execution_images.delete().where(execution_images.c.agent == agent, execution_images.c.number.in_(numbers))
    return set(tx.values(theirs.returning(execution_images.c.digest)))


def hold(tx: Transaction, holder: str, digests: Collection[str], until: datetime | None = None) -> set[str]:
    """Keeps images until they are released, or until a time. Returns the digests of those that are not stored."""
    stored = _locked(tx, digests)
    if stored:
        insert = tx.upsert(image_holds)
        renew = insert.on_conflict_do_update(index_elements=["holder", "digest"], set_={"until": insert.excluded.until})
        tx.execute(renew, [{"holder": holder, "digest": digest, "until": until} for digest in sorted(stored)])
    return set(digests) - stored


def release(tx: Transaction, holders: Collection[str]) -> set[str]:
    """Ends every hold of these holders, and returns the images that they held."""
    theirs = image_holds.delete().where(image_holds.c.holder.in_(holders))
    return set(tx.values(theirs.returning(image_holds.c.digest)))


def release_some(tx: Transaction, prefix: str, digests: Collection[str]) -> None:
    """Ends the holds on these images of each holder whose name begins with the prefix."""
    is_theirs = image_holds.c.holder.startswith(prefix, autoescape=True)
    for part in _parts(digests):
        tx.execute(image_holds.delete().where(is_theirs, image_holds.c.digest.in_(part)))


def remove_unused(tx: Transaction, digests: Collection[str]) -> None:
    """Deletes those of the images that no execution and no hold names."""
    for part in _parts(digests):
        unused = sa.select(images.c.digest).where(images.c.digest.in_(part), _IS_UNUSED)
        locked = tx.values(unused.with_for_update(skip_locked=True))

        # They are checked again, since a use may have committed just before the lock was taken.
        if locked and tx.execute(images.delete().where(images.c.digest.in_(locked), _IS_UNUSED)).rowcount:
            scrubbing.request(tx)


def unused(tx: Transaction, most: int | None = None) -> Sequence[str]:
    """Lists images that nothing uses, such as those of a deleted Agent."""
    return tx.values(sa.select(images.c.digest).where(_IS_UNUSED).limit(most))


def has_lapsed_holds(tx: Transaction) -> bool:
    return bool(tx.value(sa.select(sa.exists().where(image_holds.c.until < tx.now))))


def end_lapsed_holds(tx: Transaction) -> None:
    tx.execute(image_holds.delete().where(image_holds.c.until < tx.now))


def _locked(tx: Transaction, digests: Collection[str]) -> set[str]:
    """Returns those of the digests that are stored, and keeps them from being removed until the commit."""
    query = sa.select(images.c.digest).with_for_update(read=True, key_share=True)
    return {digest for part in _parts(digests) for digest in tx.values(query.where(images.c.digest.in_(part)))}


def _parts(digests: Collection[str]) -> Iterator[list[str]]:
    ordered = sorted(digests)
    for start in range(0, len(ordered), AT_A_TIME):
        yield ordered[start : start + AT_A_TIME]
