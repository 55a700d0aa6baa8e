"""Runs the migrations on the connection that the store hands over."""

from alembic import context

from driftgate.store.tables import metadata


def _is_declared(name: str | None, kind: str, _parents: object) -> bool:
    """DBOS keeps its own tables, and the full-text index differs too much between the databases to be declared."""
    return name in metadata.tables if kind == "table" else name != "knowledge_search"


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    include_name=_is_declared,
    render_as_batch=True,
)
context.run_migrations()
