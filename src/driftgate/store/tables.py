"""Every table, in the order of the loop. A change here needs a migration."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Date, Double, Index, Integer, Table, UniqueConstraint

from driftgate.store.columns import Json, Serial, Text, Time

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _column(name: str, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, nullable=False, **options)


def _optional(name: str, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, nullable=True, **options)


def _key(name: str, *args: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, primary_key=True)


def _of_execution() -> sa.ForeignKeyConstraint:
    """Whatever is made from an execution's text goes when the execution does."""
    return sa.ForeignKeyConstraint(["agent", "number"], ["executions.agent", "executions.number"], ondelete="CASCADE")


def _part_of(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


# Access

members = Table(
    "members",
    metadata,
    _key("id", Serial),
    _column("name", Text, unique=True),
    _column("role", Text),
    _optional("email", Text),
    _column("created_at", Time),
)
tokens = Table(
    "tokens",
    metadata,
    _key("id", Text),
    _column("member", Text, _part_of("members.name"), index=True),
    _column("hash", Text, unique=True),
    _column("use", Text),
    _column("created_at", Time),
    _optional("expires_at", Time),
    _optional("revoked_at", Time),
)
audit = Table(
    "audit",
    metadata,
    _key("id", Serial),
    _column("time", Time),
    _column("member", Text),
    _column("action", Text),
    _column("subject", Text),
    _optional("before", Json),
    _optional("after", Json),
    _optional("reason", Text),
    _column("weakening", Boolean),
)
settings = Table("settings", metadata, _key("name", Text), _optional("value", Json))

# The gate

contents = Table("contents", metadata, _key("digest", Text), _column("body", Json))
documents = Table(
    "documents",
    metadata,
    _key("kind", Text),
    _key("name", Text),
    _column("digest", Text),
    _optional("target", Text, index=True),
    _optional("established", Json),
    _optional("curated_at", Time),
    _column("applied_at", Time),
)
agents = Table(
    "agents",
    metadata,
    _key("name", Text),
    _column("holding", Boolean),
    _column("created_at", Time),
)
versions = Table(
    "versions",
    metadata,
    _key("agent", Text, _part_of("agents.name")),
    _key("number", Integer),
    _column("status", Text),
    _column("digest", Text),
    _column("origin", Text),
    _column("needs_person", Boolean),
    _column("created_by", Text),
    _column("created_at", Time),
    Index(
        "one_current_version",
        "agent",
        unique=True,
        sqlite_where=sa.text("status = 'current'"),
        postgresql_where=sa.text("status = 'current'"),
    ),
)
publications = Table(
    "publications",
    metadata,
    _key("id", Serial),
    _column("agent", Text, _part_of("agents.name")),
    _column("version", Integer),
    _optional("replaced", Integer),
    _column("cause", Text),
    _column("time", Time),
    Index(None, "agent", "id"),
)
runs = Table(
    "runs",
    metadata,
    _key("position", Serial),
    _column("id", Text, unique=True),
    _column("kind", Text),
    _column("agent", Text),
    _column("version", Integer),
    _column("snapshot_digest", Text),
    _column("eval", Text),
    _column("eval_digest", Text),
    _column("established", Json),
    _column("trials", Integer),
    _column("keeps", Boolean),
    _column("status", Text),
    _column("planned", Integer),
    _column("reused", Integer),
    _column("done", Integer),
    _optional("summary", Json),
    _optional("cases", Json),
    _column("created_by", Text),
    _column("created_at", Time),
    _optional("finished_at", Time),
    Index(None, "agent", "version"),
)
results = Table(
    "results",
    metadata,
    _key("id", Serial),
    _column("run_id", Text, _part_of("runs.id"), index=True),
    _column("case", Text),
    _column("trial", Integer),
    _column("basis", Text),
    _optional("kept_as", Text, unique=True),
    _column("outcome", Text),
    _column("reason", Text),
    _column("tokens", Integer),
    _optional("cost", Double),
    _column("seconds", Double),
    _column("detail", Json),
)
run_results = Table(
    "run_results",
    metadata,
    _key("run_id", Text, _part_of("runs.id")),
    _key("result_id", Serial, _part_of("results.id")),
    Index(None, "result_id"),
)

# Traffic

execution_counts = Table(
    "execution_counts", metadata, _key("agent", Text, _part_of("agents.name")), _column("executions", BigInteger)
)
conversations = Table(
    "conversations",
    metadata,
    _key("id", Text),
    _column("agent", Text, _part_of("agents.name"), index=True),
    _column("version", Integer),
    _column("publication", BigInteger),
    _column("variables", Json),
    _optional("earlier", Json),
    _column("active_at", Time),
)
executions = Table(
    "executions",
    metadata,
    _key("agent", Text, _part_of("agents.name")),
    _key("number", BigInteger),
    _column("id", Text),
    _column("time", Time),
    _column("received_at", Time),
    _optional("version", Integer),
    _optional("label", Text),
    _column("on_current", Boolean),
    _column("served", Boolean),
    _optional("conversation_id", Text),
    _optional("model", Text),
    _optional("input_tokens", BigInteger),
    _optional("output_tokens", BigInteger),
    _optional("seconds", Double),
    _optional("output_chars", Integer),
    _optional("fault", Text),
    # The text comes last, so that SQLite reads the columns above without paging through it.
    _optional("error", Text),
    _column("input", Text),
    _optional("output", Text),
    _optional("steps", Json),
    _optional("context", Json),
    _optional("variables", Json),
    UniqueConstraint("agent", "id"),
    Index(None, "agent", "time", "number"),
    Index(
        "turns_of_conversation",
        "agent",
        "conversation_id",
        "number",
        sqlite_where=sa.text("conversation_id IS NOT NULL"),
        postgresql_where=sa.text("conversation_id IS NOT NULL"),
    ),
)
feedback = Table(
    "feedback",
    metadata,
    _key("id", Serial),
    _column("agent", Text),
    _column("number", BigInteger),
    _column("rating", Text),
    _optional("comment", Text),
    _column("member", Text),
    _column("time", Time),
    _optional("counts_before", BigInteger),
    _of_execution(),
    UniqueConstraint("agent", "number"),
    Index(None, "agent", "counts_before"),
)
approvals = Table(
    "approvals",
    metadata,
    _key("position", Serial),
    _column("id", Text, unique=True),
    _column("agent", Text),
    _column("version", Integer),
    _column("conversation_id", Text, _part_of("conversations.id"), index=True),
    _column("function", Text),
    _column("arguments", Json),
    _column("variables", Json),
    _column("status", Text, index=True),
    _optional("result", Text),
    _column("created_at", Time),
    _optional("decided_by", Text),
    _optional("decided_at", Time),
    _optional("finished_at", Time),
)

# The guard

guards = Table(
    "guards",
    metadata,
    _key("agent", Text, _part_of("agents.name")),
    _column("digest", Text),
    _column("judge", Json),
    _column("seed", BigInteger),
    _column("epoch", Integer),
    _column("cursor", BigInteger),
    _column("scoring", Boolean),
    _optional("blind", Text),
    _optional("unsent", Json),
    _column("passed_over", Json),
    _column("rhythm", Json),
    _column("watch", Json),
)
budgets = Table(
    "budgets", metadata, _key("agent", Text, _part_of("agents.name")), _key("day", Date), _column("spent", Integer)
)
scores = Table(
    "scores",
    metadata,
    _key("id", Serial),
    _column("agent", Text),
    _column("number", BigInteger),
    _column("epoch", Integer),
    _column("time", Time),
    _optional("version", Integer),
    _column("status", Text),
    _column("weight", Integer),
    _optional("fresh", Boolean, index=True),
    _optional("score", Double),
    _optional("drift", Text),
    _optional("criteria", Json),
    _optional("reason", Text),
    _optional("reply", Text),
    _of_execution(),
    UniqueConstraint("agent", "number"),
    Index(None, "agent", "status", "time"),
)
baselines = Table(
    "baselines",
    metadata,
    _key("id", Serial),
    _column("agent", Text, _part_of("agents.name"), index=True),
    _optional("version", Integer),
    _column("summary", Json),
    _column("origin", Text),
    _column("last_score", BigInteger),
    _column("time", Time),
)

labels = Table(
    "labels",
    metadata,
    _key("agent", Text),
    _key("number", BigInteger),
    _key("member", Text),
    _column("good", Boolean),
    _column("time", Time),
    _of_execution(),
)

# The remedy

refinements = Table(
    "refinements",
    metadata,
    _key("position", Serial),
    _column("id", Text, unique=True),
    _column("agent", Text, _part_of("agents.name"), index=True),
    _column("version", Integer),
    _optional("alert_id", BigInteger),
    _column("with_bakeoff", Boolean),
    _column("status", Text),
    _optional("read", Json),
    _optional("analysis", Text),
    _optional("instructions", Text),
    _optional("outcome", Text),
    _optional("candidate", Integer),
    _column("created_by", Text),
    _column("created_at", Time),
    _optional("finished_at", Time),
)
bakeoffs = Table(
    "bakeoffs",
    metadata,
    _key("position", Serial),
    _column("id", Text, unique=True),
    _column("agent", Text, _part_of("agents.name"), index=True),
    _optional("refinement_id", Text, _part_of("refinements.id"), index=True),
    _column("unattended", Boolean),
    _column("setup", Json),
    _column("status", Text),
    _column("planned", Integer),
    _optional("summary", Json),
    _optional("error", Text),
    _column("created_by", Text),
    _column("created_at", Time),
    _optional("finished_at", Time),
)
bakeoff_inputs = Table(
    "bakeoff_inputs",
    metadata,
    _key("id", Serial),
    _column("bakeoff_id", Text, _part_of("bakeoffs.id"), index=True),
    _column("agent", Text),
    _optional("number", BigInteger),
    _column("history", Json),
    _column("case", Json),
    _of_execution(),
    Index(None, "agent", "number"),
)
bakeoff_answers = Table(
    "bakeoff_answers",
    metadata,
    _key("input_id", Serial, _part_of("bakeoff_inputs.id")),
    _key("arm", Integer),
    _column("answer", Json),
)
knowledge = Table(
    "knowledge",
    metadata,
    _key("id", Serial),
    _column("agent", Text),
    _column("number", BigInteger),
    _column("digest", Text),
    _column("score", Double),
    _column("words", Text),
    _of_execution(),
    UniqueConstraint("agent", "digest"),
    Index(None, "agent", "number"),
)
nominations = Table(
    "nominations",
    metadata,
    _key("id", Serial),
    _column("agent", Text),
    _column("number", BigInteger),
    _column("digest", Text),
    _column("score", Double),
    _column("status", Text),
    _optional("version", Integer),
    _of_execution(),
    UniqueConstraint("agent", "digest"),
    Index(None, "agent", "number"),
)
added_cases = Table(
    "added_cases",
    metadata,
    _key("eval", Text),
    _key("case", Text),
    _column("agent", Text, _part_of("agents.name")),
    _column("number", BigInteger),
    _column("removed", Boolean),
    Index(None, "agent", "number"),
)

# Alerts and costs

alerts = Table(
    "alerts",
    metadata,
    _key("id", Serial),
    _optional("agent", Text),
    _column("kind", Text),
    _column("severity", Text),
    _column("title", Text),
    _column("text", Text),
    _column("facts", Json),
    _column("recipients", Json),
    _optional("once", Text, unique=True),
    _column("time", Time),
    _optional("acknowledged_by", Text),
    _optional("acknowledged_at", Time),
    Index(None, "agent", "id"),
    Index(None, "kind", "time"),
)
deliveries = Table(
    "deliveries",
    metadata,
    _key("id", Text),
    _optional("alert_id", Serial, _part_of("alerts.id"), index=True),
    _optional("approval_id", Text, _part_of("approvals.id"), index=True),
    _column("channel", Text),
    _column("address", Text),
    _column("payload", Json),
    _column("state", Text),
    _column("attempts", Integer),
    _optional("error", Text),
    _column("created_at", Time),
    _optional("delivered_at", Time),
)
model_calls = Table(
    "model_calls",
    metadata,
    _key("id", Serial),
    _column("time", Time),
    _column("agent", Text),
    _column("purpose", Text),
    _column("model", Text),
    _optional("input_tokens", BigInteger),
    _optional("output_tokens", BigInteger),
    _optional("cost", Double),
)
cost_days = Table(
    "cost_days",
    metadata,
    _key("day", Date),
    _key("agent", Text),
    _key("purpose", Text),
    _column("calls", BigInteger),
    _column("tokens", BigInteger),
    _column("reported_tokens", BigInteger),
    _column("unpriced_calls", BigInteger),
    _column("known_cost", Double),
)
