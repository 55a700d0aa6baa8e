"""Puts the watch's events into words."""

from driftgate.alerts.notices import AlertKind, Notice, Severity
from driftgate.guard.drift import DriftKind
from driftgate.guard.watch import BaselineSet, Drifted, Recovered


def baseline_set(agent: str, event: BaselineSet) -> Notice:
    baseline = event.baseline
    return Notice(
        agent=agent,
        kind=AlertKind.BASELINE,
        severity=Severity.INFO,
        title=f"{agent} has a baseline of {baseline.mean:.1f}",
        text=f"It rests on {baseline.size} scores, with a deviation of {baseline.sd:.1f}. Drift is judged from now on.",
        facts={"baseline": baseline.mean},
    )


def drifted(agent: str, event: Drifted) -> Notice:
    drift, baseline = event.drift, event.baseline
    drop = baseline.mean - drift.mean
    match drift.kind:
        case DriftKind.DROP:
            title = f"{agent} has dropped {drop:.0f} points"
            text = f"The last {drift.count} scores average {drift.mean:.1f}, against a baseline of {baseline.mean:.1f}."
        case DriftKind.VARIANCE:
            title = f"{agent} has become erratic"
            text = (
                f"The last {drift.count} scores deviate by {drift.sd:.1f}, against {baseline.sd:.1f} in the baseline."
            )
    return Notice(
        agent=agent,
        kind=AlertKind(drift.kind),
        severity=Severity.CRITICAL if drift.critical else Severity.WARNING,
        title=title,
        text=text,
        facts={"score": drift.mean, "baseline": baseline.mean, "drop": drop},
    )


def recovered(agent: str, event: Recovered) -> Notice:
    return Notice(
        agent=agent,
        kind=AlertKind.RECOVERY,
        severity=Severity.INFO,
        title=f"{agent} has recovered",
        text=f"Its scores are back near the baseline of {event.baseline.mean:.1f}.",
        facts={"baseline": event.baseline.mean},
    )
