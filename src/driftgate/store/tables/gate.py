"""The tables of documents, versions and runs."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Boolean, Double, Index, Integer

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, optional, part_of, primary_key, table


class ContentRow(Row):
    """A spec or snapshot, stored once under its digest."""

    digest: Col[str] = primary_key(Text)
    body: Col[Any] = column(Json)


contents = table("contents", ContentRow)


class DocumentRow(Row):
    kind: Col[str] = primary_key(Text)
    name: Col[str] = primary_key(Text)
    digest: Col[str] = column(Text)
    """The digest of the spec as it is live."""
    target: Col[str | None] = optional(Text, index=True)
    """The Agent of an Eval or Guard."""
    established: Col[list[str] | None] = optional(Json)
    """The names of an Eval's cases that must reach the threshold by themselves."""
    curated_at: Col[datetime | None] = optional(Time)
    """When an Eval was created, or an admin last removed or edited one of its cases."""
    applied_at: Col[datetime] = column(Time)
    filed: Col[str | None] = optional(Text)
    """The digest of the last file that was applied. It differs from `digest` after a change on the server."""


documents = table("documents", DocumentRow)


class AgentRow(Row):
    name: Col[str] = primary_key(Text)
    holding: Col[bool] = column(Boolean)
    """True from a rollback until the next publish. Meanwhile a candidate that passes is held."""
    created_at: Col[datetime] = column(Time)


agents = table("agents", AgentRow)


class VersionRow(Row):
    agent: Col[str] = primary_key(Text, part_of("agents.name"))
    number: Col[int] = primary_key(Integer)
    status: Col[str] = column(Text)
    digest: Col[str] = column(Text)
    origin: Col[str] = column(Text)
    needs_person: Col[bool] = column(Boolean)
    """Whether it is held even if it passes."""
    created_by: Col[str] = column(Text)
    created_at: Col[datetime] = column(Time)


versions = table(
    "versions",
    VersionRow,
    Index(
        "one_current_version",
        "agent",
        unique=True,
        sqlite_where=sa.text("status = 'current'"),
        postgresql_where=sa.text("status = 'current'"),
    ),
)

IS_CURRENT = versions.c.status == sa.literal_column("'current'")
"""Selects current versions. The value is a literal so that a prepared query can use the partial index."""


class PublicationRow(Row):
    """One change of an Agent's current version, by a publish or a rollback."""

    id: Col[int] = primary_key(Serial)
    agent: Col[str] = column(Text, part_of("agents.name"))
    version: Col[int] = column(Integer)
    replaced: Col[int | None] = optional(Integer)
    """The version that was current until then, if any was."""
    cause: Col[str] = column(Text)
    time: Col[datetime] = column(Time)


publications = table(
    "publications",
    PublicationRow,
    Index(None, "agent", "id"),
)


class RunRow(Row):
    """One run of an Eval on a version. `gate.models.Run` documents the fields that the API shows."""

    position: Col[int] = primary_key(Serial)
    """Orders runs by when they started."""
    id: Col[str] = column(Text, unique=True)
    kind: Col[str] = column(Text)
    agent: Col[str] = column(Text)
    version: Col[int] = column(Integer)
    snapshot_digest: Col[str] = column(Text)
    eval: Col[str] = column(Text)
    eval_digest: Col[str] = column(Text)
    established: Col[list[str]] = column(Json)
    """The names of the cases that must reach the threshold by themselves."""
    trials: Col[int] = column(Integer)
    failures_before: Col[int] = column(Integer, server_default="0")
    confirming_trials: Col[int] = column(Integer, server_default="0")
    keeps: Col[bool] = column(Boolean)
    """Whether its results are cached. A candidate's are, until its content is published."""
    status: Col[str] = column(Text)
    planned: Col[int] = column(Integer)
    reused: Col[int] = column(Integer)
    done: Col[int] = column(Integer)
    summary: Col[Any] = optional(Json)
    cases: Col[Any] = optional(Json)
    groups: Col[Any] = optional(Json)
    confusion: Col[Any] = optional(Json)
    fail_fast: Col[bool] = column(Boolean, server_default=sa.false())
    """Whether it stops once it cannot pass. Only a preview does."""
    runner_id: Col[str | None] = optional(Text)
    """The one runner that may play a preview. It stays when that runner has gone."""
    created_by: Col[str] = column(Text)
    created_at: Col[datetime] = column(Time)
    finished_at: Col[datetime | None] = optional(Time)


runs = table(
    "runs",
    RunRow,
    Index(None, "agent", "version"),
)


class ResultRow(Row):
    """The result of one trial of one case."""

    id: Col[int] = primary_key(Serial)
    run_id: Col[str] = column(Text, part_of("runs.id"), index=True)
    """The run that made it. `run_results` has every run that uses it."""
    case: Col[str] = column(Text)
    trial: Col[int] = column(Integer)
    basis: Col[str] = column(Text)
    """A digest of what was asked and who judged. Results with the same basis can be compared across versions."""
    kept_as: Col[str | None] = optional(Text, unique=True)
    """Its key in the result cache, while it is cached."""
    outcome: Col[str] = column(Text)
    reason: Col[str] = column(Text)
    tokens: Col[int] = column(Integer)
    cost: Col[float | None] = optional(Double)
    seconds: Col[float] = column(Double)
    detail: Col[Any] = column(Json)


results = table("results", ResultRow)


class RunResultRow(Row):
    """Links a run to a result that it made or reused."""

    run_id: Col[str] = primary_key(Text, part_of("runs.id"))
    result_id: Col[int] = primary_key(Serial, part_of("results.id"))


run_results = table(
    "run_results",
    RunResultRow,
    Index(None, "result_id"),
)
