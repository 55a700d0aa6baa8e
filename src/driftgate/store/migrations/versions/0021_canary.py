"""The count of each Agent's dropped tags."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("execution_counts", sa.Column("tags_dropped", sa.BigInteger, nullable=False, server_default="0"))
