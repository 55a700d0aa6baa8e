"""Signing in with a token, a one-time link or single sign-on, and signing out."""

import logging
import re
import secrets
from datetime import timedelta
from typing import Annotated
from urllib.parse import quote, unquote

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from driftgate.access import sign_on, tokens
from driftgate.access.sign_on_settings import CALLBACK_PATH, START_PATH, SignOnSettings, read_settings
from driftgate.errors import DriftgateError, Forbidden, NotFound, Unauthenticated
from driftgate.store.database import Store
from driftgate.text import excerpt, listed
from driftgate.web.dependencies import Viewer, WithStore, link_base
from driftgate.web.middleware.auth import session_cookie
from driftgate.web.middleware.base_path import LEAVES_THE_SITE
from driftgate.web.pages.forms import is_local
from driftgate.web.pages.rendering import PRIVATE, render

ATTEMPT_COOKIE = "driftgate_sign_on_"
"""It is followed by the attempt's state, so that each tab has its own."""
ATTEMPT_LIFETIME = timedelta(minutes=10)
_STATE = re.compile("[0-9a-f]{32}")
_ATTEMPT = re.compile(r"(?P<nonce>\w+)\.(?P<verifier>\w+)\.(?P<destination>.*)", re.ASCII)

log = logging.getLogger(__name__)
router = APIRouter()


@router.get("/sign-in")
async def open_sign_in(
    request: Request, store: WithStore, token: str = "", destination: Annotated[str, Query(alias="next")] = "/"
) -> Response:
    if token:
        return await sign_in(request, store, token, destination)
    return _form(request, destination)


@router.post("/sign-in")
async def sign_in(
    request: Request,
    store: WithStore,
    token: Annotated[str, Form()] = "",
    destination: Annotated[str, Form(alias="next")] = "/",
) -> Response:
    """Exchanges a token for a session's cookie, and goes on to the page that was asked for."""
    try:
        session = await store.write(tokens.sign_in, token.strip())
    except (Unauthenticated, Forbidden) as error:
        if request.method == "GET":
            return _form(request, destination, type(error)(f"{error} A sign-in link works once."))
        return _form(request, destination, error)

    return _signed_in(request, session, destination)


@router.get(START_PATH)
async def start_sign_on(request: Request, destination: Annotated[str, Query(alias="next")] = "/") -> Response:
    """Sends the browser to the provider. A cookie remembers the attempt, so that any server can finish it."""
    settings = _require_sign_on(request)
    from driftgate.access import oidc

    attempt = oidc.Attempt(secrets.token_hex(16), secrets.token_hex(16), secrets.token_hex(32))
    try:
        url = await oidc.authorization_url(settings, link_base(request) + CALLBACK_PATH, attempt)
    except DriftgateError as error:
        return _form(request, destination, error)

    request.scope[LEAVES_THE_SITE] = True
    response = RedirectResponse(url, 303, PRIVATE)
    remembered = f"{attempt.nonce}.{attempt.verifier}.{quote(destination[:1000], safe='')}"
    _set_cookie(request, response, ATTEMPT_COOKIE + attempt.state, remembered, ATTEMPT_LIFETIME)
    return response


@router.get(CALLBACK_PATH)
async def finish_sign_on(
    request: Request, store: WithStore, state: str = "", code: str = "", error: str = ""
) -> Response:
    """Takes the provider's answer, if this browser asked for it."""
    settings = _require_sign_on(request)
    from driftgate.access import oidc

    remembered = _ATTEMPT.fullmatch(request.cookies.get(ATTEMPT_COOKIE + state, ""))
    if remembered is None or not _STATE.fullmatch(state):
        return _form(request, "/", Forbidden("This sign-in took too long, or did not begin here. Try again."))

    attempt = oidc.Attempt(state, remembered["nonce"], remembered["verifier"])
    destination = unquote(remembered["destination"])
    try:
        if error or not code:
            raise Forbidden(f"The provider did not sign you in ({excerpt(error or 'it sent no code', 100)}).")
        person = await oidc.identify(settings, link_base(request) + CALLBACK_PATH, attempt, code)
        response = _signed_in(request, await _session_of(store, settings, person), destination)
    except DriftgateError as refusal:
        log.warning("A single sign-on failed", extra={"reason": str(refusal)})
        response = _form(request, destination, refusal)

    response.delete_cookie(ATTEMPT_COOKIE + state)
    return response


@router.post("/sign-out")
async def sign_out(_: Viewer, request: Request, store: WithStore) -> Response:
    await store.write(tokens.end, request.cookies.get(session_cookie(request), ""), tokens.TokenUse.SESSION)
    response = RedirectResponse("/sign-in", 303)
    response.delete_cookie(session_cookie(request))
    return response


def _require_sign_on(request: Request) -> SignOnSettings:
    settings = read_settings(request.app.state.services.config)
    if settings is None:
        raise NotFound("Single sign-on is not set up on this server.")
    return settings


async def _session_of(store: Store, settings: SignOnSettings, person: sign_on.Person) -> str:
    session = await store.write(sign_on.admit, person, settings.role_of(person.email, person.groups))
    if session is None:
        groups = listed(sorted(person.groups), 20) if person.groups else "none"
        raise Forbidden(f"No rule gives {person.email} a role here. Ask an admin. Your groups are: {groups}.")
    return session


def _form(request: Request, destination: str, error: DriftgateError | None = None) -> Response:
    """Renders the sign-in page, with why the last try failed."""
    has_sign_on = read_settings(request.app.state.services.config) is not None
    status = error.status if error else 200
    return render(request, "sign_in.html", status, destination=destination, problem=error, has_sign_on=has_sign_on)


def _signed_in(request: Request, session: str, destination: str) -> Response:
    response = RedirectResponse(destination if is_local(destination) else "/", 303)
    _set_cookie(request, response, session_cookie(request), session, tokens.LIFETIMES[tokens.TokenUse.SESSION])
    return response


def _set_cookie(request: Request, response: Response, name: str, value: str, lifetime: timedelta) -> None:
    secure = link_base(request).startswith("https:")
    response.set_cookie(name, value, int(lifetime.total_seconds()), httponly=True, samesite="lax", secure=secure)
