"""The tables of the review queue, of labels on results, and of judge checks."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Boolean, Double, Index, Integer, UniqueConstraint

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, of_execution, optional, part_of, primary_key, table


class ResultLabelRow(Row):
    """A member's verdict on one trial of a run."""

    result_id: Col[int] = primary_key(Serial, part_of("results.id"))
    member: Col[str] = primary_key(Text)
    agent: Col[str] = column(Text, index=True)
    good: Col[bool] = column(Boolean)
    time: Col[datetime] = column(Time)


result_labels = table("result_labels", ResultLabelRow)


class ReviewOfferRow(Row):
    """An execution that the review queue drew for a member. `guard.labelling.sampling.Draw` documents the draw."""

    id: Col[int] = primary_key(Serial)
    agent: Col[str] = column(Text)
    number: Col[int] = column(BigInteger)
    member: Col[str] = column(Text)
    stratum: Col[str] = column(Text)
    among: Col[int] = column(Integer)
    pool: Col[int] = column(Integer)
    newest: Col[int] = column(BigInteger)
    chance: Col[float] = column(Double)
    skipped: Col[bool] = column(Boolean)


review_offers = table("review_offers", ReviewOfferRow, of_execution(), UniqueConstraint("agent", "number"))


class JudgeCheckRow(Row):
    position: Col[int] = primary_key(Serial)
    id: Col[str] = column(Text, unique=True)
    agent: Col[str] = column(Text, part_of("agents.name"), index=True)
    setup: Col[Any] = column(Json)
    """A `CheckSetup`."""
    left_out: Col[Any] = column(Json)
    """A `LeftOut`."""
    status: Col[str] = column(Text)
    stop_reason: Col[str | None] = optional(Text)
    created_by: Col[str] = column(Text)
    created_at: Col[datetime] = column(Time)
    finished_at: Col[datetime | None] = optional(Time)


judge_checks = table("judge_checks", JudgeCheckRow)


class JudgeCheckScoreRow(Row):
    """One judge's score of one labelled answer, which is either an execution or a result."""

    id: Col[int] = primary_key(Serial)
    check_id: Col[str] = column(Text, part_of("judge_checks.id"), index=True)
    judge: Col[int] = column(Integer)
    """Its place among the check's judges, from 0."""
    agent: Col[str] = column(Text)
    number: Col[int | None] = optional(BigInteger)
    result_id: Col[int | None] = optional(BigInteger, part_of("results.id"), index=True)
    good: Col[bool] = column(Boolean)
    """The label, as it was when the check began."""
    weight: Col[float | None] = optional(Double)
    """NULL for a label that did not come from the queue."""
    status: Col[str] = column(Text)
    score: Col[float | None] = optional(Double)
    tokens: Col[int | None] = optional(Integer)
    cost: Col[float | None] = optional(Double)
    reason: Col[str | None] = optional(Text)
    """The judge's reason, or what went wrong. It expires with the execution's text."""


judge_check_scores = table(
    "judge_check_scores",
    JudgeCheckScoreRow,
    of_execution(),
    Index(None, "agent", "number"),
    sqlite_autoincrement=True,
)
