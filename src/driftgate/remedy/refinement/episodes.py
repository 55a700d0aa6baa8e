"""Finds the refinement that belongs to an alert.

An episode of drift runs from its first alert until a recovery, a new baseline or a change of the current version. Its
alerts share their refinements. A proposal from before it was for other drift, and is never shown as its fix. Each
slice has episodes of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from driftgate.alerts.models import DRIFT_KINDS, Alert, AlertKind
from driftgate.bakeoff.models import JobStatus
from driftgate.gate import publications
from driftgate.gate.models import ONCE_CURRENT, PENDING
from driftgate.remedy.models import Refinement
from driftgate.remedy.refinement.schedule import REFINE_EVERY
from driftgate.remedy.refinement.store import find_refinements
from driftgate.store.tables import alerts, refinements
from driftgate.store.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Episode:
    """One unbroken stretch of drift."""

    alert_ids: list[int]
    began_at: datetime
    ended_at: datetime | None
    """None while it lasts."""


def fix_for(tx: Transaction, alert: Alert) -> Refinement | None:
    """Returns the refinement of a drift alert's episode. For another alert, the one that made the version it names."""
    if alert.kind not in DRIFT_KINDS:
        if alert.version is None:
            return None
        return _first(find_refinements(tx, alert.agent, refinements.c.candidate == alert.version))

    episode = of_alert(tx, alert)
    started_by_alert = refinements.c.alert_id.in_(episode.alert_ids)
    started_by_hand = refinements.c.alert_id.is_(None) & (refinements.c.created_at >= episode.began_at)
    if episode.ended_at:
        started_by_hand &= refinements.c.created_at < episode.ended_at

    return most_advanced(find_refinements(tx, alert.agent, started_by_hand | started_by_alert))


def most_advanced(newest_first: Sequence[Refinement]) -> Refinement | None:
    """Picks the refinement that was published, or else the one at the gate, or else the newest."""
    published = [each for each in newest_first if each.candidate_status in ONCE_CURRENT]
    pending = [each for each in newest_first if each.candidate_status in PENDING]
    return _first(published or pending or newest_first)


def earlier_refinement(tx: Transaction, alert: Alert) -> Refinement | None:
    """Returns the refinement that other drift started so shortly before an alert that this one starts none."""
    within_limit = (refinements.c.created_at > alert.time - REFINE_EVERY) & (refinements.c.created_at <= alert.time)
    uses_limit = refinements.c.alert_id.is_not(None) & (refinements.c.status != JobStatus.ERROR)
    return _first(find_refinements(tx, alert.agent, within_limit, uses_limit))


def of_alert(tx: Transaction, alert: Alert) -> Episode:
    """Returns the episode to which an alert of drift belongs."""
    agent = alert.agent
    assert agent is not None  # Drift is always of one Agent.

    agent_alerts = alerts.select().where(alerts.c.agent == agent)
    is_same_drift = _of_same_drift(alert)
    is_recovery = (alerts.c.kind == AlertKind.RECOVERY) & is_same_drift
    endings = agent_alerts.where(is_recovery | (alerts.c.kind == AlertKind.BASELINE)).limit(1)
    ending_before = tx.row(endings.where(alerts.c.id < alert.id).order_by(alerts.c.id.desc()))
    ending_after = tx.row(endings.where(alerts.c.id > alert.id).order_by(alerts.c.id))
    published_before, published_after = publications.times_around(tx, agent, alert.time)

    query = agent_alerts.where(alerts.c.kind.in_(DRIFT_KINDS), is_same_drift)
    if ending_before:
        query = query.where(alerts.c.id > ending_before.id)
    if published_before:
        query = query.where(alerts.c.time >= published_before)

    end_times = []
    if ending_after:
        query = query.where(alerts.c.id < ending_after.id)
        end_times.append(ending_after.time)
    if published_after:
        query = query.where(alerts.c.time < published_after)
        end_times.append(published_after)

    rows = tx.rows(query.order_by(alerts.c.id))
    return Episode([row.id for row in rows], began_at=rows[0].time, ended_at=min(end_times, default=None))


def _of_same_drift(alert: Alert) -> sa.ColumnElement[bool]:
    """Selects the alerts about the same traffic. A change of mix names a slice, but is drift of the whole."""
    if alert.slice is None or alert.kind is AlertKind.MIX:
        return alerts.c.slice.is_(None) | (alerts.c.kind == AlertKind.MIX)
    return (alerts.c.slice == alert.slice) & (alerts.c.kind != AlertKind.MIX)


def _first(found: Sequence[Refinement]) -> Refinement | None:
    return found[0] if found else None
