"""Really calls a function of a Tool, or the endpoint of an external Agent."""

import asyncio
import importlib
import json
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from driftgate.config import SECRET_PREFIX, Config, read_secrets
from driftgate.errors import BadInput, UpstreamFailed
from driftgate.llm.images import NO_IMAGES, ImageSource
from driftgate.llm.messages import CallStatus
from driftgate.manifests.agents import Endpoint
from driftgate.manifests.template import MissingVariable, fill, is_secret, placeholders
from driftgate.manifests.tools import ConstantBinding, Effect, HttpBinding, McpBinding, ServerFunction, ToolSpec
from driftgate.outbound import HttpClient, HttpRequest, NoAnswer, ReplyTooLarge
from driftgate.redaction import redact
from driftgate.runtime.effects import Invocation, ToolOutput
from driftgate.text import as_text, excerpt, storable

if TYPE_CHECKING:
    from driftgate.runtime.tools.mcp_session import McpSession

MAX_REPLY_BYTES = 1_000_000
READ_PAUSES = (0.25, 1)  # Seconds before each retry of a read. A write is sent once.
# These say that the tool is not working. Any other 4xx is its answer to the question, as in "no such order".
_TOOL_FAULTS = (401, 403, 408, 429)
_TOO_LARGE = ToolOutput(f"The reply is past the limit of {MAX_REPLY_BYTES:,} bytes.", CallStatus.FAILED)


class ToolError(UpstreamFailed):
    code = "tool_failed"


@dataclass(frozen=True, slots=True)
class _HttpCall:
    name: str
    """What messages call the function or the endpoint."""
    request: HttpRequest
    seconds: float
    secrets: Set[str]
    """The names of the secrets that its server is given."""


