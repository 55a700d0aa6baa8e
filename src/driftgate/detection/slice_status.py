"""What a watch tells a page about its slices and ids."""

from dataclasses import dataclass
from enum import StrEnum

from driftgate.detection.drift import Drift
from driftgate.detection.models import Slice


class SliceState(StrEnum):
    COLLECTING = "collecting"
    """It has too few scores of its own to be compared with."""
    HEALTHY = "healthy"
    DRIFTING = "drifting"


@dataclass(frozen=True, slots=True)
class SliceStatus:
    slice: Slice
    state: SliceState
    usual: float | None
    """The mean that its scores are compared with, once there is one."""
    drift: Drift | None


@dataclass(frozen=True, slots=True)
class SharedIds:
    """Whether one id carries over half of a day's traffic, and so groups nothing. A watch keeps no id, only hashes."""

    user: bool
    conversation: bool
