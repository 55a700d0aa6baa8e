"""A Guard and its scores as the API shows them."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from driftgate.guard.baseline import Baseline
from driftgate.records import Record


class ScoreStatus(StrEnum):
    PENDING = "pending"
    SCORED = "scored"
    ERROR = "error"


class State(StrEnum):
    DRIFTING = "drifting"
    BLIND = "blind"
    COLLECTING = "collecting"
    HEALTHY = "healthy"
    UNGUARDED = "unguarded"


class Quality(Record):
    """`backlog` counts the executions that the Guard has yet to look at or to hear the judge on."""

    state: State
    detail: str
    score_count: int = 0
    error_count: int = 0
    baseline: Baseline | None = None
    week_mean: float | None = None
    judge: str | None = None
    spent_today: int = 0
    daily_budget: int | None = None
    backlog: int = 0


class ScoreView(Record):
    """With the status `error`, `reason` says what went wrong. `reply` is the judge's, as it came."""

    execution_id: str
    time: datetime
    version: int | None
    status: ScoreStatus
    score: float | None
    criteria: dict[str, float] | None
    drift: str | None
    reason: str | None
    reply: str | None


class TrendPoint(NamedTuple):
    time: datetime
    score: float
    version: int | None
    drift: str | None
