"""What a judge check is asked, and what it reports."""

from datetime import datetime
from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from driftgate.guard.labelling.accuracy import Accuracy
from driftgate.guard.labelling.sampling import PASS_SCORE
from driftgate.manifests.fields import Body, Invalid, Spec, Words, repeated
from driftgate.manifests.guards import Criterion
from driftgate.manifests.models import ModelSpec
from driftgate.records import Record

MOST_JUDGES = 8
MOST_ANSWERS = 2000


class Rubric(Spec):
    name: Words = Field(max_length=100)
    criteria: tuple[Criterion, ...] | None = Field(None, min_length=1, max_length=20)
    """The Guard's when absent."""

    @model_validator(mode="after")
    def _distinct_criteria(self) -> Self:
        duplicate = repeated(criterion.name.casefold() for criterion in self.criteria or ())
        if duplicate:
            raise Invalid(f"two criteria are named {duplicate!r}", "criteria")
        return self


def rubric_of_text(name: str, text: str) -> dict[str, object]:
    """Returns the fields of a rubric that is written as prose, which becomes its one criterion."""
    return {"name": name, "criteria": [{"name": "quality", "description": text}]}


class CheckRequest(Body):
    """Each model is tried with each rubric. Either defaults to the Guard's."""

    models: list[ModelSpec] = Field(default=[], max_length=MOST_JUDGES)
    rubrics: list[Rubric] = Field(default=[], max_length=MOST_JUDGES)
    pass_score: float = Field(PASS_SCORE, gt=0, le=100)
    queue_only: bool = False
    """Leaves out the labels that did not come from the review queue."""


class Judge(Record):
    name: str
    model: ModelSpec
    criteria: tuple[Criterion, ...]


class CheckSetup(Record):
    judges: list[Judge]
    pass_score: float
    queue_only: bool


class LeftOut(Record):
    """Counts the answers that a check does not use."""

    disputed: int = 0
    without_text: int = 0
    skipped: int = 0
    over_limit: int = 0


class CheckStatus(StrEnum):
    RUNNING = "running"
    DONE = "done"
    ERROR = "error"


class Standing(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "unclear"


class Comparison(Record):
    """A judge against the first, on the answers where exactly one of the two agrees with the label."""

    wins: int
    losses: int
    standing: Standing

    def __str__(self) -> str:
        verdict = "no clear difference" if self.standing is Standing.UNCLEAR else self.standing
        return f"{verdict} (wins {self.wins}, loses {self.losses})"


class JudgeReport(Accuracy):
    name: str
    model: str
    criteria: tuple[Criterion, ...]
    unscored: int
    """The answers to which it gave no score. They are in none of its rates."""
    error: str | None
    """What went wrong with the first of those."""
    tokens: int
    cost: float | None
    against_first: Comparison | None


class Disagreement(Record):
    """An answer that a judge got wrong. It is an execution, or else a trial of a run."""

    judge: str
    good: bool
    score: float
    reason: str | None
    execution_id: str | None = None
    run_id: str | None = None
    case: str | None = None
    trial: int | None = None


class JudgeCheck(Record):
    id: str
    agent: str
    status: CheckStatus
    stop_reason: str | None
    pass_score: float
    judge_names: list[str]
    created_by: str
    created_at: datetime
    finished_at: datetime | None


class CheckReport(JudgeCheck):
    done: int
    planned: int
    """Calls: one for each judge and each answer."""
    good: int
    bad: int
    from_queue: int
    picked_freely: int
    notes: list[str]
    judges: list[JudgeReport]
    """Empty while it runs, and if it was stopped."""
