"""Tracks the revision of an external Agent's code, which is part of its version but is seldom in its file."""

from collections.abc import Sequence

from driftgate.gate import documents
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.documents import AnySpec, Document
from driftgate.store.transaction import Transaction


def carried_over(tx: Transaction, sent: Sequence[Document]) -> list[Document]:
    """Returns the documents with the last revision filled in wherever an external Agent names none."""
    return [_with_last_revision(tx, document) for document in sent]


def _with_last_revision(tx: Transaction, document: Document) -> Document:
    spec = document.spec
    if not isinstance(spec, AgentSpec) or not spec.external or spec.revision is not None:
        return document

    last = documents.find(tx, document.kind, document.name)
    if last and isinstance(last.spec, AgentSpec):
        return document.at_revision(last.spec.revision)
    return document


def is_all_that_differs(old: AnySpec | None, new: AnySpec) -> bool:
    """Says whether two specs are of an Agent and their versions differ in the revision alone."""
    if not (isinstance(old, AgentSpec) and isinstance(new, AgentSpec)) or old.revision == new.revision:
        return False
    return old.versioned().model_copy(update={"revision": new.revision}).digest() == new.versioned().digest()
