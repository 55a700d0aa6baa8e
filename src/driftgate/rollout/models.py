"""A replay's inputs with their answers, and the report of a stage."""

from enum import IntEnum

from driftgate.bakeoff.models import ArmAnswer, Failure
from driftgate.gate.stage_models import Stage
from driftgate.records import Record


class Side(IntEnum):
    """The two arms of a replay. Each name, in lower case, is the column that holds its answers."""

    CURRENT = 0
    CANDIDATE = 1

    @property
    def column(self) -> str:
        return self.name.lower()


class ReplayedInput(Record):
    """One input, once both versions have had their turn."""

    id: int
    number: int
    """The number of its execution."""
    slices: dict[str, str]
    current: ArmAnswer
    candidate: ArmAnswer

    @property
    def is_scored(self) -> bool:
        """Says whether both sides have a result that running it again should not change."""
        return bool(self.current.scores and self.candidate.scores)

    @property
    def judge_failed(self) -> bool:
        return Failure.JUDGE in (self.current.failure, self.candidate.failure)

    @property
    def loss(self) -> float:
        """Returns the points that the candidate lost on it. An error of its own loses them all."""
        before = score_of(self.current)
        if before is None or self.judge_failed:
            return 0
        return before - (score_of(self.candidate) or 0)


class ShownAnswer(Record):
    """What one version answered, and what the judge said of it."""

    output: str | None
    score: float | None
    reason: str | None
    error: str | None


class AnsweredInput(Record):
    """A production input with the candidate's answer."""

    execution: str
    """The id of the execution that the input is from."""
    input: str
    slices: dict[str, str]
    candidate: ShownAnswer


class Comparison(AnsweredInput):
    """One input of a replay, with both versions' answers side by side."""

    current: ShownAnswer


class StageReport(Record):
    stage: Stage
    notes: list[str] = []
    """What holds it up, or bears on how to read it."""
    worst_inputs: list[Comparison] = []
    """The inputs of a replay on which the candidate lost most."""
    lowest: list[AnsweredInput] = []
    """The candidate's turns in a canary that erred or scored lowest."""


def score_of(answer: ArmAnswer) -> float | None:
    """Returns the judge's score, or None for an answer that ended in any kind of error."""
    if answer.error is not None:
        return None
    return answer.scores[0]
