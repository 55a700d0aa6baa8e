"""Tries the provider of single sign-on."""

from driftgate.access.sign_on_settings import CALLBACK_PATH, read_settings
from driftgate.config import Config
from driftgate.errors import DriftgateError
from driftgate.maintenance.models import CheckupFinding

_SUBJECT = "single sign-on"


async def check_sign_on(config: Config) -> list[CheckupFinding]:
    """Returns one finding, or none if single sign-on is off."""
    settings = read_settings(config)
    if settings is None:
        return []

    from driftgate.access import oidc

    callback = (config.public_url or "http://localhost").rstrip("/") + CALLBACK_PATH
    try:
        await oidc.check(settings, callback)
    except DriftgateError as error:
        return [CheckupFinding.failed(_SUBJECT, str(error))]

    redirect = callback if config.public_url else f"this server's address, followed by {CALLBACK_PATH}"
    works = f"{settings.issuer} answers, and did not refuse the client."
    return [CheckupFinding.ok(_SUBJECT, f"{works} The redirect URI is {redirect}.")]
