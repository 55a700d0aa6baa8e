"""The stages of rollouts, and the inputs of replays."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "stages",
        sa.Column("position", _SERIAL, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot_digest", sa.Text, nullable=False),
        sa.Column("against", sa.Integer, nullable=False),
        sa.Column("publication", sa.BigInteger, nullable=False),
        sa.Column("preview", sa.Boolean, nullable=False),
        sa.Column("after_runs", sa.Text, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("failures_before", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("scored", sa.Integer, nullable=False),
        sa.Column("looks", sa.Text, nullable=False),
        sa.Column("cost", sa.Double),
        sa.Column("approved_by", sa.Text),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime),
        sa.PrimaryKeyConstraint("position", name="pk_stages"),
        sa.UniqueConstraint("id", name="uq_stages_id"),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_stages_agent", ondelete="CASCADE"),
    )
    op.create_index("ix_stages_agent_version", "stages", ["agent", "version"])

    is_under_way = sa.text("status = 'running' AND NOT preview")
    op.create_index(
        "one_running_stage", "stages", ["agent"], unique=True, sqlite_where=is_under_way, postgresql_where=is_under_way
    )

    op.create_table(
        "replay_inputs",
        sa.Column("id", _SERIAL, nullable=False),
        sa.Column("stage_id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("slices", sa.Text, nullable=False),
        sa.Column("current", sa.Text),
        sa.Column("candidate", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_replay_inputs"),
        sa.ForeignKeyConstraint(["stage_id"], ["stages.id"], name="fk_replay_inputs_stage_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_replay_inputs_agent_number",
            ondelete="CASCADE",
        ),
        sqlite_autoincrement=True,  # A late answer to an erased input must not find another input under its id.
    )
    op.create_index("ix_replay_inputs_stage_id", "replay_inputs", ["stage_id"])
    op.create_index("ix_replay_inputs_agent_number", "replay_inputs", ["agent", "number"])
