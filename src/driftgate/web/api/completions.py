"""Writes an answer in the shape of OpenAI's Chat Completions."""

from dataclasses import dataclass
from typing import Any

from driftgate.errors import DriftgateError
from driftgate.llm.messages import AssistantMessage
from driftgate.traffic.models import Served, TurnHeader
from driftgate.web.api.answering import Events, WireObject


@dataclass(frozen=True, slots=True)
class CompletionFormat:
    """An AnswerFormat."""

    usage_apart: bool
    """Whether a stream's usage goes in a chunk of its own."""

    def whole(self, served: Served, answer: AssistantMessage) -> WireObject:
        message = {"role": "assistant", "content": answer.text}
        choice = {"message": message, "finish_reason": _finish_reason(answer)}
        return _completion(served.header, "chat.completion", choice) | _usage(served)

    def text_events(self, header: TurnHeader, text: str, *, is_first: bool) -> Events:
        delta = {"content": text}
        if is_first:
            delta["role"] = "assistant"
        return [_chunk(header, delta)]

    def last_events(self, served: Served, answer: AssistantMessage) -> Events:
        last = _chunk(served.header, {"content": ""}, _finish_reason(answer))
        if self.usage_apart:
            return [last, last | {"choices": []} | _usage(served), "[DONE]"]
        return [last | _usage(served), "[DONE]"]

    def error_events(self, header: TurnHeader, error: DriftgateError) -> Events:
        return [{"error": {"message": str(error), "code": error.code}}]


def _chunk(header: TurnHeader, delta: dict[str, str], finish: str | None = None) -> dict[str, Any]:
    return _completion(header, "chat.completion.chunk", {"delta": delta, "finish_reason": finish})


def _completion(header: TurnHeader, kind: str, choice: dict[str, Any]) -> dict[str, Any]:
    about = {"id": header.id, "object": kind, "created": int(header.time.timestamp()), "model": header.agent}
    return about | {"choices": [{"index": 0} | choice]}


def _finish_reason(answer: AssistantMessage) -> str:
    return "length" if answer.truncated else "stop"


def _usage(served: Served) -> dict[str, Any]:
    sent, written = served.input_tokens or 0, served.output_tokens or 0
    return {"usage": {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written}}
