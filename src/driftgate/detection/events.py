"""What a watch reports."""

from dataclasses import dataclass
from enum import StrEnum

from driftgate.detection.baseline import Baseline
from driftgate.detection.drift import Drift, NotifyReason, ShareChange
from driftgate.detection.models import Release, Slice


class BaselineOrigin(StrEnum):
    """How a baseline came to be."""

    FIRST = "first"
    """It was collected from nothing, at the start or after a reset."""
    SUCCESSION = "succession"
    """A new release proved as good as the baseline in force. No one is notified of this."""
    RECOMPUTED = "recomputed"
    """A member asked for one from the latest scores."""


@dataclass(frozen=True)
class BaselineSet:
    baseline: Baseline
    release: Release
    origin: BaselineOrigin


@dataclass(frozen=True)
class Drifted:
    """The latest score showed drift. It is reported for every such score, whether or not an alert is due."""

    drift: Drift
    baseline: Baseline
    notify: NotifyReason | None
    """Why an alert is due, or None during the cooldown."""
    number: int = 0
    """The execution whose score showed it."""
    slice: Slice | None = None
    """The slice that fell, or that grew in a change of mix. None for all of the traffic."""
    shares: ShareChange | None = None
    """Only for a change of mix."""


@dataclass(frozen=True)
class Recovered:
    baseline: Baseline
    slice: Slice | None = None


Event = BaselineSet | Drifted | Recovered
