"""Runners, the turns that they play, and the runner of a preview."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.create_table(
        "runners",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("offers", sa.Text, nullable=False),
        sa.Column("preview", sa.Boolean, nullable=False),
        sa.Column("seen_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_runners"),
    )

    op.create_table(
        "runner_turns",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("runner_id", sa.Text, nullable=False),
        sa.Column("turn", sa.Text, nullable=False),
        sa.Column("reply", sa.Text),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_runner_turns"),
        sa.ForeignKeyConstraint(["runner_id"], ["runners.id"], name="fk_runner_turns_runner_id", ondelete="CASCADE"),
    )
    op.create_index("ix_runner_turns_runner_id", "runner_turns", ["runner_id"])

    op.add_column("runs", sa.Column("runner_id", sa.Text))
    op.add_column("stages", sa.Column("runner_id", sa.Text))
