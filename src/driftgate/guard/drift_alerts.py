"""Words the alerts about drift and its end, for all of an Agent's traffic or for one slice of it."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from driftgate.alerts.facts import (
    CriterionFacts,
    DriftFacts,
    DropFacts,
    MixFacts,
    RecoveryFacts,
    VarianceFacts,
    WorstExecution,
)
from driftgate.alerts.models import NewAlert, Severity
from driftgate.alerts.wording import TextPart, TimePart
from driftgate.detection.drift import Drift, DriftKind, NotifyReason
from driftgate.detection.events import Drifted, Recovered
from driftgate.detection.models import LABEL_KEY, Slice
from driftgate.detection.recheck import judge_has_moved
from driftgate.detection.signals import Signal, SignalShift
from driftgate.guard.drift_context import DriftContext
from driftgate.text import excerpt

MOST_NAME_CHARS = 60

_RISES = {
    Signal.ERRORS: "errors rose",
    Signal.INVALID_OUTPUT: "invalid output rose",
    Signal.NEGATIVE_FEEDBACK: "negative feedback rose",
    Signal.WORDING: "the wording of answers changed",
    Signal.MODEL: "the provider reported another model",
    Signal.FAILED_TOOL_CALLS: "more tool calls failed",
    Signal.CUT_OFF: "more answers were cut off",
    Signal.OUTPUT_LENGTH: "answers got longer",
    Signal.LATENCY: "answers got slower",
}
_FALLS = {Signal.OUTPUT_LENGTH: "answers got shorter", Signal.LATENCY: "answers got quicker"}


def severity_of(drift: Drift) -> Severity:
    return Severity.CRITICAL if drift.critical else Severity.WARNING


def slice_name(part: Slice) -> str:
    """Names a slice on one short line, as in `topic=billing`."""
    return f"{excerpt(part.key, MOST_NAME_CHARS)}={excerpt(part.value, MOST_NAME_CHARS)}"


def drifted_alert(agent: str, event: Drifted, context: DriftContext) -> NewAlert:
    """Words drift: what was measured, since when, which criteria fell, and what else changed near then."""
    drift = event.drift
    text: list[TextPart] = [f"{_measurement(event)} It began around ", TimePart(time=context.began), "."]

    if drift.criteria:
        falls = ", ".join(f"{name} by {fall:.0f}" for name, fall in drift.criteria.items())
        text.append(f"\nFell: {falls}.")

    changes = _nearby_changes(drift, context)
    if changes:
        text.append(f"\nNear then: {'; '.join(changes)}.")
    else:
        text.append("\nThe version and the model's name did not change near then.")

    return NewAlert(
        agent=agent,
        severity=severity_of(drift),
        title=_title(agent, event),
        text=text,
        facts=_facts(event, context),
        slice=_as_mapping(event.slice),
    )


def rechecked_alert(alert: NewAlert, falls: Sequence[float]) -> NewAlert:
    """Adds to a drift alert whether the judge moved. `falls` is what baseline executions lost when scored again."""
    assert isinstance(alert.facts, DriftFacts)
    moved = judge_has_moved(falls, alert.facts.drop)
    if moved is None:
        return alert

    if moved:
        outcome = f"lost {fmean(falls):.0f} points too, so it is the judge that moved. Reset the baseline."
    else:
        outcome = "held, so the judge has not moved."

    text = [*alert.text_parts, f"\nScored again, {len(falls)} baseline executions {outcome}"]
    facts = alert.facts.model_copy(update={"judge_moved": moved})
    return replace(alert, text=text, facts=facts)


def recovery_alert(agent: str, event: Recovered) -> NewAlert:
    mean = event.baseline.mean
    title = f"{agent} has recovered"
    text = f"Its scores are back near the baseline of {mean:.1f}."
    if event.slice:
        title += f" on {slice_name(event.slice)}"
        text = f"The scores of {slice_name(event.slice)} are back near their usual level."

    return NewAlert(
        agent=agent,
        severity=Severity.INFO,
        title=title,
        text=text,
        facts=RecoveryFacts(baseline=mean),
        slice=_as_mapping(event.slice),
    )


def _as_mapping(part: Slice | None) -> dict[str, str] | None:
    return None if part is None else {part.key: part.value}


def _title(agent: str, event: Drifted) -> str:
    drift = event.drift
    match drift.kind:
        case DriftKind.DROP | DriftKind.MIX:
            first = f"has dropped {drift.drop:.0f} points"
            repeated = f"is still {drift.drop:.0f} points down"
        case DriftKind.VARIANCE:
            first = "has become erratic"
            repeated = "is still erratic"
        case DriftKind.CRITERION:
            criterion = next(iter(drift.criteria), "a criterion")
            first = f"has fallen on {criterion}"
            repeated = f"is still down on {criterion}"

    title = f"{agent} {first}"
    if event.notify is NotifyReason.STILL_DRIFTING:
        title = f"{agent} {repeated}"

    if event.slice is None:
        return title
    if drift.kind is DriftKind.MIX:
        return f"{title}, as {slice_name(event.slice)} has grown"
    return f"{title} on {slice_name(event.slice)}"


def _measurement(event: Drifted) -> str:
    """Returns the sentences that compare the recent scores with what is usual."""
    drift = event.drift
    latest = f"The last {drift.count} scores"
    usual = f"a baseline of {drift.usual:.1f}"
    if event.slice and drift.kind is not DriftKind.MIX:
        latest += f" of {slice_name(event.slice)}"
        usual = f"its usual {drift.usual:.1f}"
        if event.slice.key == LABEL_KEY:
            usual = f"{drift.usual:.1f} for the version that leads"

    match drift.kind:
        case DriftKind.DROP:
            return f"{latest} average {drift.mean:.1f}, against {usual}."
        case DriftKind.MIX:
            return f"At this mix the scores average about {drift.mean:.1f}, against {usual}. {_change_of_mix(event)}"
        case DriftKind.VARIANCE:
            return f"{latest} deviate by {drift.sd:.1f}, against {event.baseline.sd:.1f} before."
        case DriftKind.CRITERION:
            return f"The total holds at {drift.mean:.1f}, against {usual}."


def _change_of_mix(event: Drifted) -> str:
    assert event.slice, "a change of mix names the slice that grew"
    assert event.shares
    return (
        f"The mix explains it: {slice_name(event.slice)} always scores lower, "
        f"and has gone from {event.shares.usual:.0%} to {event.shares.now:.0%} of the traffic."
    )


def _facts(event: Drifted, context: DriftContext) -> DriftFacts:
    drift, release = event.drift, context.release
    shared: dict[str, Any] = {
        "score": drift.mean,
        "baseline": drift.usual,
        "drop": drift.drop,
        "began": context.began,
        "found_at": context.found_at,
        "criteria": dict(drift.criteria),
        "new_version": release.version if release else None,
        "new_label": release.label if release else None,
        "models": context.models,
        "signals": [shift.signal for shift in drift.signals],
        "worst": [WorstExecution(id=id, score=score) for id, score in context.worst],
    }

    match drift.kind:
        case DriftKind.DROP:
            return DropFacts(**shared)
        case DriftKind.VARIANCE:
            return VarianceFacts(**shared)
        case DriftKind.CRITERION:
            return CriterionFacts(**shared)
        case DriftKind.MIX:
            assert event.shares, "a change of mix has the shares of the slice that grew"
            return MixFacts(**shared, share=event.shares.now, usual_share=event.shares.usual)


def _nearby_changes(drift: Drift, context: DriftContext) -> list[str]:
    """Returns a phrase for each thing that changed at about the time that the drift began."""
    changes = []
    if context.release:
        verb = "came in" if context.release.label else "became current"
        changes.append(f"version {excerpt(str(context.release), MOST_NAME_CHARS)} {verb}")

    shifts = list(drift.signals)
    if context.models:
        before, after = (excerpt(name, MOST_NAME_CHARS) for name in context.models)
        changes.append(f"the provider's model went from {before} to {after}")
        shifts = [shift for shift in shifts if shift.signal is not Signal.MODEL]

    return changes + [_describe_shift(shift) for shift in shifts]


def _describe_shift(shift: SignalShift) -> str:
    if not shift.rose and shift.signal in _FALLS:
        return _FALLS[shift.signal]
    return _RISES[shift.signal]
