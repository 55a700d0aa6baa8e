"""Records each model call, and totals them by day, Agent and purpose."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from enum import StrEnum

import sqlalchemy as sa

from driftgate.costs.limit import warn_near_limit
from driftgate.llm.models import ModelCall
from driftgate.llm.prices import price
from driftgate.records import Page, Record
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import cost_days, model_calls
from driftgate.store.tables.alerts_and_costs import CostDayRow
from driftgate.store.transaction import Transaction

_TOTALS = ("calls", "tokens", "reported_tokens", "unpriced_calls", "known_cost")


class Purpose(StrEnum):
    PRODUCTION = "production"
    EVAL = "eval"
    GUARD = "guard"
    REMEDY = "remedy"
    ROLLOUT = "rollout"
    SURVEY = "survey"


class Cost(Record):
    """What one Agent spent for one purpose on one day."""

    day: date
    agent: str
    purpose: Purpose
    calls: int
    tokens: int
    """All of them, including the reported ones."""
    reported_tokens: int
    """Those that an application says it spent elsewhere."""
    cost: float | None
    """In US dollars. None if some call has no known price."""
    known_cost: float
    """The cost of the calls that have a price."""
    unpriced_calls: int


def record(tx: Transaction, agent: str, purpose: Purpose, calls: Sequence[ModelCall]) -> None:
    """Adds calls to the ledger. A call without a model is one that an application made and reported."""
    reported = [call for call in calls if call.model is None]
    if reported:
        tokens = sum(call.tokens for call in reported)
        record_reported(tx, tx.now.date(), agent, len(reported), tokens, purpose)

    own = [call for call in calls if call.model]
    if own:
        _record_own(tx, agent, purpose, own)
        warn_near_limit(tx)


def _record_own(tx: Transaction, agent: str, purpose: Purpose, calls: Sequence[ModelCall]) -> None:
    """Stores and totals the calls that driftgate itself made."""
    prices = [price(call) for call in calls]
    rows = [
        {
            "time": tx.now,
            "agent": agent,
            "purpose": purpose,
            "model": str(call.model),
            "input_tokens": call.usage and call.usage.input,
            "output_tokens": call.usage and call.usage.output,
            "cost": cost,
        }
        for call, cost in zip(calls, prices, strict=True)
    ]
    tx.add(model_calls, rows)

    totals = {
        "calls": len(calls),
        "tokens": sum(call.tokens for call in calls),
        "unpriced_calls": prices.count(None),
        "known_cost": sum(cost for cost in prices if cost),
    }
    _add_to_day(tx, tx.now.date(), agent, purpose, totals)


def record_reported(
    tx: Transaction, day: date, agent: str, executions: int, tokens: int, purpose: Purpose = Purpose.PRODUCTION
) -> None:
    """Adds what an application says it spent elsewhere. It has no price here, and the daily limit ignores it."""
    totals = {"calls": executions, "reported_tokens": tokens, "unpriced_calls": executions}
    _add_to_day(tx, day, agent, purpose, totals)


def retract_reported(tx: Transaction, day: date, agent: str, executions: int, tokens: int) -> None:
    """Undoes `record_reported`, and leaves no empty day behind."""
    record_reported(tx, day, agent, -executions, -tokens)
    tx.execute(cost_days.delete().where(cost_days.c.day == day, cost_days.c.agent == agent, cost_days.c.calls == 0))


def mean_price(tx: Transaction, agent: str, purpose: Purpose, since: datetime) -> float | None:
    """Returns the mean price of one call, or None if there were no calls or some had no price."""
    days = tx.rows(cost_days.select().where(within(since.date(), agent), cost_days.c.purpose == purpose))

    calls = sum(day.calls for day in days)
    unpriced_calls = sum(day.unpriced_calls for day in days)
    if not calls or unpriced_calls:
        return None
    return sum(day.known_cost for day in days) / calls


def list_costs(tx: Transaction, paging: Paging, since: date = date.min, agent: str | None = None) -> Page[Cost]:
    query = cost_days.select().where(within(since, agent))
    return read_page(tx, query, list(cost_days.primary_key), paging, _cost)


def within(since: date, agent: str | None) -> sa.ColumnElement[bool]:
    """Returns the condition for the daily totals from `since` on, of one Agent or of all."""
    condition = cost_days.c.day >= since
    if agent:
        condition &= cost_days.c.agent == agent
    return condition


def _add_to_day(tx: Transaction, day: date, agent: str, purpose: Purpose, totals: Mapping[str, float]) -> None:
    key = {"day": day, "agent": agent, "purpose": purpose}
    zeros = dict.fromkeys(_TOTALS, 0)
    tx.accumulate(cost_days, {**key, **zeros, **totals})


def _cost(row: CostDayRow) -> Cost:
    return Cost(
        day=row.day,
        agent=row.agent,
        purpose=Purpose(row.purpose),
        calls=row.calls,
        tokens=row.tokens + row.reported_tokens,
        reported_tokens=row.reported_tokens,
        cost=None if row.unpriced_calls else row.known_cost,
        known_cost=row.known_cost,
        unpriced_calls=row.unpriced_calls,
    )
