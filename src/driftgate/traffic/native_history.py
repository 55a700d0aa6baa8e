"""Keeps what the Responses API wants back in a conversation's later turns, such as the model's encrypted reasoning.

Other APIs need their own form of a message only until its turn ends, so nothing is kept for them.
"""

from collections.abc import Sequence
from typing import Any

from driftgate.llm.messages import AssistantMessage, Message
from driftgate.manifests.models import Api, ModelSpec


def to_store(model: ModelSpec | None, messages: Sequence[Message]) -> dict[str, Any] | None:
    """Returns the native form of each assistant message of a turn, with the model that wrote them."""
    if model is None or model.api is not Api.RESPONSES:
        return None

    natives = [message.native for message in messages if isinstance(message, AssistantMessage)]
    if not any(natives):
        return None
    return {"model": str(model), "messages": natives}


def restore(model: ModelSpec | None, messages: Sequence[Message], stored: dict[str, Any] | None) -> Sequence[Message]:
    """Gives a stored turn's messages their native forms again, unless the conversation has moved to another model."""
    if stored is None or stored["model"] != str(model):
        return messages

    natives = iter(stored["messages"])
    restored = []
    for message in messages:
        if isinstance(message, AssistantMessage):
            message = message.model_copy(update={"native": next(natives, None)})
        restored.append(message)
    return restored
