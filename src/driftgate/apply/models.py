"""The values that say what an apply did, or would do."""

from enum import StrEnum
from typing import Any

from driftgate.gate.models import GateStatus
from driftgate.manifests.documents import Kind
from driftgate.records import Record


class ApplyMode(StrEnum):
    APPLY = "apply"
    DRY_RUN = "dryRun"
    PREVIEW = "preview"
    """It changes nothing, but starts the runs that an apply would."""
    PROPOSE = "propose"
    """It is an apply, unless that needs an admin. Then it changes nothing, and waits for one as a proposal."""


class Action(StrEnum):
    CREATED = "created"
    CHANGED = "changed"
    UNCHANGED = "unchanged"


class DocumentChange(Record):
    """What an apply did to one document."""

    kind: Kind
    name: str
    action: Action
    weakenings: list[str] = []
    admin_only: list[str] = []
    """The changes that need an owner or admin without weakening anything."""
    notes: list[str] = []
    diff: str | None = None


class AddedCase(Record):
    eval: str
    case: dict[str, Any]
    """It is spelled as in a manifest."""


class ApplyResult(Record):
    mode: ApplyMode
    documents: list[DocumentChange]
    agents: list[GateStatus]
    """Each version that was sent to the gate."""
    model_calls: int | None = None
    """The fewest calls that the runs would make. Each round of function calls adds one."""
    confirming_calls: int | None = None
    """The further calls that would confirm a pass, because it would follow failures."""
    replay_calls: int | None = None
    """The most calls that the replays would make, apart from rounds of function calls."""
    refused: bool = False
    """Whether the member's role would not allow it. Only a dry run says so instead of failing."""
    proposal: str | None = None
    """The id of the proposal that holds the changes, none of which has been made."""
