"""The result of one trial of one case."""

from enum import StrEnum

from driftgate.llm.messages import Message
from driftgate.records import Record


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERRORED = "errored"


class CheckResult(Record):
    check: str
    """The check as a report shows it, such as `contains: refund`."""
    fault: str | None = None
    """Why it did not hold, or None if it did."""
    errored: bool = False
    """It could not tell, for the reason in `fault`."""


class TrialDetail(Record):
    transcript: list[Message]
    checks: list[CheckResult]
    context: list[str] = []
    """The passages that the application retrieved, and those that the case gives."""
    judge_reason: str | None = None
    judge_reply: str | None = None


class TrialResult(Record):
    """`seconds` is the Agent's time, without the judge's. `cost` is in US dollars, and None when unknown."""

    case: str
    trial: int
    outcome: Outcome
    reason: str = ""
    tokens: int = 0
    cost: float | None = None
    seconds: float = 0
    detail: TrialDetail | None = None
