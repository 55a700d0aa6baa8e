"""Refinements, knowledge and nominations as the API shows them."""

from datetime import datetime
from enum import StrEnum

from driftgate.bakeoff.models import JobStatus
from driftgate.gate.models import GateStatus, VersionStatus
from driftgate.records import Record

_STATUS_PHRASES = {
    VersionStatus.CANDIDATE: "has not passed the gate yet",
    VersionStatus.HELD: "is held for an owner or admin",
    VersionStatus.CANARY: "is in its canary",
    VersionStatus.CURRENT: "was published, and is current",
    VersionStatus.RETIRED: "was published, and another version has replaced it since",
    VersionStatus.ROLLED_BACK: "was published, and then rolled back",
    VersionStatus.SUPERSEDED: "was superseded by another change, and never published",
    VersionStatus.DISCARDED: "was discarded, and never published",
}


def describe_status(version: int, status: VersionStatus) -> str:
    """Says in a sentence what has become of a version that a refinement or a bakeoff made."""
    return f"Version {version} {_STATUS_PHRASES[status]}."


class Promoted(GateStatus):
    """The status at the gate of the version that a bakeoff's winner became."""

    is_new: bool
    """False if the version had been made before, so that nothing was done."""
    note: str | None = None
    """What became of the version that was pending."""


class Refinement(Record):
    """A model's attempt to improve an Agent's instructions."""

    id: str
    agent: str
    version: int
    """The version whose instructions it refines."""
    alert_id: int | None
    """The alert that started it, or None if a member did."""
    status: JobStatus
    analysis: str | None
    instructions: str | None
    """The instructions that it proposes."""
    diff: str | None
    outcome: str | None
    """What became of it, in words."""
    bakeoff_id: str | None
    candidate: int | None
    """The version that it became."""
    candidate_status: VersionStatus | None = None
    created_by: str
    created_at: datetime


class KnowledgeEntry(Record):
    """An entry of the knowledge base."""

    execution_id: str
    input: str
    output: str
    score: float


class ReviewStatus(StrEnum):
    """What a member has decided about a nomination or a proposed case."""

    OPEN = "open"
    ACCEPTED = "accepted"
    DISMISSED = "dismissed"


class Nomination(KnowledgeEntry):
    """A good answer that could become a few-shot example."""

    id: int
    status: ReviewStatus
    version: int | None
    """The version that took it as an example."""
