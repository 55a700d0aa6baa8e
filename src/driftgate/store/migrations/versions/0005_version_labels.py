"""The version labels that a Guard has followed."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("guards", sa.Column("releases", sa.Text, nullable=False, server_default="{}"))
    op.add_column("baselines", sa.Column("label", sa.Text))
