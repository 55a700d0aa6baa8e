"""Tells what a provider's error means: whether the model ran, and whether a later or a shorter request may work."""

import re
from collections.abc import Mapping

from driftgate.llm.credentials import without_keys
from driftgate.llm.models import ContextTooLong, ModelBusy, ModelError, ModelRefused, ModelUnavailable
from driftgate.manifests.models import ModelSpec
from driftgate.outbound import retry_after
from driftgate.text import as_text, excerpt

_TOO_LONG_SIGNS = (
    "context.length.exceeded",  # OpenAI, Azure, Groq and Cerebras
    "exceeds? (the )?(model.s )?context (window|limit)",  # OpenAI and Anthropic
    "input tokens exceed the configured limit",  # OpenAI
    "string_above_max_length",  # OpenAI
    "request too large for",  # OpenAI and Groq, when one request is above the tokens allowed in a minute
    "prompt is too long",  # Anthropic
    "input is too long|too many (input tokens|total text bytes)",  # Bedrock
    "maximum (context|prompt) length",  # OpenAI, vLLM, Mistral, DeepSeek, OpenRouter and xAI
    "longer than the (maximum model|model.s context) length|context length is only",  # vLLM and SGLang
    "exceed_context_size|exceeds the available context size",  # llama.cpp
    "input token count.{0,40}exceeds the maximum",  # Gemini
    "(greater than|exceeds) the context length",  # LM Studio and Ollama
    "exceeded model token limit",  # Moonshot
)
_TOO_LONG = re.compile("|".join(_TOO_LONG_SIGNS), re.IGNORECASE)
_OUT_OF_CREDIT = re.compile("insufficient_quota|enforced_spend_limit_reached")  # A 429 that no waiting will end.
_NO_IMAGES = re.compile("image input is not supported")  # llama.cpp says so with a 500.
_MODEL_RAN = re.compile("failed_generation")  # Groq answers 400 when it cannot parse what the model wrote.

# An error inside a 200 often has a name in place of a status. These are Anthropic's, OpenAI's and Bedrock's.
_STATUS_BY_NAME = {
    "overloaded_error": 529,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
    "throttlingexception": 429,
    "api_error": 500,
    "server_error": 500,
    "internalserverexception": 500,
    "modelstreamerrorexception": 500,
    "serviceunavailableexception": 503,
    "timeout_error": 504,
    "modeltimeoutexception": 504,
}
_THROTTLED = (429, 529)
_NOT_TAKEN = (409, 429, 503, 529)


def of_status(model: ModelSpec, status: int, body: object, headers: Mapping[str, str], where: str = "") -> ModelError:
    """Returns the error for a response whose status is not 2xx. `where` is the path, if that may be at fault."""
    how = f"answered {status}"
    if where:
        how += f" at {where}"

    message = describe(model, f"{how}: {_error_message(body)}")
    return _classify(message, status, as_text(body), headers, may_have_run=False)


def of_error_in_reply(model: ModelSpec, body: object, *, has_begun: bool) -> ModelError:
    """Returns the error for a 200 that holds one. It `has_begun` if some of the reply came before the error."""
    how = "broke its reply off" if has_begun else "answered with an error"
    message = describe(model, f"{how}: {_error_message(body)}")

    # A reply that breaks off with no reason is like a dropped connection.
    status = _status_within(body)
    if status is None and has_begun and isinstance(body, str):
        return ModelBusy(message)
    return _classify(message, status or 200, as_text(body), {}, may_have_run=has_begun)


def describe(model: ModelSpec, what: str) -> str:
    """Returns an error's message: the model's name, then `what`, shortened and without any key."""
    return f"{model} {excerpt(without_keys(what), 500)}"


def _classify(message: str, status: int, words: str, headers: Mapping[str, str], *, may_have_run: bool) -> ModelError:
    if _MODEL_RAN.search(words):
        return ModelError(message)
    if not may_have_run and (status == 413 or _TOO_LONG.search(words)):
        return ContextTooLong(message)
    if not may_have_run and _NO_IMAGES.search(words):
        return ModelRefused(message)

    is_transient = status in (408, 409, 429) or status >= 500 or headers.get("x-should-retry") == "true"
    if is_transient and not _OUT_OF_CREDIT.search(words):
        kind = ModelUnavailable if status in _NOT_TAKEN and not may_have_run else ModelBusy
        return kind(
            message,
            throttled=status in _THROTTLED,
            retry_after=retry_after(headers),
            should_retry=headers.get("x-should-retry") != "false",
        )

    if may_have_run or status == 200:
        return ModelError(message)
    return ModelRefused(message)


def _status_within(body: object) -> int | None:
    """Finds the HTTP status that an error's body gives or implies."""
    if not isinstance(body, dict):
        return None

    for key in ("code", "status_code", "status", "type"):
        value = str(body.get(key)).lower()
        if re.fullmatch("[45][0-9][0-9]", value):
            return int(value)
        if value in _STATUS_BY_NAME:
            return _STATUS_BY_NAME[value]
    return _status_within(body.get("error"))


def _error_message(body: object) -> str:
    """Finds the message in an error's body."""
    match body:
        case [dict(only)]:  # Gemini wraps its error in a list.
            return _error_message(only)
        case {"message": str(message), "metadata": {"raw": str(raw)}}:  # OpenRouter adds the words of its provider.
            return f"{message}: {raw}"
        case dict() if inner := body.get("error") or body.get("message") or body.get("detail"):
            return _error_message(inner)
        case _:
            return as_text(body)
