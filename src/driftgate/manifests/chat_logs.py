"""Reads a conversation in another tool's dataset, such as a list of OpenAI's messages, into a case's fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from driftgate.text import as_text, excerpt

_SPEAKERS = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "agent", "ai", "gpt", "bot", "model"), "agent"),
    **dict.fromkeys(("system", "developer"), "system"),
}


@dataclass(slots=True)
class ChatLog:
    messages: list[tuple[str, str]] = field(default_factory=list)
    """Each speaker, `user` or `agent`, with what they said."""
    system: list[str] = field(default_factory=list)
    context: list[str] = field(default_factory=list)
    """The passages that were retrieved for any of the messages."""
    images: list[str] = field(default_factory=list)
    """The addresses of the images in the last message of the user."""


def is_chat_log(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, Mapping) for item in value)


def read_chat_log(items: Sequence[Mapping[str, Any]]) -> ChatLog:
    """Raises ValueError for whatever a case cannot hold, so that no part of a conversation is lost."""
    log = ChatLog()
    for item in items:
        match item:
            case {"role": role} | {"from": role}:
                _add_message(log, str(role).casefold(), item)
            case {"inputs": asked, "outputs": answered}:  # One exchange of Prompt flow's.
                log.messages += [("user", _only_value(asked)), ("agent", _only_value(answered))]
            case _ if item and item.keys() <= {"user", "agent"}:
                log.messages += [(speaker, as_text(text)) for speaker, text in item.items()]
            case _:
                raise ValueError(f"{excerpt(as_text(item), 60)} is not a message, which has a `role` and `content`")
    return log


def _add_message(log: ChatLog, role: str, message: Mapping[str, Any]) -> None:
    if role in ("tool", "function") or message.get("tool_calls") or message.get("function_call"):
        raise ValueError("the messages hold a function call, and a case's history is only text. Use `mocks` for it")
    if role not in _SPEAKERS:
        raise ValueError(f"a message has the role {role!r}, which is not user, assistant or system")

    speaker = _SPEAKERS[role]
    text, images = _content(message.get("content", message.get("value")))
    if (log.images and speaker == "user") or (images and speaker != "user"):
        raise ValueError("an image comes before the user's last message, and a case's history is only text")
    log.images += images

    passages = message.get("retrieval_context") or []
    log.context += map(as_text, passages if isinstance(passages, list) else [passages])
    if speaker == "system":
        log.system.append(text)
    else:
        log.messages.append((speaker, text))


def _content(content: object) -> tuple[str, list[str]]:
    """Returns a message's text, and the address of each of its images."""
    if not isinstance(content, list):
        return as_text("" if content is None else content), []

    texts, images = [], []
    for part in content:
        match part:
            case str(text) | {"text": str(text)}:
                texts.append(text)
            case {"image_url": str(address) | {"url": str(address)}} | {"image": str(address)}:
                images.append(address)
            case _:
                raise ValueError(
                    f"a message has a part that is neither text nor an image: {excerpt(as_text(part), 60)}"
                )
    return "\n".join(texts), images


def _only_value(fields: object) -> str:
    if isinstance(fields, Mapping) and len(fields) == 1:
        (fields,) = fields.values()
    return as_text(fields)
