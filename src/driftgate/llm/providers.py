"""Calls each provider through its own SDK, which does the signing and the retries."""

import asyncio
import importlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import ModuleType, UnionType
from typing import Any

import aiohttp
from pydantic import ValidationError

from driftgate.config import Config
from driftgate.llm import chat_completions, claude
from driftgate.llm.client import ModelBusy, ModelError, Reply, Request, Usage
from driftgate.llm.credentials import MissingCredentials, require_credentials, without_keys
from driftgate.llm.streams import CompletionStream, MessageStream
from driftgate.manifests.models import Model, Provider
from driftgate.text import as_text, excerpt, parse_json

_SDKS = {
    Provider.OPENAI: ("openai", "AsyncOpenAI"),
    Provider.ANTHROPIC: ("anthropic", "AsyncAnthropic"),
    Provider.BEDROCK: ("anthropic", "AsyncAnthropicBedrock"),
}
# The SDKs describe the machine in each request. No provider needs that, and each header is handled many times over.
_ABOUT_THIS_MACHINE = [
    f"X-Stainless-{what}" for what in ("Lang", "Package-Version", "OS", "Arch", "Runtime", "Runtime-Version", "Async")
]
_OUT_OF_CREDIT = ("insufficient_quota", "enforced_spend_limit_reached")  # A 429 that no waiting mends.
_DROPPED = aiohttp.ServerDisconnectedError | aiohttp.ClientPayloadError | ConnectionResetError


