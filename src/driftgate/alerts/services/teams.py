"""Writes an alert for a webhook of Microsoft Teams, as a message with one Adaptive Card."""

from typing import Any

from driftgate.alerts.models import Alert, Severity
from driftgate.text import excerpt

MAX_TITLE_CHARS = 200
MAX_TEXT_CHARS = 1500
MAX_LINES = 20
"""With these limits, a message stays below Teams' 28 KB even if each character takes twelve bytes of JSON."""

_COLOURS = {Severity.CRITICAL: "attention", Severity.WARNING: "warning", Severity.INFO: "default"}


def message(alert: Alert, base_url: str) -> dict[str, Any]:
    heading = excerpt(f"{alert.severity.capitalize()}: {alert.title}", MAX_TITLE_CHARS)
    lines = alert.text[:MAX_TEXT_CHARS].split("\n", MAX_LINES)

    body = [_paragraph(heading, weight="bolder", size="medium", color=_COLOURS[alert.severity])]
    body += [_paragraph(line) for line in lines if line.strip()]
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": body,
        "actions": [
            {"type": "Action.OpenUrl", "title": label, "url": url} for label, url in alert.labelled_links(base_url)
        ],
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "contentUrl": None, "content": card}
    return {"type": "message", "attachments": [attachment]}


def _paragraph(text: str, **style: str) -> dict[str, Any]:
    """Uses a TextRun, which unlike a TextBlock reads no Markdown. A mention would need an entity, and there is none."""
    return {"type": "RichTextBlock", "inlines": [{"type": "TextRun", "text": text, **style}]}
