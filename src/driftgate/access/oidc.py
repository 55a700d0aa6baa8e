"""Speaks OpenID Connect with the provider: the authorization code flow, with PKCE.

Import it only when single sign-on is in use, since Authlib is slow to load.
"""

import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth, OAuthError
from joserfc.errors import JoseError

from driftgate.access.sign_on import Person, is_verified
from driftgate.access.sign_on_settings import SignOnSettings
from driftgate.errors import Forbidden, UpstreamFailed
from driftgate.outbound import NoAnswer, Proxies, deadline
from driftgate.text import excerpt

SECONDS = 15


@dataclass(frozen=True, slots=True)
class Attempt:
    """The random values that tie the provider's answer to the browser that asked for it."""

    state: str
    nonce: str
    verifier: str


async def authorization_url(settings: SignOnSettings, callback: str, attempt: Attempt) -> str:
    """Returns the provider's address at which a person signs in."""
    async with _provider(settings) as provider:
        # Some providers give groups only for this scope, and others refuse it.
        offered = provider.server_metadata.get("scopes_supported") or ()
        scope = "openid email profile groups" if "groups" in offered else "openid email profile"

        made = await provider.create_authorization_url(
            callback, scope=scope, state=attempt.state, nonce=attempt.nonce, code_verifier=attempt.verifier
        )
        return str(made["url"])


async def identify(settings: SignOnSettings, callback: str, attempt: Attempt, code: str) -> Person:
    """Trades a code for an ID token, and checks its signature, issuer, audience, nonce and time."""
    async with _provider(settings) as provider:
        token = await provider.fetch_access_token(callback, code=code, code_verifier=attempt.verifier)
        claims = await provider.parse_id_token(token, attempt.nonce)
        if claims is None:
            raise Forbidden("The provider sent no ID token.")

        if not is_verified(claims) or settings.groups_claim not in claims:
            claims = await _with_userinfo(provider, token, claims)
    return Person.from_claims(claims, settings.groups_claim)


async def _with_userinfo(provider: Any, token: dict[str, Any], claims: dict[str, Any]) -> dict[str, Any]:
    """Fills in what the ID token lacks, since some providers keep the address and the groups for another request."""
    if "userinfo_endpoint" not in provider.server_metadata:
        return claims

    more = dict(await provider.userinfo(token={**token, "userinfo": claims}))
    if claims.get("email") not in (None, more.get("email")):
        more.pop("email_verified", None)
    return more | claims


async def check(settings: SignOnSettings, callback: str) -> None:
    """Reads the provider's keys, and tries the client's secret with a code that cannot be valid."""
    async with _provider(settings) as provider:
        if not (await provider.fetch_jwk_set()).get("keys"):
            raise UpstreamFailed("The provider publishes no keys.")

        try:
            await provider.fetch_access_token(callback, code="driftgate-doctor", code_verifier="x" * 43)
        except OAuthError as error:
            if error.error in ("invalid_client", "unauthorized_client", "access_denied"):
                raise Forbidden("The provider refuses DRIFTGATE_OIDC_CLIENT_ID or its secret.") from None


@asynccontextmanager
async def _provider(settings: SignOnSettings) -> AsyncIterator[Any]:
    """Yields a client that has read the provider's settings afresh, and words each failure for a person."""
    provider = OAuth().register(
        "provider",
        client_id=settings.client_id,
        client_secret=settings.client_secret,
        server_metadata_url=f"{settings.issuer}/.well-known/openid-configuration",
        client_kwargs={
            "code_challenge_method": "S256",
            "timeout": SECONDS,
            "trust_env": False,
            "proxy": Proxies.from_environment().for_url(settings.issuer),
            "verify": ssl.create_default_context(),
        },
    )
    try:
        async with deadline(SECONDS):
            metadata = await provider.load_server_metadata()
            methods = metadata.get("token_endpoint_auth_methods_supported") or ["client_secret_basic"]
            if "client_secret_basic" not in methods:
                provider.client_kwargs["token_endpoint_auth_method"] = "client_secret_post"
            yield provider
    except (AuthlibBaseError, JoseError) as error:
        raise Forbidden(f"The provider's answer was not accepted ({excerpt(str(error))}).") from None
    except NoAnswer as error:
        raise UpstreamFailed(f"The provider {error}.") from None
    except httpx2.HTTPStatusError as error:
        raise UpstreamFailed(f"The provider answered {error.response.status_code} at {error.request.url}.") from None
    except httpx2.HTTPError as error:
        raise UpstreamFailed(f"The provider gave no answer ({type(error).__name__}).") from None
    except (ValueError, TypeError, AttributeError, RuntimeError):
        raise UpstreamFailed("The answer at DRIFTGATE_OIDC_ISSUER is not that of an OpenID Connect provider.") from None
