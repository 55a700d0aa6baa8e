"""A span as it was sent, whichever encoding carried it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Attributes = Mapping[str, Any]

STATUS_ERROR = 2
PARENT_IS_REMOTE = 0x200


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    time: int
    attributes: Attributes


@dataclass(frozen=True, slots=True, kw_only=True)
class SentSpan:
    """Ids are in lower-case hex, and not yet checked. Times are nanoseconds since 1970, or 0 when absent."""

    trace_id: str
    id: str
    parent_id: str
    flags: int
    name: str
    start: int
    end: int
    status: int
    status_message: str
    attributes: Attributes
    dropped_attributes: int
    events: Sequence[Event]
    scope: str
    resource: Attributes


@dataclass(frozen=True, slots=True)
class Rejected:
    """Stands in for a span that cannot be kept."""

    why: str


def finite(number: float) -> float | None:
    """JSON has no room for the others."""
    return number if math.isfinite(number) else None
