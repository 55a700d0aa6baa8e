"""A canary's executions and scores, and the count of each Agent's dropped tags."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("execution_counts", sa.Column("tags_dropped", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("executions", sa.Column("on_canary", sa.Boolean, nullable=False, server_default=sa.false()))

    op.create_table(
        "canaries",
        sa.Column("stage_id", sa.Text, nullable=False),
        sa.Column("service_user", sa.Text),
        sa.Column("service_conversation", sa.Text),
        sa.Column("scoring", sa.Boolean, nullable=False),
        sa.Column("pairs", sa.Integer, nullable=False),
        sa.Column("looked_at", sa.Integer, nullable=False),
        sa.Column("failed_rounds", sa.Integer, nullable=False),
        sa.Column("resume_at", sa.DateTime),
        sa.PrimaryKeyConstraint("stage_id", name="pk_canaries"),
        sa.ForeignKeyConstraint(["stage_id"], ["stages.id"], name="fk_canaries_stage_id", ondelete="CASCADE"),
    )

    op.create_table(
        "canary_scores",
        sa.Column("id", Serial, nullable=False),
        sa.Column("stage_id", sa.Text, nullable=False),
        sa.Column("pair", sa.Integer, nullable=False),
        sa.Column("is_candidate", sa.Boolean, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("slices", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("score", sa.Double),
        sa.PrimaryKeyConstraint("id", name="pk_canary_scores"),
        sa.ForeignKeyConstraint(["stage_id"], ["stages.id"], name="fk_canary_scores_stage_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_canary_scores_agent_number",
            ondelete="CASCADE",
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_canary_scores_stage_id", "canary_scores", ["stage_id"])
    op.create_index("ix_canary_scores_agent_number", "canary_scores", ["agent", "number"])
