"""A conversation, in the one form that is sent to models, stored and judged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from driftgate.records import Record
from driftgate.shapes.images import MARKER, Image, without_markers


@dataclass(frozen=True, slots=True)
class TextPart:
    text: str


@dataclass(frozen=True, slots=True)
class ImagePart:
    image: Image


Part = TextPart | ImagePart
"""One piece of a message's content. Whatever writes a message for a model matches on its parts exhaustively, so a new
kind of part fails the type check until each provider handles it."""


class UserMessage(Record):
    role: Literal["user"] = "user"
    text: str
    """It has a marker in the place of each image."""
    images: SkipJsonSchema[tuple[Image, ...]] = Field(default=(), exclude=True)
    """The images whose bytes are at hand. They are never stored with the message."""

    @classmethod
    def of(cls, pieces: Sequence[str | Image]) -> Self:
        """Makes a message from the texts and images that a client sent, each on a line of its own."""
        lines = [piece.marker if isinstance(piece, Image) else without_markers(piece) for piece in pieces]
        return cls(text="\n".join(lines), images=tuple(piece for piece in pieces if isinstance(piece, Image)))

    @property
    def parts(self) -> tuple[Part, ...]:
        """The texts and images in their order. A placeholder stands for an image that is not at hand."""
        at_hand = {image.digest: image for image in self.images}
        first, *rest = MARKER.split(without_markers(self.text, kept=at_hand))
        if not rest:
            return (TextPart(first),)

        parts: list[Part] = [TextPart(first)]
        for digest, text in zip(rest[::2], rest[1::2], strict=True):
            parts += [ImagePart(at_hand[digest]), TextPart(text)]
        return tuple(_without_blank_text(parts))


def _without_blank_text(parts: Sequence[Part]) -> Iterator[Part]:
    """Drops the line breaks around images. Some providers refuse a text that has nothing else."""
    for part in parts:
        if isinstance(part, ImagePart):
            yield part
        elif part.text.strip():
            yield TextPart(part.text.strip("\n"))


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
    reasoning: str | None = None
    """What the model thought before it answered. It is no part of the answer, but some providers want it back."""
    native: dict[str, Any] | None = Field(default=None, exclude=True)
    """The message in its provider's own format. A reasoning model wants it back, signatures included, with the
    results of its calls. It is never stored with the message, or shown."""

    @property
    def parts(self) -> tuple[Part, ...]:
        """The content apart from the calls. A message that only calls functions has none."""
        if not self.text:
            return ()
        return (TextPart(self.text),)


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

    @property
    def parts(self) -> tuple[Part, ...]:
        return (TextPart(self.text),)


Message = Annotated[UserMessage | AssistantMessage | ToolResult, Field(discriminator="role")]


def paired_calls(messages: Sequence[Message]) -> list[tuple[ToolCall, ToolResult]]:
    """Returns each answered call with its result. They pair by order, since some servers repeat their ids."""
    calls = (call for message in messages if isinstance(message, AssistantMessage) for call in message.calls)
    results = (message for message in messages if isinstance(message, ToolResult))
    return list(zip(calls, results, strict=False))


def exchange(call: ToolCall, text: str, status: CallStatus = CallStatus.DONE) -> list[Message]:
    """Returns a call and its result as the two messages that would have carried them."""
    return [AssistantMessage(calls=(call,)), ToolResult(call_id=call.id, name=call.name, text=text, status=status)]
