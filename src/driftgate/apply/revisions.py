"""The revision of an external Agent's code is part of its version, though it is seldom in its file."""

from collections.abc import Sequence

from driftgate.gate import documents
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.documents import AnySpec, Document
from driftgate.store.transaction import Transaction


def carried_over(tx: Transaction, sent: Sequence[Document]) -> list[Document]:
    """An apply that names no revision keeps the last one."""

    def completed(document: Document) -> Document:
        if isinstance(spec := document.spec, AgentSpec) and spec.external and spec.revision is None:
            last = documents.find(tx, document.kind, document.name)
            if last and isinstance(last.spec, AgentSpec):
                return document.at_revision(last.spec.revision)
        return document

    return list(map(completed, sent))


def is_all_that_differs(old: AnySpec | None, new: AnySpec) -> bool:
    if not (isinstance(old, AgentSpec) and isinstance(new, AgentSpec)) or old.revision == new.revision:
        return False
    return old.model_copy(update={"revision": new.revision}).digest() == new.digest()
