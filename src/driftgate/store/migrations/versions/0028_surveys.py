"""Surveys, with their scores, their groups of failures and the cases that they propose."""

import sqlalchemy as sa
from alembic import op

revision = "0028"
down_revision = "0027"

Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "surveys",
        sa.Column("position", Serial, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("executions", sa.BigInteger),
        sa.Column("calls_made", sa.Integer, nullable=False),
        sa.Column("costs", sa.Text),
        sa.Column("changes", sa.Text),
        sa.Column("stop_reason", sa.Text),
        sa.Column("model_error", sa.Text),
        sa.Column("erasures", sa.Integer, nullable=False),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime),
        sa.PrimaryKeyConstraint("position", name="pk_surveys"),
        sa.UniqueConstraint("id", name="uq_surveys_id"),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_surveys_agent", ondelete="CASCADE"),
    )
    op.create_index("ix_surveys_agent", "surveys", ["agent"])

    _create_part_of_survey("failure_groups", sa.Column("name", sa.Text), sa.Column("description", sa.Text))

    _create_table_of_executions(
        "survey_scores",
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("weight", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("score", sa.Double),
        sa.Column("criteria", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("group_id", sa.BigInteger),
        sa.Column("times_read", sa.Integer, nullable=False),
    )

    _create_table_of_executions(
        "proposed_cases",
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("group_id", sa.BigInteger),
        sa.Column("criteria", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.UniqueConstraint("agent", "digest", name="uq_proposed_cases_agent_digest"),
    )


def _create_part_of_survey(name: str, *items: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("id", Serial, nullable=False),
        sa.Column("survey_id", sa.Text, nullable=False),
        *items,
        sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
        sa.ForeignKeyConstraint(["survey_id"], ["surveys.id"], name=f"fk_{name}_survey_id", ondelete="CASCADE"),
        sqlite_autoincrement=True,
    )
    op.create_index(f"ix_{name}_survey_id", name, ["survey_id"])


def _create_table_of_executions(name: str, *items: sa.schema.SchemaItem) -> None:
    """Creates a part of a survey whose rows each name an execution, and go when it does."""
    _create_part_of_survey(
        name,
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        *items,
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name=f"fk_{name}_agent_number",
            ondelete="CASCADE",
        ),
    )
    op.create_index(f"ix_{name}_agent_number", name, ["agent", "number"])
