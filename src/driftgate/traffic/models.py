"""The values that a chat request brings, and those that it is given."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from driftgate.errors import DriftgateError
from driftgate.llm.messages import AssistantMessage
from driftgate.shapes.images import Image
from driftgate.tags import UNTAGGED, Tagging
from driftgate.traffic.transcripts import Exchange


@dataclass(frozen=True, slots=True)
class ChatQuestion:
    """What a chat request asks."""

    agent: str
    text: str
    """All that the user has written since the last answer."""
    earlier: Sequence[Exchange] = ()
    """The client's own history. With a `conversation_id` or a `previous_id`, the server's is used in its place."""
    variables: dict[str, Any] = field(default_factory=dict)
    conversation_id: str | None = None
    previous_id: str | None = None
    """The execution whose answer this follows."""
    tagging: Tagging = UNTAGGED
    idempotency_key: str | None = None
    images: tuple[Image, ...] = ()
    """Those whose markers `text` and `earlier` have."""

    @property
    def continues(self) -> str | None:
        """The id by which the client names what came before, if it does not resend that."""
        return self.previous_id or self.conversation_id


@dataclass(frozen=True, slots=True)
class TurnHeader:
    """What a client is told of a turn besides its answer."""

    id: str
    """The id of its execution."""
    time: datetime
    agent: str
    conversation_id: str
    version: int


@dataclass(frozen=True, slots=True)
class ChatClient:
    """The other end of a chat request."""

    has_gone: asyncio.Future[None]
    """Done once the client has hung up."""
    send_text: Callable[[TurnHeader, str], None] | None = None
    """Takes each piece of the answer as it is written, if the client asked for a stream."""


class TurnEnding(StrEnum):
    ANSWERED = "answered"
    TRUNCATED = "truncated"
    """The model reached its limit of output tokens."""
    STOPPED = "stopped"
    """The client hung up while it was reading the stream."""
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Served:
    """A turn that has been recorded."""

    header: TurnHeader
    answer: AssistantMessage | DriftgateError
    input_tokens: int | None
    output_tokens: int | None
