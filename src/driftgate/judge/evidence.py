"""Lays out what a judge reads, so that none of it can pose as the judge's instructions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from driftgate.llm.messages import AssistantMessage, CallStatus, Message, ToolResult, UserMessage
from driftgate.masking.masker import Masker
from driftgate.shapes.media import without_data_urls
from driftgate.text import as_text, digest

MAX_CHARS = 200_000  # About 50,000 tokens, which bounds what one question about production can cost.
MIN_CHARS_PER_SECTION = 200  # With less, a section would be mostly its tags.
FEWEST_SECTIONS = 9

Section = tuple[str, str]
"""A tag that says what a text is, such as `user`, and that text."""


@dataclass(frozen=True, slots=True)
class JudgeInput:
    text: str
    mark: str
    """The hash that ends each tag in `text`."""


def fence_sections(sections: Sequence[Section]) -> JudgeInput:
    """Puts each section between tags that its text cannot close, because they hold a hash of that very text.

    The text goes in unchanged, except that a placeholder stands for the base64 of each data URL.
    """
    sections = _without_data_urls(sections)
    mark = digest(sections)[:16]
    fenced = (f"<{tag}-{mark}>\n{text}\n</{tag}-{mark}>" for tag, text in sections)
    return JudgeInput("\n".join(fenced), mark)


def conversation_sections(messages: Sequence[Message]) -> Iterator[Section]:
    """Yields a section for each message, each call and each result."""
    for message in messages:
        text = message.text
        match message:
            case UserMessage():
                yield "user", text
            case AssistantMessage():
                if text or not message.calls:
                    yield "agent", text
                for call in message.calls:
                    yield "function-call", f"{call.name}({as_text(call.arguments)})"
            case ToolResult():
                status = "" if message.status is CallStatus.DONE else f" ({message.status})"
                yield "function-result", f"{message.name}{status}: {text}"


def masked(sections: Sequence[Section], masker: Masker) -> list[Section]:
    """Masks the sections as one text. Raises MaskingTimeout."""
    texts = masker.mask_together([without_data_urls(text) for _, text in sections])
    return [(tag, text) for (tag, _), text in zip(sections, texts, strict=True)]


def clipped(sections: Sequence[Section], room: int = MAX_CHARS) -> list[Section]:
    """Cuts the middle out of the longest sections until the text of all of them fits in `room` characters."""
    max_sections = max(FEWEST_SECTIONS, room // MIN_CHARS_PER_SECTION)
    sections = _without_data_urls(_without_middle_sections(sections, max_sections))

    max_length = _fair_share([len(text) for _, text in sections], room)
    return [(tag, _shortened(text, max_length)) for tag, text in sections]


def _fair_share(lengths: Sequence[int], room: int) -> int:
    """Returns how long each text may be, by max-min fairness: what the short ones leave is split among the rest."""
    share = room
    for done, length in enumerate(sorted(lengths)):
        share = room // (len(lengths) - done)
        room -= min(length, share)
    return share


def size_of(sections: Sequence[Section]) -> int:
    """Counts the characters that a judge would be sent, with the tags around each section."""
    return len(fence_sections(sections).text)


def _without_data_urls(sections: Sequence[Section]) -> list[Section]:
    return [(tag, without_data_urls(text)) for tag, text in sections]


def _without_middle_sections(sections: Sequence[Section], most: int) -> list[Section]:
    """Leaves out sections from the middle. The instructions come first, and the answer last."""
    if len(sections) <= most:
        return list(sections)

    half = (most - 1) // 2
    note = ("left-out", f"[{len(sections) - 2 * half} sections cut for length]")
    return [*sections[:half], note, *sections[-half:]]


def _shortened(text: str, most: int) -> str:
    if len(text) <= max(most, 2):
        return text

    half = max(1, most // 2)
    return f"{text[:half]}\n[cut for length]\n{text[-half:]}"
