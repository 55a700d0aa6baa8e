"""A finding of drift, and the decision whether to tell anyone."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class DriftKind(StrEnum):
    DROP = "drop"
    VARIANCE = "variance"


@dataclass(frozen=True, slots=True)
class Drift:
    """`mean` and `sd` describe the `count` latest scores, on which the finding rests."""

    kind: DriftKind
    critical: bool
    mean: float
    sd: float
    count: int


@dataclass(frozen=True, slots=True)
class LastAlert:
    time: float
    critical: bool


class Notify(Enum):
    FIRST = auto()
    ESCALATED = auto()
    STILL_DRIFTING = auto()


def reason_to_notify(drift: Drift, last: LastAlert | None, now: float, cooldown_minutes: int) -> Notify | None:
    if last is None:
        return Notify.FIRST
    if drift.critical and not last.critical:
        return Notify.ESCALATED
    if now - last.time >= cooldown_minutes * 60:
        return Notify.STILL_DRIFTING
    return None
