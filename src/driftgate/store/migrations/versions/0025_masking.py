"""Makes the key from which the placeholders of masked values are derived.

An approval gets a place for its encrypted arguments, and an alert one for its masked tag.
"""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    settings = sa.table("settings", sa.column("name", sa.Text), sa.column("value", sa.JSON))
    op.execute(settings.insert().values(name="maskingKey", value=secrets.token_hex(32)))

    op.add_column("approvals", sa.Column("sealed", sa.Text))
    op.add_column("alerts", sa.Column("masked_slice", sa.Text))
