"""Decides which Agents have drift that should start a refinement now."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from driftgate.alerts.facts import DriftFacts
from driftgate.alerts.models import DRIFT_KINDS, Alert, AlertKind
from driftgate.bakeoff.models import JobStatus
from driftgate.costs import limit
from driftgate.detection.models import LABEL_KEY
from driftgate.guard.models import GuardStatus
from driftgate.guard.store import load_guard
from driftgate.manifests.guards import GuardSpec
from driftgate.remedy.refinement.store import why_not_refinable
from driftgate.store import contents
from driftgate.store.tables import alerts, guards, refinements
from driftgate.store.transaction import Transaction

REFINE_EVERY = timedelta(hours=24)
BAKEOFF_EVERY = timedelta(days=7)
MOST_ALERTS_READ = 10

RETRY_PAUSES = (timedelta(minutes=1), timedelta(minutes=15))
"""The wait before each retry of a refinement or bakeoff that ended in error. After the last, it takes a new alert."""


@dataclass(frozen=True, slots=True)
class RefinementAttempt:
    """A refinement that an alert started."""

    alert_id: int
    status: JobStatus
    created_at: datetime


def is_time_to_refine(
    alert_id: int, alert_time: datetime, attempts: Sequence[RefinementAttempt], now: datetime
) -> bool:
    """Returns whether an alert may start a refinement, given the Agent's earlier attempts, the oldest first.

    There is one refinement in each period. One that ended in error does not use the period up, and is retried.
    """
    for attempt in attempts:
        if attempt.status != JobStatus.ERROR and alert_time - attempt.created_at < REFINE_EVERY:
            return False

    failures = [attempt for attempt in attempts if attempt.alert_id == alert_id]
    if not failures:
        return True
    if len(failures) > len(RETRY_PAUSES):
        return False

    pause = RETRY_PAUSES[len(failures) - 1]
    return now - failures[-1].created_at >= pause


def agents_due(tx: Transaction) -> list[str]:
    """Returns the Agents that should start a refinement now. There are none while the token limit is spent."""
    if limit.allowance(tx) == 0:
        return []

    drifted = tx.values(sa.select(alerts.c.agent).where(_is_recent_drift(tx)).distinct())
    return [agent for agent in drifted if agent and alert_to_refine(tx, agent)]


def alert_to_refine(tx: Transaction, agent: str) -> int | None:
    """Returns the id of the Agent's latest drift alert, if that should start a refinement now.

    A poller asks this twice a second, so the cheap conditions come first, and the Guard's state is loaded last.
    """
    if not _guard_wants_refinement(tx, agent):
        return None

    latest = alerts.select().where(alerts.c.agent == agent, _is_recent_drift(tx)).order_by(alerts.c.id.desc())
    recent = map(Alert.model_validate, tx.rows(latest.limit(MOST_ALERTS_READ)))
    alert = next((each for each in recent if LABEL_KEY not in (each.slice or {})), None)
    if alert is None:  # A label that is worse than the leader has the same instructions, so they are not the cause.
        return None

    if isinstance(alert.facts, DriftFacts) and alert.facts.judge_moved:  # No instructions can fix a changed judge.
        return None

    if not is_time_to_refine(alert.id, alert.time, _recent_attempts(tx, agent), tx.now):
        return None
    if why_not_refinable(tx, agent):
        return None

    guard = load_guard(tx, agent)
    if guard is None or not guard.is_drifting:  # Its stored phase stays as it was if its state cannot be read.
        return None
    if alert.slice and alert.slice not in guard.drifting_slices:
        return None
    return alert.id


def _is_recent_drift(tx: Transaction) -> sa.ColumnElement[bool]:
    """A change of mix is left out, since the Agent answers as well as it did."""
    return alerts.c.kind.in_(DRIFT_KINDS) & (alerts.c.kind != AlertKind.MIX) & (alerts.c.time > tx.now - REFINE_EVERY)


def _recent_attempts(tx: Transaction, agent: str) -> list[RefinementAttempt]:
    """Returns those of the last two periods: an alert may be a period old, and is limited by the period before it."""
    query = (
        sa.select(refinements.c.alert_id, refinements.c.status, refinements.c.created_at)
        .where(refinements.c.agent == agent, refinements.c.created_at > tx.now - 2 * REFINE_EVERY)
        .order_by(refinements.c.position)
    )
    return [
        RefinementAttempt(alert_id, JobStatus(status), created_at)
        for alert_id, status, created_at in tx.tuples(query)
        if alert_id is not None
    ]


def _guard_wants_refinement(tx: Transaction, agent: str) -> bool:
    """Returns whether the Guard is drifting, is not paused and has `refine` on. It does not load the Guard's state."""
    query = sa.select(guards.c.digest).where(guards.c.agent == agent, guards.c.phase == GuardStatus.DRIFTING)
    digest = tx.value(query)
    if digest is None:
        return False

    spec = contents.get(tx, GuardSpec, digest)
    return spec.remediation.refine and not spec.paused
