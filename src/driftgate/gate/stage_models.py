"""The values of a Rollout's stages. A stage compares a candidate with the current version, on production traffic."""

from datetime import datetime, timedelta
from enum import StrEnum

from pydantic import Field

from driftgate.manifests.guards import Criterion
from driftgate.manifests.models import ModelSpec
from driftgate.records import Record
from driftgate.text import counted


class StageKind(StrEnum):
    REPLAY = "replay"
    CANARY = "canary"


class StageStatus(StrEnum):
    RUNNING = "running"
    PASSED = "passed"
    FAILED = "failed"
    INCONCLUSIVE = "inconclusive"
    """Its inputs, scores or hours ran out before it had a verdict."""
    ERROR = "error"
    """The token limit or a fault of the server broke it off."""
    STOPPED = "stopped"
    """A member stopped it."""
    SKIPPED = "skipped"
    """An owner or admin let the candidate go on without it."""
    ABANDONED = "abandoned"
    """Its verdict ceased to matter, as when its candidate was superseded."""


class StageSettings(Record):
    """What a stage takes from the Rollout and from the Guard."""

    max_drop: float
    limit: int
    """A replay's `maxInputs`, or a canary's `maxScores`."""
    percent: float | None = None
    """Only a canary has it."""
    max_hours: float | None = None
    """Only a canary has it."""
    judge: ModelSpec
    criteria: tuple[Criterion, ...]

    def has_scale_of(self, other: "StageSettings") -> bool:
        """Says whether scores under both settings can be compared."""
        return (self.judge, self.criteria) == (other.judge, other.criteria)


class Look(Record):
    """The candidate's mean score less the current version's, in points, at one time."""

    pairs: int
    """How many pairs of scores it rests on."""
    difference: float
    low: float
    """The stage passes when this end of the interval is above `-maxDrop`."""
    high: float


class Stage(Record):
    """One replay or canary."""

    id: str
    kind: StageKind
    agent: str
    version: int
    """The number of the candidate."""
    snapshot_digest: str
    against: int
    """The number of the version that it is compared with, which was current."""
    publication: int
    """The id of the publish or rollback that made that version current. The verdict holds until the next one."""
    preview: bool
    """Whether it measures what an apply would make. Nothing follows from it then."""
    after_runs: list[str] = Field(default=[], exclude=True)
    """The ids of the runs that must pass before a preview begins."""
    settings: StageSettings
    failures_before: int
    """The earlier stages of its kind that did not pass, since the last publish. Each halves its chance of luck."""
    status: StageStatus
    reason: str | None
    """Why it ended, to follow the word "because". It never quotes a conversation."""
    scored: int
    """How much of `settings.limit` it has used."""
    looks: list[Look]
    """The difference as it stood at each look, oldest first."""
    cost: float | None
    """In US dollars. None if some call has no known price."""
    approved_by: str | None
    """The owner or admin who let a candidate that was waiting for a person into this canary."""
    created_at: datetime
    finished_at: datetime | None

    @property
    def is_running(self) -> bool:
        return self.status is StageStatus.RUNNING

    @property
    def is_cleared(self) -> bool:
        """Says whether the candidate may go on."""
        return self.status in (StageStatus.PASSED, StageStatus.SKIPPED)

    @property
    def has_room(self) -> bool:
        """Says whether it ended without a verdict before it had used up its limit."""
        if self.status is StageStatus.INCONCLUSIVE:
            return self.scored < self.settings.limit
        return self.status is StageStatus.ERROR

    @property
    def deadline(self) -> datetime | None:
        """Returns when a canary's hours run out."""
        if self.settings.max_hours is None:
            return None
        return self.created_at + timedelta(hours=self.settings.max_hours)

    @property
    def verdict(self) -> str:
        """Says what became of it, to follow "the replay" or "the canary"."""
        return _VERDICTS[self.status]

    @property
    def outcome(self) -> str:
        """Returns `verdict` with its reason."""
        if self.reason is None:
            return self.verdict
        return f"{self.verdict}, because {self.reason}"

    @property
    def waiting_for(self) -> str | None:
        """Says in a sentence what a running stage needs in order to end."""
        if not self.is_running:
            return None

        so_far = f"{self.scored:,} of at most {self.settings.limit:,}"
        if self.kind is StageKind.REPLAY:
            return f"It is waiting for scores, and has them for {so_far} production inputs."
        return (
            f"It gives the candidate {self.settings.percent:g}% of new conversations for up to "
            f"{self.settings.max_hours:g} hours, and is waiting for scores. It has {so_far}."
        )

    @property
    def handicap(self) -> str | None:
        """Says in a sentence why it asks for more evidence than usual, if it does."""
        if not self.failures_before or not self.looks:
            return None
        earlier = counted(self.failures_before, "earlier attempt")
        return f"It takes more evidence to pass, because {earlier} since the last publish did not."

    @property
    def measurement(self) -> str | None:
        """Says in a sentence how the two versions compare, once that is known."""
        if not self.looks:
            return None

        last = self.looks[-1]
        unit = "inputs" if self.kind is StageKind.REPLAY else "pairs of conversations"
        return (
            f"On {last.pairs:,} {unit}, the difference from version {self.against} is {last.difference:+.1f} points "
            f"({last.low:+.1f} to {last.high:+.1f}); maxDrop is {self.settings.max_drop:g}."
        )


_VERDICTS = {
    StageStatus.RUNNING: "is running",
    StageStatus.PASSED: "passed",
    StageStatus.FAILED: "failed",
    StageStatus.INCONCLUSIVE: "reached no verdict",
    StageStatus.ERROR: "broke off",
    StageStatus.STOPPED: "was stopped",
    StageStatus.SKIPPED: "was skipped",
    StageStatus.ABANDONED: "was abandoned",
}
