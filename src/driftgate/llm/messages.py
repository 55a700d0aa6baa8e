"""A conversation, in the one form that is sent to models, stored and judged."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field

from driftgate.records import Record


class UserMessage(Record):
    role: Literal["user"] = "user"
    text: str


class ToolCall(Record):
    """`arguments` stays the model's raw text when that is not a JSON object."""

    id: str
    name: str
    arguments: dict[str, Any] | str


class AssistantMessage(Record):
    role: Literal["assistant"] = "assistant"
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    truncated: bool = False
    # A reasoning model wants its own message back, signatures and all, with the results of its calls.
    native: dict[str, Any] | None = Field(default=None, exclude=True)


class CallStatus(StrEnum):
    DONE = "done"
    FAILED = "failed"
    INVALID = "invalid"
    WAITING = "waiting"
    REJECTED = "rejected"


class ToolResult(Record):
    role: Literal["tool"] = "tool"
    call_id: str
    name: str
    text: str
    status: CallStatus = CallStatus.DONE


Message = Annotated[UserMessage | AssistantMessage | ToolResult, Field(discriminator="role")]
