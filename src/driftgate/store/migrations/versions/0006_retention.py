"""Executions whose text has expired."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("executions", sa.Column("expired", sa.Boolean, nullable=False, server_default=sa.false()))
    op.drop_index("ix_executions_agent_time_number", "executions")
    op.create_index("executions_in_time", "executions", ["agent", "time", "number", "expired"])
