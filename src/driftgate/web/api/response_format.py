"""Writes an answer in the shape of OpenAI's Responses API."""

from dataclasses import dataclass, field
from itertools import count

from driftgate.errors import DriftgateError
from driftgate.llm.messages import AssistantMessage
from driftgate.traffic.models import Served, TurnHeader
from driftgate.web.api.answering import Events, WireObject

MESSAGE_PREFIX = "msg_"
"""A response has the id of its execution, and its one message has that id after this prefix."""

# The fields that the format requires, and that mean nothing here: the version's own tools are not shown to a client.
_CONSTANT_FIELDS: WireObject = {
    "object": "response",
    "instructions": None,
    "tools": [],
    "tool_choice": "auto",
    "parallel_tool_calls": False,
}


@dataclass(slots=True)
class ResponseFormat:
    """The AnswerFormat of one request."""

    previous_id: str | None
    metadata: dict[str, str]
    _streamed: list[str] = field(default_factory=list)
    _sequence: "count[int]" = field(default_factory=count)

    def whole(self, served: Served, answer: AssistantMessage) -> WireObject:
        status = "incomplete" if answer.truncated else "completed"
        response = self._response(served.header, status, [_message(served.header, status, answer.text)])
        if answer.truncated:
            response["incomplete_details"] = {"reason": "max_output_tokens"}
        return response | {"usage": _usage(served)}

    def text_events(self, header: TurnHeader, text: str, *, is_first: bool) -> Events:
        self._streamed.append(text)

        events = []
        if is_first:
            response = self._response(header, "in_progress", [])
            events = [
                self._event("response.created", response=response),
                self._event("response.in_progress", response=response),
                self._event("response.output_item.added", output_index=0, item=_message(header, "in_progress", None)),
                self._event("response.content_part.added", **_place(header), part=_part("")),
            ]
        return [*events, self._event("response.output_text.delta", **_place(header), delta=text, logprobs=[])]

    def last_events(self, served: Served, answer: AssistantMessage) -> Events:
        text = "".join(self._streamed)  # It includes what the model wrote before a call, as the client has seen that.
        response = self.whole(served, answer.model_copy(update={"text": text}))
        place = _place(served.header)
        return [
            self._event("response.output_text.done", **place, text=text, logprobs=[]),
            self._event("response.content_part.done", **place, part=_part(text)),
            self._event("response.output_item.done", output_index=0, item=response["output"][0]),
            self._event(f"response.{response['status']}", response=response),
        ]

    def error_events(self, header: TurnHeader, error: DriftgateError) -> Events:
        detail = {"code": error.code, "message": str(error), "param": None}
        response = self._response(header, "failed", []) | {"error": {"code": "server_error", "message": str(error)}}

        # OpenAI documents the error's fields at the top, and sends them under `error`, where its clients look.
        return [
            self._event("error", **detail, error={"type": "server_error"} | detail),
            self._event("response.failed", response=response),
        ]

    def _response(self, header: TurnHeader, status: str, output: list[WireObject]) -> WireObject:
        return _CONSTANT_FIELDS | {
            "id": header.id,
            "created_at": int(header.time.timestamp()),
            "model": header.agent,
            "status": status,
            "output": output,
            "conversation": {"id": header.conversation_id},
            "previous_response_id": self.previous_id,
            "metadata": self.metadata,
            "error": None,
            "incomplete_details": None,
            "usage": None,
        }

    def _event(self, kind: str, **fields: object) -> WireObject:
        return {"type": kind, "sequence_number": next(self._sequence), **fields}


def _message(header: TurnHeader, status: str, text: str | None) -> WireObject:
    content = [] if text is None else [_part(text)]
    id = MESSAGE_PREFIX + header.id
    return {"type": "message", "id": id, "role": "assistant", "status": status, "content": content}


def _part(text: str) -> WireObject:
    return {"type": "output_text", "text": text, "annotations": [], "logprobs": []}


def _place(header: TurnHeader) -> WireObject:
    return {"item_id": MESSAGE_PREFIX + header.id, "output_index": 0, "content_index": 0}


def _usage(served: Served) -> WireObject:
    sent, written = served.input_tokens or 0, served.output_tokens or 0
    return {
        "input_tokens": sent,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens": written,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": sent + written,
    }
