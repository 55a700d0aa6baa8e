"""Labels on the results of runs, the draws of the review queue, and judge checks."""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "result_labels",
        sa.Column("result_id", _SERIAL, nullable=False),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("good", sa.Boolean, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("result_id", "member", name="pk_result_labels"),
        _part_of("result_labels", ["result_id"], ["results.id"]),
    )
    op.create_index("ix_result_labels_agent", "result_labels", ["agent"])

    op.create_table(
        "review_offers",
        sa.Column("id", _SERIAL, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("stratum", sa.Text, nullable=False),
        sa.Column("among", sa.Integer, nullable=False),
        sa.Column("pool", sa.Integer, nullable=False),
        sa.Column("newest", sa.BigInteger, nullable=False),
        sa.Column("chance", sa.Double, nullable=False),
        sa.Column("skipped", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_review_offers"),
        sa.UniqueConstraint("agent", "number", name="uq_review_offers_agent_number"),
        _part_of("review_offers", ["agent", "number"], ["executions.agent", "executions.number"]),
    )

    op.create_table(
        "judge_checks",
        sa.Column("position", _SERIAL, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("left_out", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("stop_reason", sa.Text),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime),
        sa.PrimaryKeyConstraint("position", name="pk_judge_checks"),
        sa.UniqueConstraint("id", name="uq_judge_checks_id"),
        _part_of("judge_checks", ["agent"], ["agents.name"]),
    )
    op.create_index("ix_judge_checks_agent", "judge_checks", ["agent"])

    op.create_table(
        "judge_check_scores",
        sa.Column("id", _SERIAL, nullable=False),
        sa.Column("check_id", sa.Text, nullable=False),
        sa.Column("judge", sa.Integer, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger),
        sa.Column("result_id", sa.BigInteger),
        sa.Column("good", sa.Boolean, nullable=False),
        sa.Column("weight", sa.Double),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("score", sa.Double),
        sa.Column("tokens", sa.Integer),
        sa.Column("cost", sa.Double),
        sa.Column("reason", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_judge_check_scores"),
        _part_of("judge_check_scores", ["check_id"], ["judge_checks.id"]),
        _part_of("judge_check_scores", ["result_id"], ["results.id"]),
        _part_of("judge_check_scores", ["agent", "number"], ["executions.agent", "executions.number"]),
        sqlite_autoincrement=True,
    )
    for columns in (["check_id"], ["result_id"], ["agent", "number"]):
        op.create_index(f"ix_judge_check_scores_{'_'.join(columns)}", "judge_check_scores", columns)


def _part_of(table: str, columns: list[str], owner: list[str]) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(columns, owner, name=f"fk_{table}_{'_'.join(columns)}", ondelete="CASCADE")
