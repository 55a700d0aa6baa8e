"""The tables of surveys, their groups of failures and the cases that they propose."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Double, Index, Integer, UniqueConstraint

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, of_execution, optional, part_of, primary_key, table


class SurveyRow(Row):
    position: Col[int] = primary_key(Serial)
    id: Col[str] = column(Text, unique=True)
    agent: Col[str] = column(Text, part_of("agents.name"), index=True)
    setup: Col[Any] = column(Json)
    """A `SurveySetup`."""
    status: Col[str] = column(Text)
    executions: Col[int | None] = optional(BigInteger)
    """How many executions its sample was drawn from, or NULL until it is drawn."""
    calls_made: Col[int] = column(Integer)
    costs: Col[Any] = optional(Json)
    """Its `SurveyCosts` so far."""
    changes: Col[Any] = optional(Json)
    """Each `LevelChange` that it found, once it has ended."""
    stop_reason: Col[str | None] = optional(Text)
    model_error: Col[str | None] = optional(Text)
    """Why the model gave no groups or criteria. It may quote what the model read."""
    erasures: Col[int] = column(Integer)
    """How often some of its executions lost their text. A reply that was asked for before then is not kept."""
    created_by: Col[str] = column(Text)
    created_at: Col[datetime] = column(Time)
    finished_at: Col[datetime | None] = optional(Time)


surveys = table("surveys", SurveyRow)


class FailureGroupRow(Row):
    id: Col[int] = primary_key(Serial)
    survey_id: Col[str] = column(Text, part_of("surveys.id"), index=True)
    name: Col[str | None] = optional(Text)
    """NULL once an execution that the model read has lost its text. So is the description."""
    description: Col[str | None] = optional(Text)


failure_groups = table("failure_groups", FailureGroupRow, sqlite_autoincrement=True)


class SurveyScoreRow(Row):
    """One execution of a survey's sample. Their ids are in random order, so the first few are a sample too."""

    id: Col[int] = primary_key(Serial)
    survey_id: Col[str] = column(Text, part_of("surveys.id"), index=True)
    agent: Col[str] = column(Text)
    number: Col[int] = column(BigInteger)
    time: Col[datetime] = column(Time)
    weight: Col[int] = column(Integer)
    """How many of the drawn executions it stands for: those of its conversation."""
    status: Col[str] = column(Text)
    score: Col[float | None] = optional(Double)
    criteria: Col[dict[str, float] | None] = optional(Json)
    reason: Col[str | None] = optional(Text)
    """The judge's reason or, with no score, what went wrong."""
    group_id: Col[int | None] = optional(BigInteger)
    times_read: Col[int] = column(Integer)
    """How often a model was shown it, to group it or to write a case's criteria."""


survey_scores = table(
    "survey_scores",
    SurveyScoreRow,
    of_execution(),
    Index(None, "agent", "number"),
    sqlite_autoincrement=True,
)


class ProposedCaseRow(Row):
    """An execution that could become a case. The case is made from the execution whenever it is read."""

    id: Col[int] = primary_key(Serial)
    survey_id: Col[str] = column(Text, part_of("surveys.id"), index=True)
    agent: Col[str] = column(Text)
    number: Col[int] = column(BigInteger)
    digest: Col[str] = column(Text)
    """The digest of its input, so that each input is proposed once."""
    score: Col[float] = column(Double)
    group_id: Col[int | None] = optional(BigInteger)
    criteria: Col[str | None] = optional(Text)
    """What a model wrote, if it did."""
    status: Col[str] = column(Text)


proposed_cases = table(
    "proposed_cases",
    ProposedCaseRow,
    of_execution(),
    UniqueConstraint("agent", "digest"),
    Index(None, "agent", "number"),
    sqlite_autoincrement=True,
)
