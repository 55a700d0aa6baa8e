"""Talks to an MCP server over Streamable HTTP. The `mcp` package is slow to import, so this is loaded only when used.

Each request has a session of its own. So no state passes from one customer's call to another's, and no write is
risked on a session that the server has since dropped.
"""

import logging
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

import httpx2
from mcp import Client, MCPError, types
from mcp.client.streamable_http import streamable_http_client

from driftgate.llm.messages import CallStatus
from driftgate.manifests.tools import ServerFunction
from driftgate.outbound import NoAnswer, Proxies, ReplyTooLarge, deadline, limited
from driftgate.runtime.effects import ToolOutput
from driftgate.shapes.media import placeholder_of
from driftgate.text import as_text

T = TypeVar("T")

MAX_FUNCTIONS = 1000
# With these the server turns a call down. After any other error it is unknown whether the call ran.
_REFUSALS = (types.INVALID_PARAMS, types.METHOD_NOT_FOUND)

# The package logs what it cannot parse, and addresses, which may hold secrets. Its failures reach us as errors anyway.
for _logger in ("mcp", "client"):
    logging.getLogger(_logger).setLevel(logging.CRITICAL)


@dataclass(slots=True)
class McpSession:
    """Makes one request. Its methods raise NoAnswer, whose text may repeat the server's words."""

    url: str = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    seconds: float
    max_bytes: int
    _status: int = 0
    """Of the last response to a POST. The package words most HTTP errors alike."""
    _was_too_large: bool = False

    async def list_functions(self) -> list[ServerFunction]:
        async def read_pages(client: Client, _: httpx2.AsyncClient) -> list[types.Tool]:
            page = await client.list_tools()
            tools = page.tools
            while page.next_cursor and len(tools) <= MAX_FUNCTIONS:
                page = await client.list_tools(cursor=page.next_cursor)
                tools += page.tools
            return tools

        tools = await self._run(read_pages)
        if len(tools) > MAX_FUNCTIONS:
            raise NoAnswer(f"lists more than the limit of {MAX_FUNCTIONS:,} functions")
        return [
            ServerFunction(name=tool.name, description=tool.description or "", parameters=tool.input_schema)
            for tool in tools
        ]

    async def call(self, name: str, arguments: Mapping[str, Any], idempotency_key: str | None) -> ToolOutput:
        async def send(client: Client, http: httpx2.AsyncClient) -> ToolOutput:
            # Only the call carries the key. A gateway would otherwise answer it with its copy of the handshake.
            if idempotency_key:
                http.headers["Idempotency-Key"] = idempotency_key
            try:
                return _output_of(await client.call_tool(name, dict(arguments)))
            except MCPError as error:
                if error.code in _REFUSALS and self._status in (200, 400):
                    return ToolOutput(error.message, CallStatus.FAILED)
                raise
            finally:
                http.headers.pop("Idempotency-Key", None)

        return await self._run(send)

    async def _run(self, request: Callable[[Client, httpx2.AsyncClient], Awaitable[T]]) -> T:
        """Opens the session, makes the request and closes it. An answer stands even if the closing fails."""
        answers: list[T] = []
        try:
            async with deadline(self.seconds), self._http_client() as http:
                transport = streamable_http_client(self.url, http_client=http, max_sse_event_size=None)
                async with Client(transport, validate_tool_results=False, cache=None) as client:
                    answers.append(await request(client, http))
        except Exception as error:  # The package passes on whatever its transport and its parsers raise.
            if not answers:
                raise self._explain(error) from None
        return answers[0]

    def _explain(self, error: BaseException) -> NoAnswer:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]

        if self._was_too_large:
            return ReplyTooLarge(self.max_bytes)
        if isinstance(error, NoAnswer):
            return error
        if not isinstance(error, MCPError):
            return NoAnswer(f"gave no answer ({type(error).__name__})")  # The error's own text may hold the address.
        if self._status >= 300:
            return NoAnswer(f"answered HTTP {self._status}")
        return NoAnswer(f"gave no usable answer: {error.message}")

    def _http_client(self) -> httpx2.AsyncClient:
        headers = httpx2.Headers(self.headers, encoding="utf-8")
        headers["Accept-Encoding"] = "identity"  # The size limit counts bytes as they arrive.
        return httpx2.AsyncClient(
            headers=headers,
            proxy=Proxies.from_environment().for_url(self.url),
            trust_env=False,  # So that one rule chooses the proxy for every outside call.
            verify=_tls_context(),
            timeout=None,  # The deadline is the only one.
            event_hooks={"response": [self._on_response]},
        )

    async def _on_response(self, response: httpx2.Response) -> None:
        if response.request.method == "POST":
            self._status = response.status_code

        assert isinstance(response.stream, httpx2.AsyncByteStream)
        response.stream = _Body(self._within_limit(response.stream), response.stream)

    async def _within_limit(self, body: httpx2.AsyncByteStream) -> AsyncIterator[bytes]:
        try:
            async for chunk in limited(body, self.max_bytes):
                yield chunk
        except ReplyTooLarge:
            self._was_too_large = True  # The package reports it as a stream that ended early.
            raise


@dataclass
class _Body(httpx2.AsyncByteStream):
    chunks: AsyncIterator[bytes]
    source: httpx2.AsyncByteStream

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self.chunks

    async def aclose(self) -> None:
        await self.source.aclose()


@cache
def _tls_context() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def _output_of(result: types.CallToolResult) -> ToolOutput:
    text = "\n".join(map(_text_of, result.content))
    if not text and result.structured_content is not None:
        text = as_text(result.structured_content)

    if result.is_error:
        return ToolOutput(text or "The call failed.", CallStatus.FAILED)
    return ToolOutput(text or "Done.")


def _text_of(block: types.ContentBlock) -> str:
    """Returns a block's text, or a placeholder for its media. A link is passed on, and is never fetched."""
    match block:
        case types.TextContent():
            return block.text
        case types.EmbeddedResource(resource=types.TextResourceContents() as resource):
            return resource.text
        case types.ResourceLink():
            return f"{block.name}: {block.uri}"
        case _:
            return placeholder_of({"type": block.type}) or "[file]"
