"""Sends an alert by email, as text and as HTML."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import aiosmtplib
import jinja2

from driftgate.address import LOOPBACK
from driftgate.alerts.notices import Alert, Severity
from driftgate.alerts.outbox import NotSetUp, Parcel, Undelivered
from driftgate.config import Config
from driftgate.text import excerpt

TIMEOUT_SECONDS = 30

_COLOURS = {Severity.CRITICAL: "#dc2626", Severity.WARNING: "#d97706", Severity.INFO: "#4f46e5"}
_FIGURES = {"score": "Current score", "baseline": "Baseline", "drop": "Drop"}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def compose(parcel: Parcel, sender: str, base_url: str) -> EmailMessage:
    alert = Alert.model_validate(parcel.payload)
    values = {
        "alert": alert,
        "link": alert.link(base_url),
        "remedy_link": alert.remedy_link(base_url),
        "colour": _COLOURS[alert.severity],
        "figures": {label: f"{alert.facts[key]:.1f}" for key, label in _FIGURES.items() if "drop" in alert.facts},
        "worst": [
            (each["score"], f"{base_url}/agents/{alert.agent}/executions/{quote(each['id'], safe='')}")
            for each in alert.facts.get("worst", ())
        ],
    }
    message = EmailMessage()
    message["Subject"] = f"[driftgate] {alert.severity.capitalize()}: {excerpt(alert.title)}"
    message["From"], message["To"], message["Date"] = sender, parcel.address, format_datetime(alert.time)
    message["Message-ID"] = f"<{parcel.id}@driftgate>"  # The same at each attempt, so that a repeat shows once.
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(_TEMPLATES.get_template("alert.txt").render(values))
    message.add_alternative(_TEMPLATES.get_template("alert.html").render(values), subtype="html")
    return message


async def send(parcel: Parcel, config: Config, base_url: str) -> None:
    async with _session(config) as smtp:
        await smtp.send_message(compose(parcel, config.smtp_from, base_url))


async def greet(config: Config) -> None:
    """Connects and signs in, and sends nothing."""
    async with _session(config) as smtp:
        await smtp.noop()


@asynccontextmanager
async def _session(config: Config) -> AsyncIterator[aiosmtplib.SMTP]:
    if config.smtp_url is None:
        raise NotSetUp("DRIFTGATE_SMTP_URL is not set")
    server = urlsplit(config.smtp_url.get_secret_value())
    tls_from_the_start = server.scheme == "smtps"
    # STARTTLS is used whenever it is offered, and insisted on before a password crosses the network.
    must_upgrade = bool(server.password) and server.hostname not in LOOPBACK
    try:
        async with aiosmtplib.SMTP(
            hostname=server.hostname,
            port=server.port,
            username=server.username and unquote(server.username),
            password=server.password and unquote(server.password),
            use_tls=tls_from_the_start,
            start_tls=False if tls_from_the_start else must_upgrade or None,
            validate_certs=server.hostname not in LOOPBACK,  # A local relay usually signs its own.
            timeout=TIMEOUT_SECONDS,
        ) as smtp:
            yield smtp
    except (aiosmtplib.SMTPException, OSError, ValueError) as error:
        raise Undelivered(excerpt(str(error)) or type(error).__name__) from None
