"""Says in plain words how soon a Guard would find a drop, and what it costs."""

import threading
from datetime import timedelta

from driftgate.costs import ledger
from driftgate.detection import sensitivity
from driftgate.detection.sensitivity import Sensitivity
from driftgate.gate import versions
from driftgate.guard.models import SensitivityEstimate
from driftgate.guard.store import Guard, load_guard
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters
from driftgate.traffic.executions.activity import daily_rate

WEEK = timedelta(days=7)
SCORES_BETWEEN_ESTIMATES = 20

# An estimate takes a fifth of a second, and changes slowly. Each Agent's latest is cached with what it rested on.
_cache: dict[str, tuple[object, Sensitivity | None]] = {}
_cache_lock = threading.Lock()


def describe_sensitivity(tx: Transaction, agent: str) -> SensitivityEstimate:
    """Estimates how soon an Agent's Guard would find a drop at this week's traffic, and what it costs."""
    versions.require_agent(tx, agent)
    guard = load_guard(tx, agent)
    if guard is None or guard.loaded is None or guard.watch.whole.active is None:
        return SensitivityEstimate(text="How soon a drop would show can be told once a Guard has its baseline.")

    a_day = _two_figures(daily_rate(tx, agent, tx.now - WEEK, filters.in_production(guard.spec.environments)))
    estimate = _cached_estimate(guard, a_day)
    if estimate is None:
        return SensitivityEstimate(text="There has been no traffic for a week, so no drop would show.")

    price = ledger.mean_price(tx, agent, ledger.Purpose.GUARD, tx.now - WEEK)
    cost = None if price is None else price * estimate.calls_a_month

    return SensitivityEstimate(
        text=_in_words(guard, a_day, estimate, cost),
        executions_a_day=a_day,
        warning_hours=estimate.warning_hours,
        critical_hours=estimate.critical_hours,
        calls_a_month=estimate.calls_a_month,
        cost_a_month=cost,
    )


def rough_delay(hours: float | None, horizon_hours: float) -> str:
    """Words the time that a drop takes to show. None stands for longer than was simulated."""
    if hours is None:
        return f"over {_duration(horizon_hours)}"
    if hours < 1.5:
        return "an hour or less"
    return f"roughly {_duration(hours)}"


def _two_figures(value: float) -> float:
    return float(f"{value:.2g}")


def _cached_estimate(guard: Guard, a_day: float) -> Sensitivity | None:
    active = guard.watch.whole.active
    assert active is not None
    basis = guard.spec, active.baseline, len(active.reference.totals) // SCORES_BETWEEN_ESTIMATES, a_day

    with _cache_lock:
        cached_basis, estimate = _cache.get(guard.agent, (None, None))
        if cached_basis != basis:
            estimate = sensitivity.estimate(active, a_day, guard.spec)
            _cache[guard.agent] = basis, estimate
        return estimate


def _in_words(guard: Guard, a_day: float, estimate: Sensitivity, cost: float | None) -> str:
    drift = guard.spec.drift
    warning_delay = rough_delay(estimate.warning_hours, estimate.horizon_hours)
    critical_delay = rough_delay(estimate.critical_hours, estimate.horizon_hours)
    price = "at an unknown price" if cost is None else f"for about ${cost:,.2f}"

    return (
        f"At about {a_day:,.0f} executions a day, a drop of {drift.warning_drop:g} points would take "
        f"{warning_delay} to show, and one of {drift.critical_drop:g} {critical_delay}. "
        f"While all is well it makes about {estimate.calls_a_month:,} judge calls a month, {price}."
    )


def _duration(hours: float) -> str:
    if hours < 48:
        return f"{hours:.0f} hours"
    return f"{hours / 24:.0f} days"