class Providers:
    """A ModelClient. Its connections belong to one event loop, so each loop has its own."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._clients: dict[Provider, tuple[ModuleType, Any]] = {}
        self._opening = asyncio.Lock()
        self._refused: defaultdict[Model, set[str]] = defaultdict(set)

    async def complete(self, request: Request) -> Reply:
        model = request.model
        wire = chat_completions if model.provider is Provider.OPENAI else claude
        sdk, client = self._clients.get(model.provider) or await self._open(model)
        # A whole address spares the SDK from joining one for each call, but Bedrock's is made from the bare path.
        url = wire.PATH if model.provider is Provider.BEDROCK else str(client.base_url).rstrip("/") + wire.PATH
        refused = set(self._refused.get(model, ()))
        while True:
            body = wire.write_request(request, refused)
            try:
                # The SDKs' typed requests and replies cost more than the rest of a call put together.
                if request.on_text and body.get("stream"):
                    events = await client.post(
                        url, body=body, cast_to=object, stream=True, stream_cls=sdk.AsyncStream[object]
                    )
                    raw = await _joined(events, wire.Stream(), request.on_text)
                else:
                    raw = await client.post(url, body=body, cast_to=bytes)
                break
            except sdk.APIStatusError as error:
                named = {f for f, signs in wire.OPTIONAL_FIELDS.items() if f in body and _refuses(error, signs)}
                if not named - refused:
                    raise _refusal(model, error) from None
                refused |= named
            except sdk.APIConnectionError as error:
                if _caused_by(error, TimeoutError):
                    waited = f"{self._config.model_timeout:g} s (DRIFTGATE_MODEL_TIMEOUT)"
                    raise ModelBusy(_said(model, f"timed out: no answer within {waited}")) from None
                if _caused_by(error, _DROPPED):
                    raise ModelBusy(_said(model, "dropped the connection")) from None
                kind = (
                    ModelBusy if model in self._refused else ModelError
                )  # If it never answered, the address is wrong.
                where = client.base_url.netloc.decode() or "its base URL, which must begin with http:// or https://"
                raise kind(_said(model, f"could not be reached at {where}")) from None
            except (sdk.APIError, ValueError) as error:
                raise _failure(model, f"broke its reply off: {error}") from None
            except Exception as error:  # Signing and credential refresh raise whatever their libraries raise.
                raise _failure(model, f"could not be called: {error!r}") from None
        self._refused[model] |= refused
        return _read(wire, model, raw)

    async def prepare(self, models: Iterable[Model | None]) -> None:
        """So that importing an SDK is not timed as part of a call. What cannot be prepared fails when it is called."""
        for model in filter(None, models):
            with suppress(ModelError):
                await self._open(model)

    def report(self, usage: Usage | None) -> None:
        pass

    async def aclose(self) -> None:
        for _, client in self._clients.values():
            await client.close()

    async def _open(self, model: Model) -> tuple[ModuleType, Any]:
        async with self._opening:
            if model.provider not in self._clients:
                # Importing an SDK takes a second or two, which the loop must not wait for.
                self._clients[model.provider] = await asyncio.to_thread(self._connect, model)
        return self._clients[model.provider]

    def _connect(self, model: Model) -> tuple[ModuleType, Any]:
        try:
            require_credentials(model.provider)
        except MissingCredentials as error:
            raise _failure(model, f"cannot be called: {error} for the process that calls it") from None
        package, client = _SDKS[model.provider]
        sdk = importlib.import_module(package)
        http = sdk.DefaultAioHttpClient()
        for needless in ("accept", "connection", "user-agent"):  # The SDK or aiohttp sets each, and merging costs.
            del http.headers[needless]
        return sdk, getattr(sdk, client)(
            timeout=self._config.model_timeout,
            max_retries=self._config.model_retries,
            http_client=http,
            default_headers=dict.fromkeys(_ABOUT_THIS_MACHINE, sdk.omit),
        )


async def _joined(events: Any, stream: CompletionStream | MessageStream, on_text: Callable[[str], None]) -> bytes:
    async with events:
        if "json" in events.response.headers.get("content-type", ""):  # The server does not stream.
            return bytes(await events.response.aread())
        async for event in events:
            if text := stream.add(event):
                on_text(text)
    return json.dumps(stream.body()).encode()


def _caused_by(error: BaseException | None, kind: type | UnionType) -> bool:
    """The SDKs' own types mislead: OpenAI's calls a dropped connection a timeout."""
    return error is not None and (isinstance(error, kind) or _caused_by(error.__cause__, kind))


def _refuses(error: Any, signs: tuple[str, ...]) -> bool:
    return error.status_code in (400, 403, 422) and any(sign in as_text(error.body) for sign in signs)


def _read(wire: ModuleType, model: Model, raw: bytes) -> Reply:
    try:
        body = parse_json(raw)
    except ValueError:
        start = excerpt(raw[:400].decode(errors="replace"), 80)
        raise _failure(model, f"did not answer with JSON, but with {start!r}") from None
    if isinstance(body, dict) and body.get("error"):
        raise _failure(model, f"answered with an error: {_providers_words(body)}")
    try:
        reply: Reply = wire.read_reply(body)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the body"
        raise _failure(model, f"did not answer in the format of {wire.PATH} ({where}: {fault['msg']})") from None
    except ValueError as error:
        raise _failure(model, f"failed: {error}") from None
    return reply


def _providers_words(body: object) -> str:
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message") or body.get("detail")):
        body = inner
    return as_text(body) if body else ""


def _refusal(model: Model, error: Any) -> ModelError:
    status, response = error.status_code, error.response
    how = "broke its reply off" if status == 200 else f"answered {status}"  # An error can come inside a stream.
    how += f" at {response.url.path}" * (status == 404)
    message = _said(model, f"{how}: {_providers_words(error.body) or response.reason_phrase}")
    if not (status in (408, 429) or status >= 500) or any(sign in as_text(error.body) for sign in _OUT_OF_CREDIT):
        return ModelError(message)
    wait = response.headers.get("retry-after", "")
    return ModelBusy(message, throttled=status in (429, 529), retry_after=float(wait) if wait.isdecimal() else 0)


def _failure(model: Model, what: str) -> ModelError:
    return ModelError(_said(model, what))


def _said(model: Model, what: str) -> str:
    return f"{model} {excerpt(without_keys(what), 500)}"
