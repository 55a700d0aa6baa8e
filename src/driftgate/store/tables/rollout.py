"""The tables of a Rollout's stages, and of the inputs of its replays."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Double, Index, Integer

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, of_execution, optional, part_of, primary_key, table


class StageRow(Row):
    """One replay or canary. `gate.stage_models.Stage` documents the fields."""

    position: Col[int] = primary_key(Serial)
    """Orders stages by when they started."""
    id: Col[str] = column(Text, unique=True)
    kind: Col[str] = column(Text)
    agent: Col[str] = column(Text, part_of("agents.name"))
    version: Col[int] = column(Integer)
    snapshot_digest: Col[str] = column(Text)
    against: Col[int] = column(Integer)
    publication: Col[int] = column(BigInteger)
    preview: Col[bool] = column(Boolean)
    after_runs: Col[list[str]] = column(Json)
    runner_id: Col[str | None] = optional(Text)
    """The one runner that may play a preview. It stays when that runner has gone."""
    settings: Col[Any] = column(Json)
    failures_before: Col[int] = column(Integer)
    status: Col[str] = column(Text)
    reason: Col[str | None] = optional(Text)
    scored: Col[int] = column(Integer)
    looks: Col[Any] = column(Json)
    cost: Col[float | None] = optional(Double)
    approved_by: Col[str | None] = optional(Text)
    created_at: Col[datetime] = column(Time)
    finished_at: Col[datetime | None] = optional(Time)


_IS_UNDER_WAY = sa.text("status = 'running' AND NOT preview")

stages = table(
    "stages",
    StageRow,
    Index(None, "agent", "version"),
    Index("one_running_stage", "agent", unique=True, sqlite_where=_IS_UNDER_WAY, postgresql_where=_IS_UNDER_WAY),
)


class ReplayInputRow(Row):
    """An execution that a replay runs again, with both versions' answers. The input's own text is not copied."""

    id: Col[int] = primary_key(Serial)
    """Orders the inputs as they were drawn."""
    stage_id: Col[str] = column(Text, part_of("stages.id"), index=True)
    agent: Col[str] = column(Text)
    number: Col[int] = column(BigInteger)
    slices: Col[dict[str, str]] = column(Json)
    """The execution's tags that the Guard watches."""
    current: Col[Any] = optional(Json)
    """The current version's `ArmAnswer`, once it has one."""
    candidate: Col[Any] = optional(Json)
    """The candidate's `ArmAnswer`, once it has one."""


replay_inputs = table(
    "replay_inputs",
    ReplayInputRow,
    of_execution(),
    Index(None, "agent", "number"),
    sqlite_autoincrement=True,
)
