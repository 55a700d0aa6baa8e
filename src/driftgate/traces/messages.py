"""Finds the user's and the assistant's words in the JSON that frameworks wrap around them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from driftgate.text import as_text, parse_json
from driftgate.traces.spans import Said


@dataclass(frozen=True, slots=True)
class Speaker:
    """`roles` are its names in a message, and `keys` those under which a framework files its words, best first."""

    roles: tuple[str, ...]
    keys: tuple[str, ...]


USER = Speaker(
    ("user", "human"),
    ("messages", "input", "inputs", "question", "query", "user_input", "message", "prompt", "task", "kwargs", "args"),
)
ASSISTANT = Speaker(
    ("assistant", "ai", "model"),
    ("messages", "output", "outputs", "answer", "final_output", "response", "result", "choices", "message", "content"),
)
_SYSTEM_ROLES = ("system", "developer")
_ROLES = (*USER.roles, *ASSISTANT.roles, *_SYSTEM_ROLES, "tool")
_TEXT_PARTS = (None, "text", "input_text", "output_text")


def structured(value: Any) -> Any:
    """An attribute holds a structure either as it is or as JSON."""
    if isinstance(value, str) and value.startswith(("{", "[")):
        with suppress(ValueError):
            return parse_json(value)
    return value


def said_in(value: Any, speaker: Speaker) -> Said | None:
    """For what a function took or returned, which may be anything."""
    if value in (None, "", [], {}):
        return None
    words = _unwrap(value, speaker)
    return Said(words) if words else Said(as_text(value), wrapped=True)


def said_last(messages: Any, speaker: Speaker) -> Said | None:
    """For a list of messages. An answer must follow the last question, or it belongs to an earlier turn."""
    for role, text in reversed(list(_turns(messages))):
        if role in speaker.roles and (text or speaker is ASSISTANT):  # Tool results come as user messages with no text.
            return Said(text) if text else None
        if role in USER.roles and text:
            break
    return None


def instructions_in(messages: Any) -> str:
    return "\n".join(text for role, text in _turns(messages) if role in _SYSTEM_ROLES)


def text_of(content: Any) -> str:
    """Leaves out images, reasoning, tool calls and their results."""
    match content:
        case str():
            return content
        case list():
            return "\n".join(filter(None, map(text_of, content)))
        case dict() if content.get("type") in _TEXT_PARTS:
            return text_of(content.get("text") or content.get("content"))
        case _:
            return ""


def _unwrap(value: Any, speaker: Speaker) -> str | None:
    if isinstance(value, str):
        return value
    messages = value if isinstance(value, list) else [value]
    if any(_turns(messages)):
        said = said_last(messages, speaker)
        return said.text if said else None
    if isinstance(value, list):
        return _unwrap(value[0], speaker) if len(value) == 1 else None
    if isinstance(value, dict):
        found = (_unwrap(value[key], speaker) for key in speaker.keys if key in value)
        return next(filter(None, found), None)
    return None


def _turns(messages: Any) -> Iterator[tuple[str, str]]:
    for message in messages if isinstance(messages, list) else ():
        match message:
            case {"role": str(role)}:
                yield role, text_of(message.get("parts") or message.get("content"))
            # The rest are LangChain's ways to write a message.
            case {"kwargs": {"type": role, "content": content}} | {"data": {"type": role, "content": content}} if (
                role in _ROLES
            ):
                yield role, text_of(content)
            case {"type": role, "data": {"content": content}} | {"type": role, "content": content} if role in _ROLES:
                yield role, text_of(content)
            case [role, content] if role in _ROLES:
                yield role, text_of(content)
