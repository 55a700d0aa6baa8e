"""Really calls a function of a Tool, or the endpoint of an external Agent."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import aiohttp

from driftgate.config import Config, read_secrets
from driftgate.errors import BadInput, UpstreamFailed
from driftgate.llm.messages import CallStatus
from driftgate.manifests.agents import Endpoint
from driftgate.manifests.template import MissingVariable, fill, is_secret
from driftgate.manifests.tools import Effect
from driftgate.runtime.effects import Answer, Invocation
from driftgate.text import as_text, excerpt, storable

MAX_REPLY_BYTES = 1_000_000
READ_PAUSES = (0.25, 1)  # Seconds before each retry of a read. A write is sent once.
# These say that the tool is out of order. Any other 4xx is its answer to the question, as in "no such order".
_OUT_OF_ORDER = (401, 403, 408, 429)


class ToolError(UpstreamFailed):
    code = "tool_failed"


@dataclass(frozen=True, slots=True)
class _HttpRequest:
    url: str
    headers: dict[str, str]
    query: list[tuple[str, str]]
    body: dict[str, Any] | None
    timeout: float


class HttpTools:
    """Its connections belong to one event loop, so each loop has its own."""

    def __init__(self, config: Config) -> None:
        self._timeout = config.tool_timeout
        self._model_timeout = config.model_timeout
        self._secrets = read_secrets()
        self._session: aiohttp.ClientSession | None = None

    async def call(self, invocation: Invocation, idempotency_key: str | None = None) -> Answer:
        """Raises ToolError when the tool gives no usable answer."""
        function = invocation.function
        if function.path is None:
            return Answer(as_text(function.output))
        try:
            request = self._prepare(invocation, function.path)
        except BadInput as error:
            return Answer(f"The call was not made. {error}", CallStatus.INVALID)
        if idempotency_key:
            request.headers["Idempotency-Key"] = idempotency_key
        return await self._try(function.name, function.method, request, repeatable=function.effect is Effect.READ)

    async def call_endpoint(self, endpoint: Endpoint, body: dict[str, Any]) -> str:
        """An application takes as long as a model does. Raises ToolError unless it answers with a 2xx."""
        headers = {name: fill(value, self._secrets) for name, value in endpoint.headers.items()}
        request = _HttpRequest(fill(endpoint.url, self._secrets), headers, [], body, self._model_timeout)
        answer = await self._try("the endpoint", "POST", request, repeatable=endpoint.side_effect_free)
        if answer.status is not CallStatus.DONE:
            raise ToolError(f"the endpoint failed: {excerpt(answer.text)}")
        return answer.text

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def _try(self, name: str, method: str, request: _HttpRequest, *, repeatable: bool) -> Answer:
        for pause in READ_PAUSES if repeatable else ():
            try:
                return await self._send(name, method, request)
            except ToolError:
                await asyncio.sleep(pause)
        return await self._send(name, method, request)

    def _prepare(self, invocation: Invocation, path: str) -> _HttpRequest:
        function = invocation.function
        if missing := invocation.tool.secrets() - self._secrets.keys():
            raise ToolError(f"{function.name} cannot be called: {{{{{min(missing)}}}}} is not set on the server")
        # The application's variables win over the model's arguments, so the model cannot name another customer.
        given = {name: v for name, v in invocation.variables.items() if not is_secret(name) and v is not None}
        trusted = {**given, **self._secrets}
        declared = {name: value for name, value in invocation.arguments.items() if name in function.argument_names}
        if missing := invocation.tool.variables(function) - trusted.keys():
            raise ToolError(f"{function.name} cannot be called. {MissingVariable(min(missing))}")
        rest = {name: value for name, value in invocation.arguments.items() if name not in function.path_names}
        in_query = function.method in ("GET", "DELETE")
        return _HttpRequest(
            url=fill(invocation.tool.base_url or "", self._secrets).rstrip("/")
            + fill(path, {**declared, **trusted}, _path_segment),
            headers={name: fill(value, trusted, _header_value) for name, value in invocation.tool.headers.items()},
            query=_query(rest) if in_query else [],
            body=None if in_query else rest,
            timeout=self._timeout,
        )

    async def _send(self, name: str, method: str, request: _HttpRequest) -> Answer:
        self._session = self._session or aiohttp.ClientSession(
            cookie_jar=aiohttp.DummyCookieJar(),  # A real jar would carry one customer's session into another's call.
            # A write is never resent, so it must not be risked on a kept connection that the tool has since closed.
            connector=aiohttp.TCPConnector(force_close=True, limit=0),
            middlewares=[_no_resend],
        )
        try:
            async with self._session.request(
                method,
                request.url,
                headers=request.headers,
                params=request.query,
                json=request.body,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(total=request.timeout),
            ) as response:
                raw = bytearray()
                async for chunk in response.content.iter_any():
                    raw += chunk
                    if len(raw) > MAX_REPLY_BYTES:
                        return Answer(f"The reply is past the limit of {MAX_REPLY_BYTES:,} bytes.", CallStatus.FAILED)
                text = self._without_secrets(storable(raw.decode(response.charset or "utf-8", errors="replace")))
        except TimeoutError:
            raise ToolError(f"{name} gave no answer within {request.timeout:g} s") from None
        except (aiohttp.ClientError, _Dropped, ValueError, LookupError) as error:  # Their text may hold the address.
            raise ToolError(f"{name} gave no answer ({type(error.__cause__ or error).__name__})") from None
        if 200 <= response.status < 300:
            return Answer(text or f"Done (HTTP {response.status}).")
        if 400 <= response.status < 500 and response.status not in _OUT_OF_ORDER:
            return Answer(f"HTTP {response.status}: {text}", CallStatus.FAILED)
        raise ToolError(f"{name} answered HTTP {response.status}: {excerpt(text)}")

    def _without_secrets(self, text: str) -> str:
        for name, secret in self._secrets.items():
            text = text.replace(secret, f"[{name}]")
        return text


class _Dropped(Exception):
    """A lost connection, under a name that aiohttp does not take as a reason to send a PUT or DELETE again."""


async def _no_resend(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    try:
        return await send(request)
    except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError) as error:
        raise _Dropped from error


def _path_segment(value: str) -> str:
    if value in ("", ".", ".."):
        raise BadInput(f"{value!r} cannot stand in a path.")
    return quote(value, safe="")


def _header_value(value: str) -> str:
    if re.search(r"[\x00-\x1f\x7f]", value):
        raise BadInput("A value for a header holds a line break or another control character.")
    return value


def _query(arguments: Mapping[str, Any]) -> list[tuple[str, str]]:
    lists = {name: value if isinstance(value, list) else [value] for name, value in arguments.items()}
    return [(name, as_text(item)) for name, items in lists.items() for item in items if item is not None]
