"""Turns requests away while too many, or too much, are in hand, so that the rest are served and memory is bounded."""

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from driftgate.errors import Overloaded
from driftgate.text import MAX_REQUEST_BYTES
from driftgate.web.failures import respond

MOST_BYTES_IN_HAND = 3 * MAX_REQUEST_BYTES
SMALL_BYTES = 64_000  # A request this small is never refused for the size of the others.


class Admission:
    """It stands behind the door, so a stranger takes up no room, and a body counts as it is after decompression."""

    def __init__(self, app: ASGIApp, most_requests: int) -> None:
        self._app = app
        self._most_requests = most_requests
        self._requests = self._bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in ("/healthz", "/metrics"):
            await self._app(scope, receive, send)
            return
        if self._requests >= self._most_requests:
            busy = Overloaded(f"The server has {self._most_requests:,} requests in hand. Send this one again shortly.")
            await respond(Request(scope), busy)(scope, receive, send)
            return
        taken = 0

        async def counted() -> Message:
            nonlocal taken
            message = await receive()
            size = len(message.get("body", b""))
            if size and taken + size > SMALL_BYTES and self._bytes + size > MOST_BYTES_IN_HAND:
                self._bytes, taken = self._bytes - taken, 0  # At once, or its neighbours would all be refused too.
                raise Overloaded("The server has too much data in hand. Send this again shortly.")
            self._bytes, taken = self._bytes + size, taken + size
            return message

        self._requests += 1
        try:
            await self._app(scope, counted, send)
        finally:
            self._requests, self._bytes = self._requests - 1, self._bytes - taken
