"""Lays out what a judge reads, so that none of it can pose as the judge's instructions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from driftgate.llm.messages import AssistantMessage, CallStatus, Message, ToolResult, UserMessage
from driftgate.text import as_text, digest

MAX_CHARS = 200_000  # About 50,000 tokens, which bounds what one question about production can cost.

Section = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Evidence:
    text: str
    mark: str


def lay_out(sections: Sequence[Section]) -> Evidence:
    """The text goes in unchanged. It cannot close its tag, because the tag holds a hash of that very text."""
    mark = digest(sections)[:16]
    return Evidence("\n".join(f"<{tag}-{mark}>\n{text}\n</{tag}-{mark}>" for tag, text in sections), mark)


def conversation_sections(messages: Sequence[Message]) -> Iterator[Section]:
    for message in messages:
        match message:
            case UserMessage():
                yield "user", message.text
            case AssistantMessage():
                if message.text or not message.calls:
                    yield "agent", message.text
                for call in message.calls:
                    yield "function-call", f"{call.name}({as_text(call.arguments)})"
            case ToolResult():
                status = "" if message.status is CallStatus.DONE else f" ({message.status})"
                yield "function-result", f"{message.name}{status}: {message.text}"


def clipped(sections: Sequence[Section], room: int = MAX_CHARS) -> list[Section]:
    """Cuts the middle out of the longest sections until all of them fit."""
    most = room
    for done, length in enumerate(sorted(len(text) for _, text in sections)):
        most = room // (len(sections) - done)
        room -= min(length, most)
    half = max(1, most // 2)
    return [
        (tag, text if len(text) <= max(most, 2) else f"{text[:half]}\n[cut for length]\n{text[-half:]}")
        for tag, text in sections
    ]
