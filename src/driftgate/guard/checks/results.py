"""Stores what a Guard's checks found, and alerts. An alert names executions, and never quotes one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

import sqlalchemy as sa

from driftgate.alerts.facts import CheckFacts, CheckProblem
from driftgate.alerts.inbox import raise_alert
from driftgate.alerts.models import NewAlert, Severity
from driftgate.guard.checks import store
from driftgate.guard.checks.rise import HISTORY, SPANS, Outcome, Rise, find_rise
from driftgate.guard.checks.store import EXAMPLES, LiveCheck
from driftgate.manifests.guards import GuardSpec
from driftgate.store.tables import check_failures, guard_checks
from driftgate.store.transaction import Transaction
from driftgate.text import counted
from driftgate.traffic.executions import filters, last_number, unseen
from driftgate.traffic.timing import is_live

MOST_FAILING = 0.5  # From this share of failures, a rise is critical.
MANY_UNDECIDED = 10
UNDECIDED_SHARE = 0.1
LONGEST_LAG = timedelta(minutes=10)


@dataclass(slots=True)
class CheckedBatch:
    """What one check found in the executions past `start`, up to `end`."""

    digest: str
    start: int
    end: int
    checked: int = 0
    failed: list[int] = field(default_factory=list)
    """The numbers of the executions that failed."""
    undecided: int = 0
    new_failures: int = 0
    """How many of the failures are live, and came after the check was added. Only those can alert."""
    new_undecided: list[str] = field(default_factory=list)
    """The ids of such executions on which it could not tell."""
    is_slow: bool = False


def record(tx: Transaction, agent: str, batches: Sequence[CheckedBatch]) -> None:
    """Stores each batch, unless its check was removed meanwhile or another worker was quicker."""
    store.lock(tx, agent)
    spec = store.spec_of(tx, agent)
    if spec is None:
        return

    by_digest = {each.row.digest: each for each in store.live_checks(tx, spec)}
    for batch in batches:
        live = by_digest.get(batch.digest)
        if live is None or live.row.cursor != batch.start:
            continue

        _save(tx, live, batch)
        if batch.new_failures and not _is_cooling_down(tx, spec, live):
            _alert_on_failures(tx, spec, live, batch)
        if batch.new_undecided:
            _alert_on_undecided(tx, live, batch)
        elif batch.is_slow:
            _alert_if_behind(tx, live, batch)


def _save(tx: Transaction, live: LiveCheck, batch: CheckedBatch) -> None:
    row = live.row
    still_there = unseen.hold_numbers(tx, row.agent, batch.failed)  # Some may have been erased since they were read.
    tx.add(check_failures, [{"agent": row.agent, "number": number, "digest": row.digest} for number in still_there])

    _update(
        tx,
        live,
        cursor=batch.end,
        checked=row.checked + batch.checked,
        failed=row.failed + len(batch.failed),
        undecided=row.undecided + batch.undecided,
    )


def _update(tx: Transaction, live: LiveCheck, **values: object) -> None:
    mine = (guard_checks.c.agent == live.row.agent) & (guard_checks.c.digest == live.row.digest)
    tx.execute(guard_checks.update().where(mine), values)


def _is_cooling_down(tx: Transaction, spec: GuardSpec, live: LiveCheck) -> bool:
    """An alert that is dated far ahead was raised while the server's clock was wrong, and holds back no other."""
    last = live.row.alerted_at
    return last is not None and abs(tx.now - last) < timedelta(minutes=spec.alerts.cooldown_minutes)


