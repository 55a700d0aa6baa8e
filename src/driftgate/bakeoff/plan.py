"""The values that say what a bakeoff runs: its arms and judges, its inputs, and the work that is left."""

from collections.abc import Sequence
from dataclasses import dataclass

from driftgate.llm.messages import Message
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.cases import Case, Mocks
from driftgate.manifests.guards import Criterion
from driftgate.manifests.models import ModelSpec
from driftgate.records import Record


class BakeoffSetup(Record):
    """What is the same for all of a bakeoff's inputs. It is stored as JSON."""

    arms: dict[str, str]
    """The digest of each arm's snapshot, by the arm's name."""
    judges: list[ModelSpec]
    criteria: list[Criterion]
    mocks: Mocks = Mocks()
    """They answer the tool calls for which an input has no mock of its own."""
    simulator: ModelSpec | None = None
    """It plays the user in the inputs that are an Eval's cases with `simulate`."""
    concurrency: int = 16


@dataclass(frozen=True, slots=True)
class BakeoffInput:
    """One case that every arm answers."""

    case: Case
    history: Sequence[Message] = ()
    """The earlier turns of the conversation, after which the case is run."""
    number: int | None = None
    """The number of the execution that it was made from, if any."""


@dataclass(frozen=True, slots=True)
class ArmTask:
    """One arm to be run on one input."""

    input_id: int
    input: BakeoffInput
    arm: int
    """The arm's index in the setup."""
    snapshot: Snapshot
    recorded: Sequence[Message] = ()
    """The turn as production recorded it. If given, that is scored and the arm is not run."""


@dataclass(frozen=True, slots=True)
class BakeoffPlan:
    """The work that a running bakeoff has left."""

    agent: str
    setup: BakeoffSetup
    remaining: Sequence[ArmTask]
