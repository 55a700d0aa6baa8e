"""Keeps the periods in which a Guard was blind or paused, and says what else a report on a period must mention."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta

import sqlalchemy as sa

from driftgate.alerts.models import DRIFT_KINDS, AlertKind, Severity
from driftgate.guard.models import GuardStatus, ScoreStatus
from driftgate.guard.reports.movement import PeriodCaveats
from driftgate.store.tables import alerts, guards, scores
from driftgate.store.tables.guard import unwatched_periods
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions.segments import EVERYTHING, Segment

_OPEN_PERIOD = unwatched_periods.select().where(
    unwatched_periods.c.agent == sa.bindparam("agent"), unwatched_periods.c.ended_at.is_(None)
)


def record(tx: Transaction, agent: str, state: GuardStatus | None) -> None:
    """Notes that from now on the Guard is blind, is paused or, with None, is neither."""
    period = tx.row(_OPEN_PERIOD, agent=agent)
    if period and period.state == state:
        return

    if period:
        ending = {"began_at": min(period.began_at, tx.now), "ended_at": tx.now}
        tx.execute(unwatched_periods.update().where(unwatched_periods.c.id == period.id), ending)
    if state:
        tx.add(unwatched_periods, [{"agent": agent, "state": state, "began_at": tx.now}])


def paused_agents() -> sa.Select[str]:
    """Selects the Agents whose Guard was paused at its last check."""
    period = unwatched_periods.c
    return sa.select(period.agent).where(period.state == GuardStatus.PAUSED, period.ended_at.is_(None))


def caveats(
    tx: Transaction, agents: list[str], since: datetime, until: datetime, segment: Segment = EVERYTHING
) -> dict[str, PeriodCaveats]:
    """Returns what went wrong for each of these Agents in a period, but for alerts about other slices."""
    unwatched = _unwatched(tx, since, until)
    raised = _alert_counts(tx, since, until, segment)
    calls = _judge_calls(tx, agents, since, until)

    return {
        agent: PeriodCaveats(
            was_blind=GuardStatus.BLIND in unwatched[agent] or raised[agent, "blind"] > 0,
            paused_share=unwatched[agent].get(GuardStatus.PAUSED, timedelta()) / (until - since),
            scores=calls[agent, ScoreStatus.SCORED],
            judge_errors=calls[agent, ScoreStatus.ERROR],
            critical_alerts=raised[agent, "critical"],
            drift_warnings=raised[agent, "drift"],
        )
        for agent in agents
    }


def _unwatched(tx: Transaction, since: datetime, until: datetime) -> defaultdict[str, dict[GuardStatus, timedelta]]:
    """Returns how long each Guard was blind, and how long it was paused, within a period."""
    period = unwatched_periods.c
    overlapping = (period.began_at <= until) & (period.ended_at.is_(None) | (period.ended_at > since))

    found: defaultdict[str, dict[GuardStatus, timedelta]] = defaultdict(dict)
    for row in tx.rows(unwatched_periods.select().where(overlapping)):
        state = GuardStatus(row.state)
        length = min(row.ended_at or until, until) - max(row.began_at, since)
        found[row.agent][state] = found[row.agent].get(state, timedelta()) + length
    return found


def _alert_counts(
    tx: Transaction, since: datetime, until: datetime, segment: Segment
) -> Counter[tuple[str | None, str | None]]:
    """Counts each Agent's critical alerts, its warnings of drift, and the times that it went blind."""
    group = sa.case(
        (alerts.c.severity == Severity.CRITICAL, "critical"),
        (alerts.c.kind == AlertKind.BLIND, "blind"),
        (alerts.c.kind.in_(DRIFT_KINDS), "drift"),
    ).label("alert_group")

    query = sa.select(alerts.c.agent, group, sa.func.count()).group_by(alerts.c.agent, group)
    if segment.tags:
        own = [{key: value} for key, value in segment.tags.items()]
        query = query.where(alerts.c.slice.is_(None) | alerts.c.slice.in_(own))

    rows = tx.tuples(query.where(alerts.c.time.between(since, until), alerts.c.kind != AlertKind.TEST))
    return Counter({(agent, name): count for agent, name, count in rows})


def _judge_calls(tx: Transaction, agents: list[str], since: datetime, until: datetime) -> Counter[tuple[str, str]]:
    """Counts the calls to each Agent's present judge, by their status."""
    of_this_judge = guards.join(scores, (scores.c.agent == guards.c.agent) & (scores.c.epoch == guards.c.epoch))
    query = sa.select(guards.c.agent, scores.c.status, sa.func.count()).select_from(of_this_judge)
    query = query.where(guards.c.agent.in_(agents), scores.c.time.between(since, until))
    query = query.where(scores.c.status.in_((ScoreStatus.SCORED, ScoreStatus.ERROR)))

    rows = tx.tuples(query.group_by(guards.c.agent, scores.c.status))
    return Counter({(agent, status): count for agent, status, count in rows})
