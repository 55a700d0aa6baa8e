"""Images with what uses each, and what the Responses API wants back of each execution in later turns."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column("executions", sa.Column("native", sa.Text))

    op.create_table(
        "images",
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("media_type", sa.Text, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_images"),
    )

    op.create_table(
        "execution_images",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("agent", "number", "digest", name="pk_execution_images"),
        sa.ForeignKeyConstraint(["digest"], ["images.digest"], name="fk_execution_images_digest"),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_execution_images_agent_number",
            ondelete="CASCADE",
        ),
    )
    op.create_index("ix_execution_images_digest", "execution_images", ["digest"])

    op.create_table(
        "image_holds",
        sa.Column("holder", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("until", sa.DateTime),
        sa.PrimaryKeyConstraint("holder", "digest", name="pk_image_holds"),
        sa.ForeignKeyConstraint(["digest"], ["images.digest"], name="fk_image_holds_digest"),
    )
    op.create_index("ix_image_holds_digest", "image_holds", ["digest"])
