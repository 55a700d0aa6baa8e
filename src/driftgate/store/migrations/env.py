"""Runs the migrations on the connection that the store hands over."""

from alembic import context

from driftgate.store.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    include_name=lambda name, kind, _parents: kind != "table" or name in metadata.tables,  # DBOS keeps its own.
    render_as_batch=True,
)
context.run_migrations()
