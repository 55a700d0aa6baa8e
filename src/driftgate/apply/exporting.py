"""What is live, as manifests that apply unchanged."""

from driftgate.gate import documents, versions
from driftgate.manifests.documents import Document, Kind
from driftgate.store.transaction import Transaction


def export(tx: Transaction, kind: Kind, name: str | None = None, version: int | None = None) -> list[Document]:
    """Every document of the kind, or the one named. `version` picks one of an Agent's, in place of the current."""
    if kind is Kind.AGENT:
        return [doc for agent in ([name] if name else versions.agent_names(tx)) for doc in _agent(tx, agent, version)]
    return [documents.get(tx, kind, each) for each in ([name] if name else documents.names(tx, kind))]


def _agent(tx: Transaction, name: str, number: int | None) -> list[Document]:
    """Followed by each of its Tools that has since been applied in another form."""
    versions.require_agent(tx, name)
    version = versions.current(tx, name) if number is None else versions.get(tx, name, number)
    if version is None:
        return [documents.get(tx, Kind.AGENT, name)]
    snapshot = versions.snapshot_of(tx, version)
    tools = [Document(Kind.TOOL, tool, spec) for tool, spec in snapshot.tools.items()]
    return [Document(Kind.AGENT, name, snapshot.agent), *(t for t in tools if t != documents.find(tx, t.kind, t.name))]
