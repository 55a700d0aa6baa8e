"""The tables of a canary's traffic: what is known of its ids, and the conversations that were drawn from it."""

from datetime import datetime

from sqlalchemy import BigInteger, Boolean, Double, Index, Integer

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, of_execution, optional, part_of, primary_key, table


class CanaryRow(Row):
    """What a worker keeps for a canary. The stage itself is in `stages`."""

    stage_id: Col[str] = primary_key(Text, part_of("stages.id"))
    service_user: Col[str | None] = optional(Text)
    """The fingerprint of the user who carries over half of a day's traffic, if one does."""
    service_conversation: Col[str | None] = optional(Text)
    scoring: Col[bool] = column(Boolean)
    """Whether it has a job."""
    pairs: Col[int] = column(Integer)
    """How many pairs have been drawn, which counts the erased ones too."""
    looked_at: Col[int] = column(Integer)
    """How many of them the last look at the scores covered."""
    failed_rounds: Col[int] = column(Integer)
    """The rounds in a row in which every call to the judge failed."""
    resume_at: Col[datetime | None] = optional(Time)
    """When the judge is next asked, after such a round."""


canaries = table("canaries", CanaryRow)


class CanaryScoreRow(Row):
    """The one turn by which a conversation counts in a canary. It holds none of the conversation's text."""

    id: Col[int] = primary_key(Serial)
    stage_id: Col[str] = column(Text, part_of("stages.id"), index=True)
    pair: Col[int] = column(Integer)
    """It shares this number with a conversation of the other version, which began at about the same time."""
    is_candidate: Col[bool] = column(Boolean)
    agent: Col[str] = column(Text)
    number: Col[int] = column(BigInteger)
    slices: Col[dict[str, str]] = column(Json)
    """The execution's tags that the Guard watches."""
    status: Col[str] = column(Text)
    """Its `DrawStatus`."""
    score: Col[float | None] = optional(Double)


canary_scores = table(
    "canary_scores", CanaryScoreRow, of_execution(), Index(None, "agent", "number"), sqlite_autoincrement=True
)
