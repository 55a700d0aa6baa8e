"""Lets the server live under a path, such as https://tools.example.com/driftgate, behind a proxy.

Routes and templates name every page from the root. The path is added here, in one place, on the way out.
"""

import re
from collections.abc import Collection
from urllib.parse import unquote, urlsplit

from markupsafe import escape
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LEAVES_THE_SITE = "driftgate.leaves_the_site"
"""A route sets this key in its scope if its redirect is not to one of our own pages."""

# Quotes in users' text are escaped, so only our own attributes can match.
_LOCAL_LINK = re.compile(r'\b(href|src|action|formaction|data-from|data-root)="/')
_COOKIE_PATH = re.compile(rb"; Path=/(?=;|$)")


def base_path_of(public_url: str | None) -> str:
    """Gives the path of DRIFTGATE_PUBLIC_URL with no slash at its end, which is empty for most installs."""
    return urlsplit(public_url or "").path.rstrip("/")


def with_links_under(base_path: str, page: str) -> str:
    if not base_path:
        return page
    return _LOCAL_LINK.sub(lambda link: f'{link[1]}="{escape(base_path)}/', page)


class BasePath:
    """Takes requests with or without the path, and keeps redirects and cookies under it."""

    def __init__(self, app: ASGIApp, base_path: str, own_paths: Collection[str]) -> None:
        self._app = app
        self._base_path = base_path
        # If the path is also one of ours, a request that has it cannot be told from one that has lost it.
        self._is_ambiguous = any(f"{own}/".startswith(f"{base_path}/") for own in own_paths)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        prefix = unquote(self._base_path)
        if not self._is_ambiguous and f"{scope['path']}/".startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix) or "/"

        async def send_under_path(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"]
                message["headers"] = [(name, self._under_path(scope, name, value)) for name, value in headers]
            await send(message)

        await self._app(scope, receive, send_under_path)

    def _under_path(self, scope: Scope, header: bytes, value: bytes) -> bytes:
        base_path = self._base_path.encode()
        if header == b"location" and not scope.get(LEAVES_THE_SITE):
            return base_path + urlsplit(value)._replace(scheme=b"", netloc=b"").geturl()
        if header == b"set-cookie":
            return _COOKIE_PATH.sub(lambda _: b"; Path=" + base_path, value)
        return value
