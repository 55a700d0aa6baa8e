"""Keeps the images of each Eval's cases for as long as the Eval has those cases."""

from collections.abc import Mapping, Sequence, Set
from datetime import timedelta
from typing import Any

from driftgate.access.roles import Member, Permission
from driftgate.errors import BadInput, Problem
from driftgate.manifests.case_images import STORED, with_data_urls
from driftgate.manifests.documents import Document
from driftgate.manifests.evals import EvalSpec
from driftgate.shapes.images import Image
from driftgate.store import images
from driftgate.store.transaction import Transaction

_UPLOADS = "upload/"
_UPLOADS_KEPT = timedelta(days=1)  # A preview's run uses them too, and saves no Eval that would hold them.


def upload(tx: Transaction, member: Member, sent: Sequence[Image], digests: Sequence[str] = ()) -> list[str]:
    """Keeps images for an apply that is about to name them. Returns those of the `digests` that are not stored."""
    member.require(Permission.APPLY)
    images.put(tx, sent)

    wanted = {*digests, *(image.digest for image in sent)}
    hidden = hidden_from(tx, member, wanted, sent)
    missing = images.hold(tx, _uploads_of(member), wanted - hidden, tx.now + _UPLOADS_KEPT)
    return sorted(missing | hidden)


def hidden_from(tx: Transaction, member: Member, digests: Set[str], sent: Sequence[Image]) -> set[str]:
    """Returns the images that a limited token may not name, since it has neither sent them nor may read them.

    It is told that those are missing, so it does not learn whether another Agent has one.
    """
    agents = member.limits.agents
    if agents is None:
        return set()

    only_named = set(digests) - {image.digest for image in sent}
    return only_named - images.known_to(tx, agents, _uploads_of(member), only_named)


def _uploads_of(member: Member) -> str:
    """Names the holder of a token's uploads. Tokens with the same limit share one."""
    return f"{_UPLOADS}[{','.join(member.limits.agents or ())}]"


def keep(tx: Transaction, member: Member, changed: Mapping[int, Document]) -> None:
    """Holds the images of the Evals among some changed documents, and removes those that they no longer need.

    The documents come by their places in the apply. Raises BadInput if a case names an image that is not stored.
    """
    evals = {
        index: (document, document.spec) for index, document in changed.items() if isinstance(document.spec, EvalSpec)
    }
    if not evals:
        return

    for index, (_, spec) in evals.items():
        hidden = hidden_from(tx, member, _digests_of(spec), spec.images)
        if hidden:
            raise BadInput(problems=[_missing_image(spec, hidden, index)])

    released = _release(tx, [document for document, _ in evals.values()])
    images.put(tx, (image for _, spec in evals.values() for image in spec.images))

    for index, (document, spec) in evals.items():
        digests = _digests_of(spec)
        missing = images.hold(tx, str(document), digests)
        if missing:
            raise BadInput(problems=[_missing_image(spec, missing, index)])
        images.release_some(tx, _uploads_of(member), digests)

    images.remove_unused(tx, released)


def forget(tx: Transaction, document: Document) -> None:
    """Removes the images that only a deleted Eval used."""
    images.remove_unused(tx, _release(tx, [document]))


def _release(tx: Transaction, evals: Sequence[Document]) -> set[str]:
    """Ends the holds of Evals, and any that an unchanged apply of them has left. Returns the images that they held."""
    released = images.release(tx, [str(document) for document in evals])
    images.release_some(tx, _UPLOADS, released)
    return released


def inlined(tx: Transaction, case: Mapping[str, Any]) -> dict[str, Any]:
    """Returns a case, as a manifest spells it, with a data URL for each stored image."""
    digests = {image["source"].removeprefix(STORED) for image in case.get("images", ())}
    return with_data_urls(case, images.load(tx, digests))


def exported(tx: Transaction, document: Document) -> dict[str, Any]:
    """Returns a document as JSON that needs nothing from this server."""
    plain = document.plain()
    if isinstance(document.spec, EvalSpec):
        dataset = plain["spec"]["dataset"]
        dataset["cases"] = [inlined(tx, case) for case in dataset["cases"]]
    return plain


def _digests_of(spec: EvalSpec) -> set[str]:
    return {image.image_digest for case in spec.cases for image in case.images}


def _missing_image(spec: EvalSpec, missing: set[str], document: int) -> Problem:
    index = next(
        index for index, case in enumerate(spec.cases) if missing & {each.image_digest for each in case.images}
    )
    message = "names an image that this server does not have. Give its file or its data URL"
    return Problem(message, ("spec", "dataset", "cases", index, "images"), document)
