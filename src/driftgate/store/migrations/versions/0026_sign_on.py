"""Tokens that expire or are limited to Agents, and members who come from an OpenID Connect provider."""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("agents", sa.Text))
    op.add_column("tokens", sa.Column("not_after", sa.DateTime))
    op.add_column("spans", sa.Column("limited_to", sa.Text))
    op.add_column("audit", sa.Column("agent", sa.Text))

    op.add_column("members", sa.Column("identity", sa.Text))
    op.add_column("members", sa.Column("confirmed_until", sa.DateTime))
    op.create_index("ix_members_identity", "members", ["identity"], unique=True)
