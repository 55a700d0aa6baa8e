"""Turns whatever goes wrong in a call to a provider, from connecting to parsing the reply, into a ModelError."""

from collections.abc import Callable
from types import UnionType
from typing import TypeVar

import aiohttp
from pydantic import ValidationError

from driftgate.errors import Unavailable
from driftgate.llm.connections import ProviderConnection, RedirectedAway
from driftgate.llm.models import ModelBusy, ModelError, ModelRefused, ModelUnavailable
from driftgate.llm.providers import errors
from driftgate.llm.providers.adapter import ReplyInterrupted
from driftgate.llm.providers.errors import describe
from driftgate.manifests.models import ModelSpec
from driftgate.outbound import OutOfFiles, ReplyTooLarge, TimedOut, ran_out_of_files
from driftgate.text import excerpt, parse_json

T = TypeVar("T")

_DROPPED = aiohttp.ServerDisconnectedError | aiohttp.ClientPayloadError | aiohttp.ClientOSError | ConnectionResetError
_NOT_CONNECTED = aiohttp.ClientConnectorError | aiohttp.ClientHttpProxyError


class ProviderUnreachable(ModelUnavailable):
    """No connection was made."""


class _NoFileLeft(ModelUnavailable):
    """The fault is this server's, so it does not answer as if the provider had failed."""

    code, status = Unavailable.code, Unavailable.status


def explain(error: Exception, model: ModelSpec, connection: ProviderConnection, seconds: float) -> ModelError:
    """Returns the ModelError that stands for what the SDK raised in an attempt of at most `seconds`."""
    sdk = connection.sdk
    if isinstance(error, ModelError):
        return error

    if find_cause(error, TimedOut | TimeoutError):
        waited = f"{seconds:g} s (DRIFTGATE_MODEL_TIMEOUT)"
        return ModelBusy(describe(model, f"timed out: no whole answer within {waited}"))
    if redirected := find_cause(error, RedirectedAway):
        return ModelRefused(describe(model, str(redirected)))
    if ran_out_of_files(error):
        return _NoFileLeft(describe(model, str(OutOfFiles())))
    if too_large := find_cause(error, ReplyTooLarge):
        return ModelError(describe(model, str(too_large)))

    if isinstance(error, sdk.status_error):
        response = error.response
        where = response.url.path if response.status_code == 404 else ""
        body = error.body or response.reason_phrase
        return errors.of_status(model, response.status_code, body, response.headers, where)

    if find_cause(error, _DROPPED) and not find_cause(error, _NOT_CONNECTED):
        return ModelBusy(describe(model, "dropped the connection"))
    if isinstance(error, sdk.connection_error):
        host = connection.client.base_url.netloc.decode()
        where = host or "its base URL, which must begin with http:// or https://"
        return ProviderUnreachable(describe(model, f"could not be reached at {where}"))

    return ModelError(describe(model, f"could not be called: {error!r}"))


def parse_reply(raw: bytes, model: ModelSpec, path: str, read: Callable[[object], T]) -> T:
    """Parses the body of a 200 from `path` with `read`. Raises ModelError."""
    try:
        body = parse_json(raw)
    except ValueError:
        start = excerpt(raw[:400].decode(errors="replace"), 80)
        raise ModelError(describe(model, f"did not answer with JSON, but with {start!r}")) from None

    if isinstance(body, dict) and body.get("error"):
        raise errors.of_error_in_reply(model, body, has_begun=bool(body.get("choices") or body.get("output")))

    try:
        return read(body)
    except ReplyInterrupted as interrupted:
        raise errors.of_error_in_reply(model, interrupted.error, has_begun=True) from None
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the body"
        what = f"did not answer in the format of {path} ({where}: {fault['msg']})"
        raise ModelError(describe(model, what)) from None


def find_cause(error: BaseException | None, kind: type | UnionType) -> BaseException | None:
    """Finds an error of that kind among the causes. The SDKs' own types mislead: a dropped connection is a timeout."""
    while error is not None and not isinstance(error, kind):
        error = error.__cause__
    return error
