"""Alerts when an Agent's executions begin to fail more often, with or without a Guard."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from driftgate.alerts.inbox import latest, raise_alert
from driftgate.alerts.notices import AlertKind, Notice, Severity
from driftgate.store.tables import execution_counts, executions
from driftgate.store.transaction import Transaction

SPANS = (10, 30, 100, 300)  # A total outage shows in the shortest, and a partial one in the longest.
HISTORY = 1000
PRIOR_CLEAN = 50  # A young Agent is taken to fail once in this many executions, until it shows otherwise.
LEAST_RISE = 0.1
CLEAR = 12  # A log likelihood ratio. It is high because every failure brings a new test.
COOLDOWN = timedelta(hours=6)


@dataclass(frozen=True)
class Jump:
    failed: int
    of: int
    usual: float


def find_jump(failures: Sequence[bool], past: Sequence[bool] = ()) -> Jump | None:
    """`failures` has one entry for each execution, the newest first. `past` only adds to what is usual."""
    for span in SPANS:
        recent, earlier = failures[:span], [*failures[span:], *past][:HISTORY]
        failed, usual = sum(recent), (sum(earlier) + 1) / (len(earlier) + PRIOR_CLEAN)
        if not recent or (share := failed / len(recent)) < usual + LEAST_RISE:
            continue
        outcomes = ((failed, share / usual), (len(recent) - failed, (1 - share) / (1 - usual)))
        if sum(times * math.log(ratio) for times, ratio in outcomes if times) >= CLEAR:
            return Jump(failed, len(recent), sum(earlier) / max(1, len(earlier)))
    return None


def newly_failing(tx: Transaction, checked: dict[str, int]) -> list[str]:
    """The Agents with a failure past their number in `checked`, which this brings up to date."""
    failing = []
    for agent, count in tx.rows(sa.select(*execution_counts.c["agent", "executions"])):
        after = max(checked.get(agent, 0), count - SPANS[-1])
        fresh = (executions.c.agent == agent) & (executions.c.number > after) & executions.c.fault.is_not(None)
        if count > after and tx.value(sa.select(sa.exists().where(fresh))):
            failing.append(agent)
        checked[agent] = count
    return failing


def check(tx: Transaction, agent: str) -> None:
    tx.lock(f"errors:{agent}")
    if (last := latest(tx, agent, [AlertKind.ERRORS])) and tx.now - last.time < COOLDOWN:
        return
    recent = sa.select(executions.c.fault, executions.c.time, executions.c.received_at)
    recent = recent.where(executions.c.agent == agent, ~executions.c.provisional)
    rows = tx.rows(recent.order_by(executions.c.number.desc()).limit(SPANS[-1] + HISTORY))
    # What arrived long after it happened, as imported history does, shows what is usual and is no part of a jump.
    past = [row.fault is not None for row in rows if row.received_at - row.time >= COOLDOWN]
    rows = [row for row in rows if row.received_at - row.time < COOLDOWN]
    is_news = any(row.fault and tx.now - row.time < COOLDOWN for row in rows[: SPANS[-1]])
    if is_news and (jump := find_jump([row.fault is not None for row in rows], past)):
        notice = Notice(
            agent=agent,
            kind=AlertKind.ERRORS,
            severity=Severity.CRITICAL if jump.failed * 2 >= jump.of else Severity.WARNING,
            title=f"{agent} is failing more often",
            text=f"{jump.failed} of its last {jump.of} executions ended in an error, against {jump.usual:.1%} before. "
            f"`driftgate get executions {agent}` shows them.",
            facts={"failed": jump.failed, "of": jump.of, "usual": jump.usual},
        )
        raise_alert(tx, notice)
