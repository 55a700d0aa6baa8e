"""A finding of drift, and the decision whether to tell anyone."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from driftgate.detection.models import Moment
from driftgate.detection.signals import SignalShift


class DriftKind(StrEnum):
    DROP = "drop"
    VARIANCE = "variance"
    CRITERION = "criterion"
    MIX = "mix"
    """The total fell because a slice with lower scores grew, and no slice fell."""


@dataclass(frozen=True, slots=True)
class ShareChange:
    """A slice's share of the traffic, from 0 to 1, before and after a change of mix."""

    usual: float
    now: float


@dataclass(frozen=True, slots=True)
class DriftFinding:
    """A detector's verdict."""

    kind: DriftKind
    critical: bool
    count: int
    """How many of the latest scores it rests on."""


@dataclass(frozen=True, slots=True)
class Drift:
    """A finding, with all that an alert says about it."""

    kind: DriftKind
    critical: bool
    mean: float
    """The mean of the scores that it rests on."""
    sd: float
    """Their standard deviation."""
    count: int
    """How many of the latest scores it rests on."""
    usual: float
    """The mean that they were compared with."""
    began: Moment
    """The first scored execution after the likeliest change point."""
    criteria: dict[str, float]
    """The points lost by each criterion that fell, the largest loss first."""
    signals: tuple[SignalShift, ...]
    """The free signals that shifted at about that time."""

    @property
    def drop(self) -> float:
        return self.usual - self.mean


@dataclass(frozen=True, slots=True)
class LastAlert:
    time: float
    critical: bool


class NotifyReason(Enum):
    FIRST = auto()
    ESCALATED = auto()
    STILL_DRIFTING = auto()


def reason_to_notify(drift: Drift, last: LastAlert | None, now: float, cooldown_minutes: int) -> NotifyReason | None:
    """Returns why drift is worth an alert now, or None while the cooldown since the last alert holds."""
    if last is None:
        return NotifyReason.FIRST
    if drift.critical and not last.critical:
        return NotifyReason.ESCALATED
    if now - last.time >= cooldown_minutes * 60:
        return NotifyReason.STILL_DRIFTING
    return None
