"""Exports what is live, as manifests that apply unchanged."""

from typing import Any

from driftgate.gate import case_images, documents, masking, versions
from driftgate.manifests.documents import Document, Kind
from driftgate.store.transaction import Transaction


def export(tx: Transaction, kind: Kind, name: str | None = None, version: int | None = None) -> list[Document]:
    """Returns every document of the kind, or the one named. `version` picks an Agent's, in place of the current."""
    if kind is not Kind.AGENT:
        names = [name] if name else documents.names(tx, kind)
        return [documents.get(tx, kind, each) for each in names]

    agents = [name] if name else versions.agent_names(tx)
    return [document for agent in agents for document in _agent(tx, agent, version)]


def as_manifests(
    tx: Transaction, kind: Kind, name: str | None = None, version: int | None = None
) -> list[dict[str, Any]]:
    """Returns what `export` does as JSON, with the images of cases inline."""
    return [case_images.exported(tx, document) for document in export(tx, kind, name, version)]


def _agent(tx: Transaction, name: str, number: int | None) -> list[Document]:
    """Returns an Agent, followed by each of its Tools that has since been applied in another form."""
    versions.require_agent(tx, name)
    version = versions.current(tx, name) if number is None else versions.get(tx, name, number)
    if version is None:
        return [documents.get(tx, Kind.AGENT, name)]

    snapshot = versions.snapshot_of(tx, version)
    tools = [Document(Kind.TOOL, tool, spec) for tool, spec in snapshot.tools.items()]
    outdated = [tool for tool in tools if tool != documents.find(tx, Kind.TOOL, tool.name)]
    return [masking.document_with_settings(tx, name, snapshot.agent), *outdated]