class HttpTools:
    """Makes the real calls. Its connections belong to one event loop, so each loop has its own."""

    def __init__(self, config: Config, images: ImageSource = NO_IMAGES) -> None:
        self.images = images
        """Has the images of the messages that an endpoint is sent."""
        self._timeout = config.tool_timeout
        self._model_timeout = config.model_timeout
        self._secrets = read_secrets()
        self._http = HttpClient()

    async def call(self, invocation: Invocation, idempotency_key: str | None = None) -> ToolOutput:
        """Calls a function through its binding. Raises ToolError when the tool gives no usable answer."""
        binding = invocation.function.binding
        try:
            match binding:
                case ConstantBinding():
                    return ToolOutput(as_text(binding.output))
                case HttpBinding():
                    request = self._build_request(invocation, binding, idempotency_key)
                    call = _HttpCall(invocation.function.name, request, self._timeout, invocation.tool.secrets())
                    send = partial(self._send, call)
                case McpBinding():
                    headers = _filled_headers(invocation.tool.headers, self._trusted_values(invocation))
                    send = partial(self._send_to_mcp, invocation, headers, idempotency_key)
        except BadInput as error:
            return ToolOutput(f"The call was not made. {error}", CallStatus.INVALID)

        return await _with_retries(send, repeatable=invocation.function.effect is Effect.READ)

    async def list_functions(self, tool: ToolSpec) -> Sequence[ServerFunction]:
        """Asks a Tool's MCP server for its functions. Raises ToolError.

        A header that holds a variable is left out, since no customer is asking.
        """
        missing_secrets = tool.secrets() - self._secrets.keys()
        if missing_secrets:
            variable = min(missing_secrets).replace("secret.", SECRET_PREFIX, 1)
            raise ToolError(f"the MCP server cannot be asked for its functions: {variable} is not set")

        constant = {name: value for name, value in tool.headers.items() if all(map(is_secret, placeholders(value)))}
        session = await self._mcp_session(tool, _filled_headers(constant, self._secrets))
        try:
            functions = await session.list_functions()
        except NoAnswer as error:
            raise ToolError(f"the MCP server {excerpt(self._redacted(str(error), tool))}") from None

        return [ServerFunction.model_validate(self._redacted_json(function.plain(), tool)) for function in functions]

    async def call_endpoint(self, endpoint: Endpoint, body: dict[str, Any], traceparent: str | None = None) -> str:
        """Posts to an endpoint, which gets as long as a model does. Raises ToolError unless it answers with a 2xx."""
        assert endpoint.url is not None
        headers = {name: fill(value, self._secrets) for name, value in endpoint.headers.items()}
        if traceparent:
            headers["traceparent"] = traceparent
        request = HttpRequest("POST", fill(endpoint.url, self._secrets), headers, json=json.dumps(body))
        secrets = placeholders(endpoint.url, *endpoint.headers.values())
        call = _HttpCall("the endpoint", request, self._model_timeout, secrets)

        answer = await _with_retries(partial(self._send, call), repeatable=endpoint.side_effect_free)
        if answer.status is not CallStatus.DONE:
            raise ToolError(f"the endpoint failed: {excerpt(answer.text)}")
        return answer.text

    async def aclose(self) -> None:
        await self._http.aclose()

    def _trusted_values(self, invocation: Invocation) -> dict[str, Any]:
        """Returns the application's variables and the secrets. Raises ToolError if the call needs another."""
        function = invocation.function
        missing_secrets = invocation.tool.secrets() - self._secrets.keys()
        if missing_secrets:
            placeholder = "{{" + min(missing_secrets) + "}}"
            raise ToolError(f"{function.name} cannot be called: {placeholder} is not set on the server")

        given = {name: v for name, v in invocation.variables.items() if not is_secret(name) and v is not None}
        trusted = {**given, **self._secrets}

        missing_variables = invocation.tool.variables(function) - trusted.keys()
        if missing_variables:
            raise ToolError(f"{function.name} cannot be called. {MissingVariable(min(missing_variables))}")
        return trusted

    def _build_request(self, invocation: Invocation, binding: HttpBinding, idempotency_key: str | None) -> HttpRequest:
        function = invocation.function
        trusted = self._trusted_values(invocation)
        declared = {name: value for name, value in invocation.arguments.items() if name in function.argument_names}

        # The application's variables win over the model's arguments, so the model cannot name another customer.
        base_url = fill(invocation.tool.base_url or "", self._secrets).rstrip("/")
        url = base_url + fill(binding.path, {**declared, **trusted}, _path_segment)
        headers = _filled_headers(invocation.tool.headers, trusted)
        if idempotency_key:
            headers["Idempotency-Key"] = idempotency_key

        rest = {name: value for name, value in invocation.arguments.items() if name not in function.path_names}
        if binding.method in ("GET", "DELETE"):
            return HttpRequest(binding.method, url, headers, query=_query(rest))
        return HttpRequest(binding.method, url, headers, json=json.dumps(rest))

    async def _send(self, call: _HttpCall) -> ToolOutput:
        try:
            response = await self._http.send(call.request, seconds=call.seconds, max_bytes=MAX_REPLY_BYTES)
        except NoAnswer as error:
            raise ToolError(f"{call.name} {error}") from None

        if response.truncated:
            return _TOO_LARGE

        text = redact(storable(response.text), self._secrets, sent=call.secrets, url=call.request.url)
        if 200 <= response.status < 300:
            return ToolOutput(text or f"Done (HTTP {response.status}).")
        if 400 <= response.status < 500 and response.status not in _TOOL_FAULTS:
            return ToolOutput(f"HTTP {response.status}: {text}", CallStatus.FAILED)
        raise ToolError(f"{call.name} answered HTTP {response.status}: {excerpt(text)}")

    async def _send_to_mcp(
        self, invocation: Invocation, headers: Mapping[str, str], idempotency_key: str | None
    ) -> ToolOutput:
        tool, name = invocation.tool, invocation.function.name
        server_name = next((each.name for each in tool.pinned or () if each.name_for_models == name), name)

        session = await self._mcp_session(tool, headers)
        try:
            output = await session.call(server_name, invocation.arguments, idempotency_key)
        except ReplyTooLarge:
            return _TOO_LARGE
        except NoAnswer as error:
            raise ToolError(f"{name} {excerpt(self._redacted(str(error), tool))}") from None
        return ToolOutput(self._redacted(output.text, tool), output.status)

    async def _mcp_session(self, tool: ToolSpec, headers: Mapping[str, str]) -> "McpSession":
        # The first import takes a second, which the loop must not wait for.
        await asyncio.to_thread(importlib.import_module, "driftgate.runtime.tools.mcp_session")
        from driftgate.runtime.tools.mcp_session import McpSession

        return McpSession(fill(tool.address or "", self._secrets), headers, self._timeout, MAX_REPLY_BYTES)

    def _redacted(self, text: str, tool: ToolSpec) -> str:
        url = fill(tool.address or "", self._secrets)
        return redact(storable(text), self._secrets, sent=tool.secrets(), url=url)

    def _redacted_json(self, value: Any, tool: ToolSpec) -> Any:
        match value:
            case str():
                return self._redacted(value, tool)
            case list():
                return [self._redacted_json(item, tool) for item in value]
            case dict():
                return {storable(key): self._redacted_json(item, tool) for key, item in value.items()}
            case _:
                return value


async def _with_retries(send: Callable[[], Awaitable[ToolOutput]], *, repeatable: bool) -> ToolOutput:
    for pause in READ_PAUSES if repeatable else ():
        try:
            return await send()
        except ToolError:
            await asyncio.sleep(pause)
    return await send()


def _filled_headers(headers: Mapping[str, str], values: Mapping[str, Any]) -> dict[str, str]:
    return {name: fill(value, values, _header_value) for name, value in headers.items()}


def _path_segment(value: str) -> str:
    if value in ("", ".", ".."):
        raise BadInput(f"{value!r} cannot stand in a path.")
    return quote(value, safe="")


def _header_value(value: str) -> str:
    if re.search(r"[\x00-\x1f\x7f]", value):
        raise BadInput("A value for a header holds a line break or another control character.")
    return value


def _query(arguments: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Writes arguments as a query, in which a list repeats its name for each item."""
    lists = {name: value if isinstance(value, list) else [value] for name, value in arguments.items()}
    return [(name, as_text(item)) for name, items in lists.items() for item in items if item is not None]