def _alert_on_failures(tx: Transaction, spec: GuardSpec, live: LiveCheck, batch: CheckedBatch) -> None:
    agent = live.row.agent
    if live.required:
        severity = Severity.CRITICAL
        title = f"{agent} failed a required check"
        text = (
            f"{counted(batch.new_failures, 'execution')} failed the check {live.label}\n"
            f"For {spec.alerts.cooldown_minutes} minutes, further failures are counted and raise no alert."
        )
        facts = _facts(tx, live, CheckProblem.FAILED, batch.new_failures, batch.checked)
    else:
        rise = _find_rise(tx, spec, live, batch)
        if rise is None:
            return

        severity = Severity.CRITICAL if rise.failed >= MOST_FAILING * rise.of else Severity.WARNING
        title = f"{agent} is failing a check more often"
        text = f"{rise.failed} of its last {rise.of} executions, against {rise.usual:.1%} before, failed {live.label}"
        facts = _facts(tx, live, CheckProblem.RISE, rise.failed, rise.of, rise.usual)

    raise_alert(tx, NewAlert(agent=agent, severity=severity, title=title, text=text, facts=facts))
    _update(tx, live, alerted_at=tx.now)


def _find_rise(tx: Transaction, spec: GuardSpec, live: LiveCheck, batch: CheckedBatch) -> Rise | None:
    row = live.row
    production = filters.in_production(spec.environments)
    answers = unseen.latest_answers(tx, row.agent, row.first_number, batch.end, SPANS[-1] + HISTORY, production)
    if not answers:
        return None

    since_oldest = check_failures.c.number >= answers[-1].number
    failed = set(tx.values(sa.select(check_failures.c.number).where(store.failures_of(row), since_oldest)))

    latest, past = [], []
    for answer in answers:
        outcome = Outcome(answer.number in failed, answer.time.timestamp(), answer.user, answer.conversation_id)
        if answer.number > row.added_after and is_live(answer.time, answer.received_at):
            latest.append(outcome)
        else:
            past.append(outcome)
    return find_rise(latest, past, row.checked + batch.checked)


def _alert_on_undecided(tx: Transaction, live: LiveCheck, batch: CheckedBatch) -> None:
    """Warns that a required check missed an execution, or that another misses many."""
    undecided = live.row.undecided + batch.undecided
    tried = undecided + live.row.checked + batch.checked
    if not live.required and undecided < max(MANY_UNDECIDED, UNDECIDED_SHARE * tried):
        return

    text = (
        f"On {undecided:,} of {counted(tried, 'execution')} it ran out of time, raised an error, or lacked the amount "
        f"that it limits. The check is {live.label}"
    )
    ids = batch.new_undecided[::-1][:EXAMPLES]
    facts = CheckFacts(
        check=live.label, problem=CheckProblem.UNDECIDED, count=undecided, of=tried, usual=None, executions=ids
    )
    _warn_once_a_day(tx, live, f"A check of {live.row.agent} cannot tell whether it holds", text, facts)


def _alert_if_behind(tx: Transaction, live: LiveCheck, batch: CheckedBatch) -> None:
    agent = live.row.agent
    waiting_since = unseen.first_arrival_after(tx, agent, max(batch.end, live.row.added_after))
    if waiting_since is None or tx.now - waiting_since < LONGEST_LAG:
        return

    last = last_number(tx, agent)
    behind = last - batch.end
    text = f"It is {counted(behind, 'execution')} behind, so a failure would show late. The check is {live.label}"
    facts = CheckFacts(check=live.label, problem=CheckProblem.BEHIND, count=behind, of=last, usual=None, executions=[])
    _warn_once_a_day(tx, live, f"A check of {agent} is too slow for its traffic", text, facts)


def _warn_once_a_day(tx: Transaction, live: LiveCheck, title: str, text: str, facts: CheckFacts) -> None:
    alert = NewAlert(agent=live.row.agent, severity=Severity.WARNING, title=title, text=text, facts=facts)
    raise_alert(tx, alert, once=f"check:{live.row.agent}:{live.row.digest}:{tx.now.date()}")


def _facts(
    tx: Transaction, live: LiveCheck, problem: CheckProblem, count: int, of: int, usual: float | None = None
) -> CheckFacts:
    latest = store.latest_failures(tx, live.row)[:count]
    return CheckFacts(check=live.label, problem=problem, count=count, of=of, usual=usual, executions=latest)
