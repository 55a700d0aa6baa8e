"""Makes the client of a provider's SDK, which signs requests and decodes streams. Deadlines and retries are ours."""

from __future__ import annotations

import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

import httpx2

from driftgate.llm.credentials import Connection
from driftgate.outbound import Proxies, limited

if TYPE_CHECKING:  # An SDK takes a second or two to import, so only an adapter's `load_sdk` does.
    import anthropic
    import openai

    SdkClient = openai.AsyncOpenAI | anthropic.AsyncAnthropic | anthropic.AsyncAnthropicBedrock

MAX_BODY_BYTES = 8_000_000
MAX_STREAM_BYTES = 64_000_000  # Each token comes in an event of some hundred bytes.

# All that a named connection is sent, besides its key. The SDKs add other headers from the environment, such as
# OPENAI_ORG_ID and OPENAI_CUSTOM_HEADERS, and those are meant for the provider's usual address.
_PLAIN_HEADERS = {
    *("host", "connection", "accept", "accept-encoding"),
    *("content-type", "content-length", "anthropic-version"),
}

_RequestHook = Callable[[httpx2.Request], Awaitable[None]]


class RedirectedAway(Exception):
    """The server sent the request on to another one, which must see neither the key nor the conversation."""

    def __init__(self, target: httpx2.URL) -> None:
        where = f"{target.scheme}://{target.netloc.decode()}"
        super().__init__(f"redirected the request to {where}, which is not its address, so it was not followed")


@dataclass(frozen=True, slots=True)
class Sdk:
    """The classes of a provider's SDK that we use. The SDKs have the same shape, but share no base classes."""

    new_client: Callable[..., SdkClient]
    new_http_client: Callable[..., httpx2.AsyncClient]
    stream_class: type[Any]
    api_error: type[openai.APIError | anthropic.APIError]
    status_error: type[openai.APIStatusError | anthropic.APIStatusError]
    connection_error: type[openai.APIConnectionError | anthropic.APIConnectionError]


@dataclass(slots=True)
class ProviderConnection:
    sdk: Sdk
    client: SdkClient
    hangs_up_after_streams: bool = False
    """Whether the server closes a socket after a stream without saying so, which would drop the next request on it."""


def connect(sdk: Sdk, base_url: str, seconds: float, named: Connection | None = None) -> ProviderConnection:
    """Makes the SDK's client. An empty `base_url` stands for the provider's own.

    Without a `named` connection, the SDK finds its credentials in the environment.
    """
    hooks: list[_RequestHook] = []
    credentials = {}
    if named:
        hooks.append(_only_with_key(named.key))
        credentials["api_key"] = "unused"  # Given a key, an SDK looks for no other.

    # The SDKs add a call's path to the end of the base URL, even when that ends in a query, as Azure's do.
    address, _, query = base_url.partition("?")
    client = sdk.new_client(
        base_url=address or None,
        default_query=dict(parse_qsl(query, keep_blank_values=True)) or None,
        http_client=_http_client(sdk, hooks),
        timeout=seconds,  # Only for each read, but its default must not end an attempt before our deadline.
        max_retries=0,
        **credentials,
    )

    # Only the client knows the provider's own address, on which the choice of a proxy depends.
    proxy = Proxies.from_environment().for_url(str(client.base_url))
    if proxy:
        client = client.with_options(http_client=_http_client(sdk, hooks, proxy))
    return ProviderConnection(sdk, client)


def _http_client(sdk: Sdk, request_hooks: list[_RequestHook], proxy: str | None = None) -> httpx2.AsyncClient:
    return sdk.new_http_client(
        proxy=proxy,
        # Queues and load shedding bound the calls. A pool that filled would let one hung model hold up the others.
        limits=httpx2.Limits(max_connections=sys.maxsize, max_keepalive_connections=100),
        trust_env=False,  # So that one rule chooses the proxy for every outside call.
        verify=httpx2.create_ssl_context(),  # It still reads SSL_CERT_FILE and SSL_CERT_DIR.
        headers={"Accept-Encoding": "identity"},  # The size limit counts bytes as they arrive.
        event_hooks={"request": request_hooks, "response": [_stay_on_server, _limit_body]},
    )


def _only_with_key(key: str) -> _RequestHook:
    """Returns a hook that leaves a request with this key, and with no other credentials."""

    async def replace_credentials(request: httpx2.Request) -> None:
        for header in set(request.headers) - _PLAIN_HEADERS:
            del request.headers[header]

        request.headers["User-Agent"] = "driftgate"
        if key:
            request.headers["Authorization"] = f"Bearer {key}"

    return replace_credentials


async def _stay_on_server(response: httpx2.Response) -> None:
    """Lets a redirect be followed only within the same scheme, host and port."""
    if not response.has_redirect_location:
        return

    here = response.request.url
    target = here.join(response.headers["location"])
    if (target.scheme, target.netloc) != (here.scheme, here.netloc):
        raise RedirectedAway(target)


async def _limit_body(response: httpx2.Response) -> None:
    """Limits a response's size. It runs before the SDK reads the response, so an error's body is limited too."""
    is_stream = "stream" in response.headers.get("content-type", "")
    assert isinstance(response.stream, httpx2.AsyncByteStream)
    response.stream = _LimitedBody(response.stream, MAX_STREAM_BYTES if is_stream else MAX_BODY_BYTES)


class _LimitedBody(httpx2.AsyncByteStream):
    def __init__(self, body: httpx2.AsyncByteStream, max_bytes: int) -> None:
        self._body = body
        self._max_bytes = max_bytes

    def __aiter__(self) -> AsyncIterator[bytes]:
        return limited(self._body, self._max_bytes)

    async def aclose(self) -> None:
        await self._body.aclose()
