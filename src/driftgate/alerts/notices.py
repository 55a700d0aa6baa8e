"""What an alert says."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Any

from driftgate.records import Record


class Severity(StrEnum):
    INFO = "info"
    WARNING = "warning"
    CRITICAL = "critical"


class AlertKind(StrEnum):
    DROP = "drop"
    VARIANCE = "variance"
    RECOVERY = "recovery"
    BASELINE = "baseline"
    CANDIDATE = "candidate"
    EVAL = "eval"
    OVERRIDE = "override"
    WEAKENING = "weakening"
    ROLLBACK = "rollback"
    APPROVAL = "approval"
    TOKEN_LIMIT = "tokenLimit"


class Notice(Record):
    """A notice never holds conversation text, because it leaves the server."""

    agent: str | None
    kind: AlertKind
    severity: Severity
    title: str
    text: str
    facts: Mapping[str, Any] = {}


class Alert(Notice):
    id: int
    time: datetime
    acknowledged_by: str | None
    acknowledged_at: datetime | None
