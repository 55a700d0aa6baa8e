"""A run keeps its groups and its confusion table, and may stop once it cannot pass."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column("runs", sa.Column("groups", sa.Text))
    op.add_column("runs", sa.Column("confusion", sa.Text))
    op.add_column("runs", sa.Column("fail_fast", sa.Boolean, nullable=False, server_default=sa.false()))
