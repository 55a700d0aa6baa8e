"""A proposal, which is an apply that waits for an admin."""

from datetime import datetime
from enum import StrEnum

from pydantic import computed_field

from driftgate.apply.models import DocumentChange
from driftgate.records import Record


class ProposalStatus(StrEnum):
    WAITING = "waiting"
    APPROVED = "approved"
    REJECTED = "rejected"
    OUTDATED = "outdated"
    """It ended with no decision, and its `outcome` says why."""


class ProposedVersion(Record):
    agent: str
    version: int


class Proposal(Record):
    id: str
    member: str
    reason: str | None
    created_at: datetime
    changes: list[DocumentChange]
    """The documents that it changes. They have their diffs only while it waits."""
    status: ProposalStatus
    ended_at: datetime | None
    decided_by: str | None
    outcome: str | None
    """The admin's reason, or why it is outdated."""
    result: list[ProposedVersion] | None
    """The versions that its approval sent to the gate."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def subjects(self) -> list[str]:
        return [f"{change.kind}/{change.name}" for change in self.changes]
