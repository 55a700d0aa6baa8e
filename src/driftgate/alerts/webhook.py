"""Posts a parcel as JSON, signed as the Standard Webhooks specification describes."""

import base64
import hmac
import html
import json
import secrets
import time
from typing import Any

import aiohttp

from driftgate.alerts.notices import Alert, Severity
from driftgate.alerts.outbox import Parcel, Undelivered
from driftgate.config import read_secrets
from driftgate.manifests.template import MissingVariable, fill
from driftgate.store import settings
from driftgate.store.transaction import Transaction

TIMEOUT_SECONDS = 15
_SETTING = "webhookSecret"
_PREFIX = "whsec_"
_SIGNS = {Severity.CRITICAL: ":red_circle:", Severity.WARNING: ":large_orange_circle:", Severity.INFO: ":white_circle:"}


def signing_secret(tx: Transaction) -> str:
    """One for the install, made when it is first needed."""
    tx.lock(_SETTING)
    if (secret := settings.get(tx, _SETTING)) is None:
        secret = _PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
        settings.put(tx, _SETTING, secret)
    return str(secret)


def payload_of(parcel: Parcel, base_url: str) -> dict[str, Any]:
    """An alert's `text` is written for Slack, which shows that field and ignores the others."""
    if parcel.alert_id is None:
        return parcel.payload
    alert = Alert.model_validate(parcel.payload)
    url = alert.link(base_url)
    title, text = (html.escape(words, quote=False) for words in (alert.title, alert.text))
    slack = f"{_SIGNS[alert.severity]} *{alert.severity.capitalize()}: {title}*\n{text}\n<{url}|Open in driftgate>"
    if remedy := alert.remedy_link(base_url):
        slack += f" · <{remedy}|The cause, and any proposed fix>"
    return parcel.payload | {"type": f"alert.{alert.kind}", "detail": alert.text, "text": slack, "url": url}


async def send(parcel: Parcel, secret: str, base_url: str) -> None:
    body, now = json.dumps(payload_of(parcel, base_url)), int(time.time())
    signature = hmac.digest(
        base64.b64decode(secret.removeprefix(_PREFIX)), f"{parcel.id}.{now}.{body}".encode(), "sha256"
    )
    headers = {
        "content-type": "application/json",
        "webhook-id": parcel.id,
        "webhook-timestamp": str(now),
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
    try:
        url = fill(parcel.address, read_secrets())
        async with aiohttp.request(
            "POST", url, data=body, headers=headers, timeout=timeout, allow_redirects=False
        ) as reply:
            if not 200 <= reply.status < 300:
                raise Undelivered(f"it answered HTTP {reply.status}")
    except MissingVariable:
        raise Undelivered("a secret in its address is not set on the server") from None
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise Undelivered(f"it gave no answer ({type(error).__name__})") from None
