"""A bakeoff and its results, as the API shows them. Costs are in US dollars, and None is an unknown cost."""

from datetime import datetime
from enum import StrEnum

from driftgate.records import Record
from driftgate.text import p_is


class JobStatus(StrEnum):
    RUNNING = "running"
    DONE = "done"
    ERROR = "error"


class Failure(StrEnum):
    """Why an answer has no scores."""

    ARM = "arm"
    """The arm's model or endpoint failed."""
    JUDGE = "judge"
    TOKEN_LIMIT = "tokenLimit"


class ArmAnswer(Record):
    """What one arm answered to one input."""

    input_id: int
    arm: int
    """The arm's index."""
    output: str | None = None
    error: str | None = None
    failure: Failure | None = None
    scores: list[float] = []
    """One for each judge. They are zeros if the arm misbehaved, and there are none after any other error."""
    reasons: list[str] = []
    cost: float | None = None
    """The cost of the arm's own model calls."""
    judge_cost: float | None = None
    seconds: float = 0


class ArmResult(Record):
    """How one arm did over all the inputs that count."""

    name: str
    mean: float
    by_judge: list[float]
    """The mean of each judge's scores."""
    behind: float
    """How many points its mean is below that of the leading arm."""
    p_value: float | None
    """Of the test against the leading arm. The leader itself has None."""
    cost: float | None
    """The mean cost of one answer."""
    median_seconds: float


class BakeoffSummary(Record):
    """The result of a bakeoff that has finished."""

    inputs: int
    """How many inputs count, which are those on which every arm has a score."""
    arms: list[ArmResult]
    winner: str | None
    judge_correlation: float | None
    """Pearson's correlation of two judges' scores, as a mean over all pairs of judges."""
    judge_gap: float | None
    """The mean absolute difference between two judges' scores of one answer."""

    @property
    def verdict(self) -> str:
        """Says in a sentence who won, or who leads without winning."""
        leader, second = sorted(self.arms, key=lambda arm: arm.behind)[:2]
        p_value = max(arm.p_value or 0 for arm in self.arms)
        lead = f"by {second.behind:.1f} points on {self.inputs} inputs ({p_is(p_value)})"

        if self.winner:
            return f"The winner is {self.winner}, {lead}."
        return f"No winner: {leader.name} leads {lead}, which is within noise."


class Costs(Record):
    """All that a bakeoff has spent, in US dollars, also on inputs that did not count. None is unknown."""

    arms: list[float | None]
    judges: float | None
    total: float | None


class ArmDefinition(Record):
    """The model and instructions of an arm, and how it differs from the current version."""

    name: str
    model: str | None = None
    instructions: str | None = None
    diff: str | None = None
    """From the current version's instructions to the arm's."""
    differs_in: list[str] = []
    """The Agent's fields, and the Tools, that differ from the current version's."""
    removed: bool = False
    """Whether erasure or retention has deleted the arm's snapshot."""


class Bakeoff(Record):
    """A comparison of several arms on the same inputs."""

    id: str
    agent: str
    version: int | None = None
    """The version that was current when it began."""
    refinement_id: str | None
    """This field, `unattended` and `candidate` are written by `remedy.bakeoffs`. This package only shows them."""
    unattended: bool
    """Whether it began with no member asking for it."""
    status: JobStatus
    arms: list[str]
    judges: list[str]
    planned: int
    """How many answers it needs: one from each arm to each input."""
    done: int
    """How many answers are stored."""
    winner: str | None
    summary: BakeoffSummary | None
    costs: Costs | None = None
    """None for a bakeoff from before costs were totalled."""
    candidate: int | None = None
    """The version that its winner became."""
    error: str | None
    created_by: str
    created_at: datetime


class InputResult(Record):
    """One input, with each arm's answer."""

    input: str
    answers: list[ArmAnswer]
