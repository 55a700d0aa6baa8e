"""An execution's failed calls, the slice of an alert or a score, and a Guard's checks with their failures."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("executions", sa.Column("failed_calls", sa.Integer, nullable=False, server_default="0"))
    op.add_column("scores", sa.Column("drawn_for", sa.BigInteger))
    op.add_column("alerts", sa.Column("slice", sa.Text))

    op.create_table(
        "guard_checks",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("cursor", sa.BigInteger, nullable=False),
        sa.Column("first_number", sa.BigInteger, nullable=False),
        sa.Column("added_after", sa.BigInteger, nullable=False),
        sa.Column("checked", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("failed", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("undecided", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("alerted_at", sa.DateTime),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_guard_checks_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("agent", "digest", name="pk_guard_checks"),
    )

    op.create_table(
        "check_failures",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_check_failures_agent_number",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("agent", "number", "digest", name="pk_check_failures"),
    )
    op.create_index("ix_check_failures_agent_digest_number", "check_failures", ["agent", "digest", "number"])
