"""The file behind each document, each Guard's phase, and indexes that answer the pages without reading a table."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("documents", sa.Column("filed", sa.Text()))
    op.execute("UPDATE documents SET filed = digest")

    op.add_column("guards", sa.Column("phase", sa.Text(), nullable=False, server_default="collecting"))
    connection = op.get_bind()
    for agent, stored in connection.execute(sa.text("SELECT agent, watch FROM guards")).all():
        if (watch := json.loads(stored))["standard"]:
            phase = {"agent": agent, "phase": "drifting" if watch["drift"] else "healthy"}
            connection.execute(sa.text("UPDATE guards SET phase = :phase WHERE agent = :agent"), phase)

    op.drop_index("ix_scores_agent_status_time", "scores")
    op.create_index(
        "scores_in_time",
        "scores",
        ["agent", "status", "time", "epoch", "score", "weight", "version", "drift", "number"],
    )
    op.create_index("ix_alerts_acknowledged_at_severity_agent", "alerts", ["acknowledged_at", "severity", "agent"])
