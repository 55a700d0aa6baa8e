"""Writes an alert for an incoming webhook of Slack's."""

import html
from typing import Any

from driftgate.alerts.models import Alert, Severity

MAX_HEADER_CHARS = 150
MAX_SECTION_CHARS = 3000

_EMOJI = {Severity.CRITICAL: ":red_circle:", Severity.WARNING: ":large_orange_circle:", Severity.INFO: ":white_circle:"}


def message(alert: Alert, base_url: str) -> dict[str, Any]:
    """Writes Block Kit. The alert's own words go only in `plain_text`, in which nothing mentions, links or formats."""
    heading = f"{alert.severity.capitalize()}: {alert.title}"
    links = {"type": "mrkdwn", "text": f"{_EMOJI[alert.severity]} {_links(alert, base_url)}", "verbatim": True}
    return {
        "text": _escaped(heading),  # For the notification.
        "mrkdwn": False,
        "blocks": [
            {"type": "header", "text": _plain(heading, MAX_HEADER_CHARS)},
            {"type": "section", "text": _plain(alert.text or alert.title, MAX_SECTION_CHARS)},
            {"type": "context", "elements": [links]},
        ],
    }


def markup(alert: Alert, base_url: str) -> str:
    """Writes the alert as one text in Slack's markup, for the many receivers that show a body's `text` alone."""
    heading = f"{_EMOJI[alert.severity]} *{alert.severity.capitalize()}: {_escaped(alert.title)}*"
    return "\n".join([heading, _escaped(alert.text), _links(alert, base_url)])


def _links(alert: Alert, base_url: str) -> str:
    return " · ".join(f"<{url}|{label}>" for label, url in alert.labelled_links(base_url))


def _plain(text: str, most: int) -> dict[str, Any]:
    return {"type": "plain_text", "text": _escaped(text)[:most], "emoji": False}


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)
