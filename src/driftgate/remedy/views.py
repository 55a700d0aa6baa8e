"""Refinements, bakeoffs, knowledge and nominations as the API shows them."""

from datetime import datetime
from enum import StrEnum

from driftgate.records import Record
from driftgate.text import p_is


class Progress(StrEnum):
    RUNNING = "running"
    DONE = "done"
    ERROR = "error"


class Answer(Record):
    """One arm on one input. `scores` has one for each judge, and is empty after an error. `cost` leaves them out."""

    input_id: int
    arm: int
    output: str | None = None
    error: str | None = None
    scores: list[float] = []
    reasons: list[str] = []
    cost: float | None = None
    seconds: float = 0


class Standing(Record):
    """`cost` is for one answer. `behind` and `p_value` compare the arm with the one that leads."""

    name: str
    mean: float
    by_judge: list[float]
    behind: float
    p_value: float | None
    cost: float | None
    median_seconds: float


class Tally(Record):
    """On the `inputs` that every arm completed. `judge_correlation` is the mean over pairs of judges."""

    inputs: int
    arms: list[Standing]
    winner: str | None
    judge_correlation: float | None
    judge_gap: float | None

    @property
    def verdict(self) -> str:
        leader, second = sorted(self.arms, key=lambda arm: arm.behind)[:2]
        p_value = max(arm.p_value or 0 for arm in self.arms)
        lead = f"by {second.behind:.1f} points on {self.inputs} inputs ({p_is(p_value)})"
        return (
            f"The winner is {self.winner}, {lead}."
            if self.winner
            else f"No winner: {leader.name} leads {lead}, which is within noise."
        )


class Bakeoff(Record):
    """`planned` and `done` count answers."""

    id: str
    agent: str
    refinement_id: str | None
    unattended: bool
    status: Progress
    arms: list[str]
    judges: list[str]
    planned: int
    done: int
    winner: str | None
    summary: Tally | None
    error: str | None
    created_by: str
    created_at: datetime


class Bout(Record):
    """One input, with each arm's answer."""

    input: str
    answers: list[Answer]


class Refinement(Record):
    """It refines `version`. `alert_id` is None when a member asked for it. `outcome` says what became of it."""

    id: str
    agent: str
    version: int
    alert_id: int | None
    status: Progress
    analysis: str | None
    instructions: str | None
    diff: str | None
    outcome: str | None
    bakeoff_id: str | None
    candidate: int | None
    created_by: str
    created_at: datetime


class Exemplar(Record):
    """An entry of the knowledge base."""

    execution_id: str
    input: str
    output: str
    score: float


class NominationStatus(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    DISMISSED = "dismissed"


class Nomination(Exemplar):
    id: int
    status: NominationStatus
    version: int | None
