"""Puts a member's change to a Guard in force, and tells the admins of one that could hide a drop."""

from collections.abc import Iterator

from driftgate.access.roles import Member, Permission
from driftgate.alerts.inbox import raise_alert
from driftgate.evals.checks import label_of
from driftgate.guard.alerts import loosened_alert, paused_alert, recipients_alert
from driftgate.guard.store import Guard, has_same_scale, lock_guard, set_up_guard
from driftgate.manifests.guards import Detector, GuardSpec
from driftgate.manifests.models import ModelSpec
from driftgate.store.transaction import Transaction
from driftgate.tags import is_production
from driftgate.text import listed


def set_up(tx: Transaction, member: Member, spec: GuardSpec, judge: ModelSpec) -> bool:
    """Creates or changes a Guard. Returns whether its baseline is collected again."""
    before = lock_guard(tx, spec.target.name)
    resets_baseline = set_up_guard(tx, spec, judge)
    if before:
        _announce(tx, member, before, spec, judge)
    return resets_baseline


def loosenings(old: GuardSpec, new: GuardSpec) -> Iterator[str]:
    """Describes each change of a setting that lets a drop show later, or not at all."""
    lowered = (
        ("sampleRate", old.sample_rate, new.sample_rate),
        ("dailyBudget", old.daily_budget, new.daily_budget),
    )
    for name, before, after in lowered:
        if after < before:
            yield f"lowered {name} from {before:g} to {after:g}"

    raised = (
        ("warningDrop", old.drift.warning_drop, new.drift.warning_drop),
        ("criticalDrop", old.drift.critical_drop, new.drift.critical_drop),
        ("varianceRatio", old.drift.variance_ratio, new.drift.variance_ratio),
        ("cooldownMinutes", old.alerts.cooldown_minutes, new.alerts.cooldown_minutes),
        ("baselineSize", old.baseline_size, new.baseline_size),
    )
    for name, before, after in raised:
        if after > before:
            yield f"raised {name} from {before:g} to {after:g}"

    if new.drift.detector is not old.drift.detector:
        yield f"changed the detector to {new.drift.detector}"
    elif new.drift.detector is Detector.WINDOW and new.drift.window > old.drift.window:
        yield f"raised window from {old.drift.window} to {new.drift.window}"

    if new.slices is not None and (old.slices is None or not set(old.slices) <= set(new.slices)):
        yield f"narrowed slices to {listed(new.slices) or 'none'}"
    if _drops_an_environment(old, new):
        yield f"changed environments to {listed(new.environments) or 'all of production'}"

    kept = {each.as_check().digest() for each in new.checks}
    required = {each.as_check().digest() for each in new.checks if each.required}
    for written in old.checks:
        check = written.as_check()
        if check.digest() not in kept:
            yield f"removed the check {label_of(check)}"
        elif written.required and check.digest() not in required:
            yield f"stopped requiring the check {label_of(check)}"


def _drops_an_environment(old: GuardSpec, new: GuardSpec) -> bool:
    if not old.environments:
        return bool(new.environments)
    return not all(is_production(name, new.environments) for name in old.environments)


def _announce(tx: Transaction, member: Member, before: Guard, spec: GuardSpec, judge: ModelSpec) -> None:
    """Raises an alert for a pause, and for a loosening unless an admin made it while nothing was wrong."""
    agent = before.agent
    old = before.spec

    if spec.paused and not old.paused:
        raise_alert(tx, paused_alert(agent, member.name, drifting=before.is_drifting))
    if old.paused and not before.has_baseline:
        return  # It is still being set up.

    is_admin = member.may(Permission.OVERRULE)
    changes = list(loosenings(old, spec))
    if before.has_baseline and not has_same_scale(before, spec, judge):
        changes.append("changed the judge or the criteria, which discards the baseline")

    if changes and (before.is_drifting or not is_admin):
        raise_alert(tx, loosened_alert(agent, member.name, changes, drifting=before.is_drifting))

    if not is_admin and drops_a_recipient(old, spec):
        raise_alert(tx, recipients_alert(agent, member.name, spec.alerts.recipients))


def drops_a_recipient(old: GuardSpec, new: GuardSpec) -> bool:
    """Returns whether a change leaves a list of recipients that lacks someone who got the alerts before.

    With no recipients named, the owners and admins get the alerts. So naming the first ones drops them.
    """
    if not new.alerts.recipients:
        return False
    if not old.alerts.recipients:
        return True
    return not set(old.alerts.recipients) <= set(new.alerts.recipients)
