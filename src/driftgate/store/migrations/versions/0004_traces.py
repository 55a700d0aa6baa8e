"""Staging for traces, and executions that are incomplete, provisional or withdrawn."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

# The link alone is deleted when an execution is replaced, and then the spans must stay.
FORGET_SPANS = (
    "DELETE FROM spans WHERE trace_id = old.trace_id "
    "AND NOT EXISTS (SELECT 1 FROM executions WHERE agent = old.agent AND number = old.number);"
)


def upgrade() -> None:
    op.add_column("execution_counts", sa.Column("withdrawn", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("executions", sa.Column("incomplete", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("executions", sa.Column("provisional", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "spans",
        sa.Column("trace_id", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("received_at", sa.DateTime, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("trace_id", "digest", name="pk_spans"),
    )
    op.create_table(
        "trace_visits",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("trace_id", sa.Text, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_trace_visits"),
    )
    op.create_index("ix_trace_visits_trace_id", "trace_visits", ["trace_id"])
    op.create_index("ix_trace_visits_due_at", "trace_visits", ["due_at"])
    op.create_table(
        "trace_executions",
        sa.Column("trace_id", sa.Text, nullable=False),
        sa.Column("span_id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("provisional", sa.Boolean, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("details", sa.Text, nullable=False),
        sa.Column("opinion", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_trace_executions_agent_number",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("trace_id", "span_id", name="pk_trace_executions"),
    )
    op.create_index("ix_trace_executions_agent_number", "trace_executions", ["agent", "number"])

    trigger = "CREATE TRIGGER forget_spans AFTER DELETE ON trace_executions FOR EACH ROW"
    if op.get_bind().dialect.name == "postgresql":
        body = f"BEGIN {FORGET_SPANS} RETURN NULL; END"
        op.execute(f"CREATE FUNCTION forget_spans() RETURNS trigger LANGUAGE plpgsql AS $$ {body} $$")
        op.execute(f"{trigger} EXECUTE FUNCTION forget_spans()")
    else:
        op.execute(f"{trigger} BEGIN {FORGET_SPANS} END")
