"""Reports how each Agent's quality moved over a period, and lists the refinements' bakeoffs that began in it."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import fmean

import sqlalchemy as sa

from driftgate.bakeoff.models import Bakeoff
from driftgate.errors import BadInput
from driftgate.gate import versions
from driftgate.guard.reports import periods, trends
from driftgate.guard.reports.movement import FEWEST_SCORES, Movement, PeriodCaveats, PeriodSample, compare, qualify
from driftgate.records import Record
from driftgate.remedy import bakeoffs
from driftgate.store.tables import guards
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions.segments import EVERYTHING, Segment

DEFAULT_PERIOD = timedelta(days=7)
LONGEST_PERIOD = timedelta(days=366)

WEIGHTING = "Each mean is weighted: a score counts for the executions that it stands for."

_MEASURED = (Movement.IMPROVED, Movement.HELD, Movement.DEGRADED)
_RESCALED = "Its judge or criteria changed, and earlier scores are not compared with later ones."


class Improvement(Record):
    """One Agent's period against the one before it, which is as long."""

    agent: str
    movement: Movement
    before: float | None
    after: float | None
    change: float | None
    margin: float | None
    scores_before: int
    scores_after: int
    note: str | None
    """What the means do not show."""
    weighting: str = WEIGHTING
    """How `before` and `after` are weighted. It is in each row so that an export says so too."""


class ImprovementReport(Record):
    """Every Agent's change over a period, and how many Agents moved in each way."""

    since: datetime
    until: datetime
    improved: int
    held: int
    degraded: int
    alerted: int
    blind: int
    not_enough_data: int
    average_change: float | None
    """The mean over the Agents that improved, held or degraded, each counted once."""
    agents: list[Improvement]
    bakeoffs: list[Bakeoff]


@dataclass(frozen=True, slots=True)
class _GuardFacts:
    """The facts about an Agent's Guard that can explain a lack of scores."""

    is_guarded: bool
    is_paused: bool
    was_rescaled: bool


def report(
    tx: Transaction, since: datetime | None = None, until: datetime | None = None, segment: Segment = EVERYTHING
) -> ImprovementReport:
    """Compares a period, by default the last week, with the equally long period before it.

    With a segment, it compares only the scores in that, and lists only the Agents that have some.
    """
    until = min(until or tx.now, tx.now)
    since = since or until - DEFAULT_PERIOD
    if not timedelta() < until - since <= LONGEST_PERIOD:
        raise BadInput(
            f"The period must begin in the past, before it ends, and last {LONGEST_PERIOD.days} days at most."
        )

    agents = _improvements(tx, since, until, segment)
    agents.sort(key=lambda each: (list(Movement).index(each.movement), -abs(each.change or 0)))

    counts = Counter(each.movement for each in agents)
    changes = [each.change or 0 for each in agents if each.movement in _MEASURED]
    return ImprovementReport(
        since=since,
        until=until,
        improved=counts[Movement.IMPROVED],
        held=counts[Movement.HELD],
        degraded=counts[Movement.DEGRADED],
        alerted=counts[Movement.ALERTED],
        blind=counts[Movement.BLIND],
        not_enough_data=counts[Movement.UNKNOWN],
        average_change=fmean(changes) if changes else None,
        agents=agents,
        bakeoffs=bakeoffs.of_refinements(tx, since, until),
    )


def _improvements(tx: Transaction, since: datetime, until: datetime, segment: Segment) -> list[Improvement]:
    previous_since = since - (until - since)
    before = trends.samples(tx, previous_since, since, segment)
    after = trends.samples(tx, since, until, segment)

    names = [name for name in versions.agent_names(tx) if segment.is_everything or name in before or name in after]
    caveats = periods.caveats(tx, names, since, until, segment)

    guarded = set(tx.values(sa.select(guards.c.agent)))
    paused = set(tx.values(periods.paused_agents()))
    rescaled = trends.rescaled(tx, previous_since, until)

    improvements = []
    for agent in names:
        guard = _GuardFacts(is_guarded=agent in guarded, is_paused=agent in paused, was_rescaled=agent in rescaled)
        improvements.append(_improvement(agent, before[agent], after[agent], caveats[agent], guard))
    return improvements


def _improvement(
    agent: str, before: PeriodSample, after: PeriodSample, caveats: PeriodCaveats, guard: _GuardFacts
) -> Improvement:
    shift = qualify(compare(before, after), caveats)

    notes = [shift.note]
    if guard.was_rescaled:
        notes.append(_RESCALED)
    if shift.change is None:
        notes.append(_why_not_compared(guard))

    return Improvement(
        agent=agent,
        movement=shift.movement,
        before=before.mean,
        after=after.mean,
        change=shift.change,
        margin=shift.margin,
        scores_before=before.count,
        scores_after=after.count,
        note=" ".join(filter(None, notes)) or None,
    )


def _why_not_compared(guard: _GuardFacts) -> str:
    if not guard.is_guarded:
        return "It has no Guard, so nothing scores it."

    needed = f"A comparison needs {FEWEST_SCORES} scores in each period"
    if guard.is_paused:
        return f"{needed}, and its Guard is paused."
    return f"{needed}."
