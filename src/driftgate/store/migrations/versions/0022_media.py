"""What the Responses API wants back of each execution in later turns."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column("executions", sa.Column("native", sa.Text))
