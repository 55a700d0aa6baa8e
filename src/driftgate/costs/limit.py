"""Keeps the optional limit on the tokens that are spent in a UTC day."""

from datetime import date

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.alerts.facts import TokenLimitFacts
from driftgate.alerts.inbox import raise_alert
from driftgate.alerts.models import NewAlert, Severity
from driftgate.store import row_filter, settings
from driftgate.store.tables import cost_days
from driftgate.store.transaction import Transaction

WARNING_PERCENT = 80

_SETTING = "dailyTokenLimit"
_SPENT = (
    sa.select(sa.func.coalesce(sa.func.sum(cost_days.c.tokens), 0))
    .where(cost_days.c.day == sa.bindparam("day"))
    .execution_options(**row_filter.WHOLE_INSTALL)
)


def daily_limit(tx: Transaction) -> int | None:
    limit: int | None = settings.get(tx, _SETTING)
    return limit


def lock(tx: Transaction) -> None:
    """Makes changes to the limit take turns, so that each knows what it replaces."""
    tx.lock(_SETTING)


def set_daily_limit(tx: Transaction, member: Member, limit: int | None, reason: str | None = None) -> None:
    member.require(Permission.ADMINISTER)
    lock(tx)

    before = daily_limit(tx)
    settings.put(tx, _SETTING, limit)
    audit.record(
        tx, member.name, "change", "Settings", before={_SETTING: before}, after={_SETTING: limit}, reason=reason
    )

    warn_near_limit(tx)


def spent_today(tx: Transaction) -> int:
    return int(tx.only_value(_SPENT, day=tx.now.date()))


def allowance(tx: Transaction) -> int | None:
    """Returns the tokens that are left today, or None with no limit."""
    limit = daily_limit(tx)
    if limit is None:
        return None
    return max(0, limit - spent_today(tx))


def ran_out_on(tx: Transaction, day: date) -> bool:
    """Returns whether a day's tokens reached the limit as it is now."""
    limit = daily_limit(tx)
    return limit is not None and tx.only_value(_SPENT, day=day) >= limit


def warn_near_limit(tx: Transaction) -> None:
    """Raises an alert at 80% of the limit and another at 100%, each once for a day and a limit."""
    limit = daily_limit(tx)
    if limit is None:
        return

    spent = spent_today(tx)
    if spent >= limit:
        percent, severity = 100, Severity.CRITICAL
    elif spent * 100 >= limit * WARNING_PERCENT:
        percent, severity = WARNING_PERCENT, Severity.WARNING
    else:
        return

    alert = NewAlert(
        agent=None,
        severity=severity,
        title=f"{percent}% of the daily token limit is spent",
        text=f"{spent:,} of {limit:,} tokens. At the limit, runs and scoring stop until midnight UTC or until "
        "the limit is raised. Production keeps answering.",
        facts=TokenLimitFacts(spent=spent, limit=limit),
    )
    raise_alert(tx, alert, once=f"tokens:{tx.now.date()}:{limit}:{percent}")
