"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "agents",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("holding", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_agents"),
    )
    op.create_table(
        "alerts",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("agent", sa.Text, nullable=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("severity", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("facts", sa.Text, nullable=False),
        sa.Column("recipients", sa.Text, nullable=False),
        sa.Column("once", sa.Text, nullable=True),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("acknowledged_by", sa.Text, nullable=True),
        sa.Column("acknowledged_at", sa.DateTime, nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_alerts"),
        sa.UniqueConstraint("once", name="uq_alerts_once"),
    )
    op.create_index("ix_alerts_agent_id", "alerts", ["agent", "id"])
    op.create_index("ix_alerts_kind_time", "alerts", ["kind", "time"])
    op.create_table(
        "audit",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("before", sa.Text, nullable=True),
        sa.Column("after", sa.Text, nullable=True),
        sa.Column("reason", sa.Text, nullable=True),
        sa.Column("weakening", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_audit"),
    )
    op.create_table(
        "contents",
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_contents"),
    )
    op.create_table(
        "cost_days",
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("calls", sa.BigInteger, nullable=False),
        sa.Column("tokens", sa.BigInteger, nullable=False),
        sa.Column("reported_tokens", sa.BigInteger, nullable=False),
        sa.Column("unpriced_calls", sa.BigInteger, nullable=False),
        sa.Column("known_cost", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("day", "agent", "purpose", name="pk_cost_days"),
    )
    op.create_table(
        "documents",
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("target", sa.Text, nullable=True),
        sa.Column("established", sa.Text, nullable=True),
        sa.Column("curated_at", sa.DateTime, nullable=True),
        sa.Column("applied_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("kind", "name", name="pk_documents"),
    )
    op.create_index("ix_documents_target", "documents", ["target"])
    op.create_table(
        "members",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("email", sa.Text, nullable=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_members"),
        sa.UniqueConstraint("name", name="uq_members_name"),
    )
    op.create_table(
        "model_calls",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("input_tokens", sa.BigInteger, nullable=True),
        sa.Column("output_tokens", sa.BigInteger, nullable=True),
        sa.Column("cost", sa.Double, nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_model_calls"),
    )
    op.create_table(
        "runs",
        sa.Column("position", SERIAL, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot_digest", sa.Text, nullable=False),
        sa.Column("eval", sa.Text, nullable=False),
        sa.Column("eval_digest", sa.Text, nullable=False),
        sa.Column("established", sa.Text, nullable=False),
        sa.Column("trials", sa.Integer, nullable=False),
        sa.Column("keeps", sa.Boolean, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("planned", sa.Integer, nullable=False),
        sa.Column("reused", sa.Integer, nullable=False),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("summary", sa.Text, nullable=True),
        sa.Column("cases", sa.Text, nullable=True),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime, nullable=True),
        sa.PrimaryKeyConstraint("position", name="pk_runs"),
        sa.UniqueConstraint("id", name="uq_runs_id"),
    )
    op.create_index("ix_runs_agent_version", "runs", ["agent", "version"])
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=True),
        sa.PrimaryKeyConstraint("name", name="pk_settings"),
    )
    op.create_table(
        "added_cases",
        sa.Column("eval", sa.Text, nullable=False),
        sa.Column("case", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_added_cases_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("eval", "case", name="pk_added_cases"),
    )
    op.create_index("ix_added_cases_agent_number", "added_cases", ["agent", "number"])
    op.create_table(
        "baselines",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("last_score", sa.BigInteger, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_baselines_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_baselines"),
    )
    op.create_index("ix_baselines_agent", "baselines", ["agent"])
    op.create_table(
        "budgets",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("spent", sa.Integer, nullable=False),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_budgets_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("agent", "day", name="pk_budgets"),
    )
    op.create_table(
        "conversations",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("publication", sa.BigInteger, nullable=False),
        sa.Column("variables", sa.Text, nullable=False),
        sa.Column("earlier", sa.Text, nullable=True),
        sa.Column("active_at", sa.DateTime, nullable=False),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_conversations_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_conversations"),
    )
    op.create_index("ix_conversations_agent", "conversations", ["agent"])
    op.create_table(
        "execution_counts",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("executions", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_execution_counts_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("agent", name="pk_execution_counts"),
    )
    op.create_table(
        "executions",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("received_at", sa.DateTime, nullable=False),
        sa.Column("version", sa.Integer, nullable=True),
        sa.Column("label", sa.Text, nullable=True),
        sa.Column("on_current", sa.Boolean, nullable=False),
        sa.Column("served", sa.Boolean, nullable=False),
        sa.Column("conversation_id", sa.Text, nullable=True),
        sa.Column("model", sa.Text, nullable=True),
        sa.Column("input_tokens", sa.BigInteger, nullable=True),
        sa.Column("output_tokens", sa.BigInteger, nullable=True),
        sa.Column("seconds", sa.Double, nullable=True),
        sa.Column("output_chars", sa.Integer, nullable=True),
        sa.Column("fault", sa.Text, nullable=True),
        sa.Column("error", sa.Text, nullable=True),
        sa.Column("input", sa.Text, nullable=False),
        sa.Column("output", sa.Text, nullable=True),
        sa.Column("steps", sa.Text, nullable=True),
        sa.Column("context", sa.Text, nullable=True),
        sa.Column("variables", sa.Text, nullable=True),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_executions_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("agent", "number", name="pk_executions"),
        sa.UniqueConstraint("agent", "id", name="uq_executions_agent_id"),
    )
    op.create_index("ix_executions_agent_time_number", "executions", ["agent", "time", "number"])
    op.create_index(
        "turns_of_conversation",
        "executions",
        ["agent", "conversation_id", "number"],
        sqlite_where=sa.text("conversation_id IS NOT NULL"),
        postgresql_where=sa.text("conversation_id IS NOT NULL"),
    )
    op.create_table(
        "guards",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("judge", sa.Text, nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("epoch", sa.Integer, nullable=False),
        sa.Column("cursor", sa.BigInteger, nullable=False),
        sa.Column("scoring", sa.Boolean, nullable=False),
        sa.Column("blind", sa.Text, nullable=True),
        sa.Column("unsent", sa.Text, nullable=True),
        sa.Column("passed_over", sa.Text, nullable=False),
        sa.Column("rhythm", sa.Text, nullable=False),
        sa.Column("watch", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_guards_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("agent", name="pk_guards"),
    )
    op.create_table(
        "publications",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("replaced", sa.Integer, nullable=True),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_publications_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_publications"),
    )
    op.create_index("ix_publications_agent_id", "publications", ["agent", "id"])
    op.create_table(
        "refinements",
        sa.Column("position", SERIAL, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("alert_id", sa.BigInteger, nullable=True),
        sa.Column("with_bakeoff", sa.Boolean, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("read", sa.Text, nullable=True),
        sa.Column("analysis", sa.Text, nullable=True),
        sa.Column("instructions", sa.Text, nullable=True),
        sa.Column("outcome", sa.Text, nullable=True),
        sa.Column("candidate", sa.Integer, nullable=True),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime, nullable=True),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_refinements_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("position", name="pk_refinements"),
        sa.UniqueConstraint("id", name="uq_refinements_id"),
    )
    op.create_index("ix_refinements_agent", "refinements", ["agent"])
    op.create_table(
        "results",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("run_id", sa.Text, nullable=False),
        sa.Column("case", sa.Text, nullable=False),
        sa.Column("trial", sa.Integer, nullable=False),
        sa.Column("basis", sa.Text, nullable=False),
        sa.Column("kept_as", sa.Text, nullable=True),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("tokens", sa.Integer, nullable=False),
        sa.Column("cost", sa.Double, nullable=True),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="fk_results_run_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_results"),
        sa.UniqueConstraint("kept_as", name="uq_results_kept_as"),
    )
    op.create_index("ix_results_run_id", "results", ["run_id"])
    op.create_table(
        "tokens",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("use", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=True),
        sa.Column("revoked_at", sa.DateTime, nullable=True),
        sa.ForeignKeyConstraint(["member"], ["members.name"], name="fk_tokens_member", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_tokens"),
        sa.UniqueConstraint("hash", name="uq_tokens_hash"),
    )
    op.create_index("ix_tokens_member", "tokens", ["member"])
    op.create_table(
        "versions",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("needs_person", sa.Boolean, nullable=False),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_versions_agent", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("agent", "number", name="pk_versions"),
    )
    op.create_index(
        "one_current_version",
        "versions",
        ["agent"],
        unique=True,
        sqlite_where=sa.text("status = 'current'"),
        postgresql_where=sa.text("status = 'current'"),
    )
    op.create_table(
        "approvals",
        sa.Column("position", SERIAL, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("conversation_id", sa.Text, nullable=False),
        sa.Column("function", sa.Text, nullable=False),
        sa.Column("arguments", sa.Text, nullable=False),
        sa.Column("variables", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("result", sa.Text, nullable=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("decided_by", sa.Text, nullable=True),
        sa.Column("decided_at", sa.DateTime, nullable=True),
        sa.Column("finished_at", sa.DateTime, nullable=True),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], name="fk_approvals_conversation_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("position", name="pk_approvals"),
        sa.UniqueConstraint("id", name="uq_approvals_id"),
    )
    op.create_index("ix_approvals_conversation_id", "approvals", ["conversation_id"])
    op.create_index("ix_approvals_status", "approvals", ["status"])
    op.create_table(
        "bakeoffs",
        sa.Column("position", SERIAL, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("refinement_id", sa.Text, nullable=True),
        sa.Column("unattended", sa.Boolean, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("planned", sa.Integer, nullable=False),
        sa.Column("summary", sa.Text, nullable=True),
        sa.Column("error", sa.Text, nullable=True),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime, nullable=True),
        sa.ForeignKeyConstraint(["agent"], ["agents.name"], name="fk_bakeoffs_agent", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["refinement_id"], ["refinements.id"], name="fk_bakeoffs_refinement_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("position", name="pk_bakeoffs"),
        sa.UniqueConstraint("id", name="uq_bakeoffs_id"),
    )
    op.create_index("ix_bakeoffs_agent", "bakeoffs", ["agent"])
    op.create_index("ix_bakeoffs_refinement_id", "bakeoffs", ["refinement_id"])
    op.create_table(
        "feedback",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("rating", sa.Text, nullable=False),
        sa.Column("comment", sa.Text, nullable=True),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("counts_before", sa.BigInteger, nullable=True),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_feedback_agent_number",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_feedback"),
        sa.UniqueConstraint("agent", "number", name="uq_feedback_agent_number"),
    )
    op.create_index("ix_feedback_agent_counts_before", "feedback", ["agent", "counts_before"])
    op.create_table(
        "knowledge",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("words", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_knowledge_agent_number",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_knowledge"),
        sa.UniqueConstraint("agent", "digest", name="uq_knowledge_agent_digest"),
    )
    op.create_index("ix_knowledge_agent_number", "knowledge", ["agent", "number"])
    op.create_table(
        "labels",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("good", sa.Boolean, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_labels_agent_number",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("agent", "number", "member", name="pk_labels"),
    )
    op.create_table(
        "nominations",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=True),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_nominations_agent_number",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_nominations"),
        sa.UniqueConstraint("agent", "digest", name="uq_nominations_agent_digest"),
    )
    op.create_index("ix_nominations_agent_number", "nominations", ["agent", "number"])
    op.create_table(
        "run_results",
        sa.Column("run_id", sa.Text, nullable=False),
        sa.Column("result_id", SERIAL, nullable=False),
        sa.ForeignKeyConstraint(["result_id"], ["results.id"], name="fk_run_results_result_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="fk_run_results_run_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("run_id", "result_id", name="pk_run_results"),
    )
    op.create_index("ix_run_results_result_id", "run_results", ["result_id"])
    op.create_table(
        "scores",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("epoch", sa.Integer, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("version", sa.Integer, nullable=True),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("weight", sa.Integer, nullable=False),
        sa.Column("fresh", sa.Boolean, nullable=True),
        sa.Column("score", sa.Double, nullable=True),
        sa.Column("drift", sa.Text, nullable=True),
        sa.Column("criteria", sa.Text, nullable=True),
        sa.Column("reason", sa.Text, nullable=True),
        sa.Column("reply", sa.Text, nullable=True),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_scores_agent_number",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_scores"),
        sa.UniqueConstraint("agent", "number", name="uq_scores_agent_number"),
    )
    op.create_index("ix_scores_agent_status_time", "scores", ["agent", "status", "time"])
    op.create_index("ix_scores_fresh", "scores", ["fresh"])
    op.create_table(
        "bakeoff_inputs",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("bakeoff_id", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=True),
        sa.Column("history", sa.Text, nullable=False),
        sa.Column("case", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["agent", "number"],
            ["executions.agent", "executions.number"],
            name="fk_bakeoff_inputs_agent_number",
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["bakeoff_id"], ["bakeoffs.id"], name="fk_bakeoff_inputs_bakeoff_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_bakeoff_inputs"),
    )
    op.create_index("ix_bakeoff_inputs_agent_number", "bakeoff_inputs", ["agent", "number"])
    op.create_index("ix_bakeoff_inputs_bakeoff_id", "bakeoff_inputs", ["bakeoff_id"])
    op.create_table(
        "deliveries",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("alert_id", SERIAL, nullable=True),
        sa.Column("approval_id", sa.Text, nullable=True),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("payload", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("error", sa.Text, nullable=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("delivered_at", sa.DateTime, nullable=True),
        sa.ForeignKeyConstraint(["alert_id"], ["alerts.id"], name="fk_deliveries_alert_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["approval_id"], ["approvals.id"], name="fk_deliveries_approval_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_deliveries"),
    )
    op.create_index("ix_deliveries_alert_id", "deliveries", ["alert_id"])
    op.create_index("ix_deliveries_approval_id", "deliveries", ["approval_id"])
    op.create_table(
        "bakeoff_answers",
        sa.Column("input_id", SERIAL, nullable=False),
        sa.Column("arm", sa.Integer, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["input_id"], ["bakeoff_inputs.id"], name="fk_bakeoff_answers_input_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("input_id", "arm", name="pk_bakeoff_answers"),
    )
