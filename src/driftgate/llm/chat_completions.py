"""The wire format of OpenAI's Chat Completions, as OpenAI and compatible servers speak it."""

import re
import secrets
from collections.abc import Set
from typing import Any

from pydantic import BaseModel, Field

from driftgate.llm import portable
from driftgate.llm.client import Reply, Request, Usage
from driftgate.llm.messages import AssistantMessage, Message, ToolCall, ToolResult, UserMessage
from driftgate.llm.streams import CompletionStream
from driftgate.text import as_text, parse_json

PATH = "/chat/completions"
# Fields that some servers refuse, each with the words by which a refusal names it.
OPTIONAL_FIELDS = {
    "max_tokens": ("max_tokens", "max_completion_tokens"),
    "response_format": ("response_format", "json_schema"),
    "tools": ("set reasoning_effort to 'none'",),
    "stream_options": ("stream_options",),
    "stream": ("streaming", "to stream"),
}
Stream = CompletionStream
_CALL_ID = re.compile(r".{1,40}")
_REASONING_FIELDS = ("reasoning_content", "reasoning_details", "extra_content")


def write_request(request: Request, refused: Set[str]) -> dict[str, Any]:
    system = [{"role": "system", "content": request.system}] if request.system else []
    said = map(_write_message, portable.history(request.messages, _CALL_ID))
    body: dict[str, Any] = {"model": request.model.name, "messages": [*system, *said]}
    if request.model.max_tokens is not None:
        # The older name goes first: servers that dislike it say so, while some silently ignore the newer one.
        body["max_completion_tokens" if "max_tokens" in refused else "max_tokens"] = request.model.max_tokens
    if request.model.temperature is not None:
        body["temperature"] = request.model.temperature
    if request.functions:
        offered = (
            {"name": f.name, "description": f.description, "parameters": portable.parameters(f.parameters)}
            for f in request.functions
        )
        body["tools"] = [{"type": "function", "function": function} for function in offered]
        if "tools" in refused:  # Some models take functions on this API only with their reasoning off.
            body["reasoning_effort"] = "none"
    if request.reply_schema and "response_format" not in refused:
        schema = {"name": "reply", "strict": True, "schema": request.reply_schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    if request.on_text and "stream" not in refused:
        body |= {"stream": True} | ({} if "stream_options" in refused else {"stream_options": {"include_usage": True}})
    return body


def _write_message(message: Message) -> dict[str, Any]:
    match message:
        case UserMessage():
            return {"role": "user", "content": message.text}
        case ToolResult():
            return {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
        case AssistantMessage():
            if not message.calls:
                return {"role": "assistant", "content": message.text}
            native = message.native or {}
            calls = [
                {
                    "id": call.id,
                    "type": "function",
                    "function": {"name": call.name, "arguments": as_text(call.arguments)},
                    **native.get("calls", {}).get(call.id, {}),
                }
                for call in message.calls
            ]
            return {"role": "assistant", "content": message.text or None, "tool_calls": calls, **native.get("own", {})}


class _Function(BaseModel):
    name: str
    arguments: str | dict[str, Any] | None = None


class _Call(BaseModel):
    id: str | None = None
    function: _Function
    extra_content: Any = None


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel, extra="allow"):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None


class _CacheUsage(BaseModel):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: _CacheUsage | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    model: str | None = None
    usage: _Usage | None = None


def read_reply(body: object) -> Reply:
    completion = _Completion.model_validate(body)
    choice = completion.choices[0]
    if choice.finish_reason == "error":
        raise ValueError("the provider broke the reply off with an error")
    sent = choice.message or _Message()
    content = sent.content or sent.refusal or ""
    text = content if isinstance(content, str) else "".join(part.text for part in content if part.type == "text")
    calls = [(call.id or f"call_{secrets.token_hex(8)}", call) for call in sent.tool_calls or ()]
    extra = sent.model_extra or {}
    native = {
        "own": {key: extra[key] for key in _REASONING_FIELDS if extra.get(key)},
        "calls": {id: {"extra_content": call.extra_content} for id, call in calls if call.extra_content},
    }
    message = AssistantMessage(
        text=text,
        calls=tuple(ToolCall(id=id, name=c.function.name, arguments=_arguments(c.function)) for id, c in calls),
        truncated=choice.finish_reason == "length",
        native=native if calls else None,
    )
    usage = _read_usage(completion.usage) if completion.usage else None
    return Reply(message, completion.model or "", usage, choice.finish_reason or "")


def _arguments(function: _Function) -> dict[str, Any] | str:
    if not isinstance(function.arguments, str):
        return function.arguments or {}
    try:
        parsed = parse_json(function.arguments.strip() or "{}")
    except ValueError:
        return function.arguments
    return parsed if isinstance(parsed, dict) else function.arguments


def _read_usage(usage: _Usage) -> Usage:
    cache = usage.prompt_tokens_details or _CacheUsage()
    input = usage.prompt_tokens or 0
    # Gemini bills its reasoning as output, but counts it only in the total.
    output = max(usage.completion_tokens or 0, (usage.total_tokens or 0) - input)
    return Usage(input, output, cache.cached_tokens or 0, cache.cache_write_tokens or 0)
