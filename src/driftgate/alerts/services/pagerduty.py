"""Writes an alert as events of PagerDuty's Events API v2. Drift opens an incident, and its recovery resolves it."""

from typing import Any

from driftgate.alerts.models import DRIFT_KINDS, Alert, AlertKind, Severity
from driftgate.text import digest, excerpt

MAX_SUMMARY_CHARS = 1024
MAX_DETAIL_CHARS = 10_000

_PAGING = (Severity.WARNING, Severity.CRITICAL)
_RESOLVING = (AlertKind.RECOVERY, AlertKind.BASELINE)  # After a new baseline, no recovery of the old drift will come.


def wants(alert: Alert) -> bool:
    """Says whether an alert opens or resolves an incident. Mere information would wake someone for nothing."""
    return alert.severity in _PAGING or alert.kind in (*_RESOLVING, AlertKind.TEST)


def subject_of(alert: Alert) -> str:
    """Names what an incident is about. Drift and its recovery have the same name, for the whole or for one slice."""
    if alert.kind not in (*DRIFT_KINDS, *_RESOLVING):
        return f"alert-{alert.id}"
    if not alert.slice:
        return f"{alert.agent}/drift"
    return f"{alert.agent}/drift/{digest(alert.slice)[:12]}"


def reverses(later: Alert, earlier: Alert) -> bool:
    """Says whether one of the two opens the incident that the other resolves."""
    only_one_resolves = (later.kind in _RESOLVING) != (earlier.kind in _RESOLVING)
    return only_one_resolves and subject_of(later) == subject_of(earlier)


def events(alert: Alert, base_url: str, routing_key: str, install: str) -> list[dict[str, Any]]:
    """Returns the events to send. `install` keeps two installs that share a service from resolving each other's.

    Each severity has an incident of its own, since an event that joins an open one pages nobody again.
    """

    def event(action: str, severity: Severity) -> dict[str, Any]:
        key = f"driftgate/{install}/{subject_of(alert)}/{severity}"
        return {"routing_key": routing_key, "event_action": action, "dedup_key": key}

    if alert.kind in _RESOLVING:
        return [event("resolve", severity) for severity in _PAGING]

    payload = {
        "summary": excerpt(alert.title, MAX_SUMMARY_CHARS),
        "source": alert.agent or "driftgate",
        "severity": alert.severity,
        "timestamp": alert.time.isoformat(),
        "class": alert.kind,
        "custom_details": {"text": alert.text[:MAX_DETAIL_CHARS], "facts": alert.facts.as_json()},
    }
    links = [{"href": url, "text": label} for label, url in alert.labelled_links(base_url)]
    trigger = {"payload": payload, "links": links, "client": "driftgate", "client_url": alert.link(base_url)}
    return [event("trigger", alert.severity) | trigger]
