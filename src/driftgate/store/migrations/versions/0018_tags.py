"""The tags, end user and environment of each execution, whether it was cut off, and the index of tags."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("executions", sa.Column("production", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("executions", sa.Column("cut_off", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("executions", sa.Column("environment", sa.Text))
    op.add_column("executions", sa.Column("user", sa.Text))
    op.add_column("executions", sa.Column("tags", sa.Text))
    op.add_column("executions", sa.Column("tags_dropped", sa.Integer, nullable=False, server_default="0"))

    for column in ("user", "environment"):
        is_set = sa.text(f'"{column}" IS NOT NULL')
        columns = ["agent", column, "time", "number"]
        op.create_index(f"executions_of_{column}", "executions", columns, sqlite_where=is_set, postgresql_where=is_set)

    op.create_table(
        "execution_tags",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("agent", "name", "value", "time", "number", name="pk_execution_tags"),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_execution_tags_agent", ondelete="CASCADE"),
        sqlite_with_rowid=False,
    )
