"""Turns a request in either of OpenAI's shapes, Chat Completions or Responses, into the question that it asks."""

from collections.abc import Sequence, Set
from typing import Any

import pydantic_core
from pydantic import Field

from driftgate.errors import BadInput, TooLarge
from driftgate.llm.messages import AssistantMessage, UserMessage
from driftgate.traffic import transcripts
from driftgate.traffic.intake import MAX_EXECUTION_BYTES
from driftgate.traffic.models import ChatQuestion
from driftgate.web.api.chat_tagging import TaggingFields

ClientMessage = UserMessage | AssistantMessage


class AgentRequest(TaggingFields):
    """The fields that both shapes have."""

    model: str
    variables: dict[str, Any] = {}
    stream: bool | None = False
    tools: list[Any] | None = Field(None, description="Refused: the version decides the tools.")


def question_of(
    body: AgentRequest,
    messages: Sequence[ClientMessage],
    *,
    conversation_id: str | None,
    idempotency_key: str | None,
    previous_id: str | None = None,
) -> ChatQuestion:
    """Divides a request's messages into its new text, and the history before that."""
    first_new = 0
    for place, message in enumerate(messages):
        if isinstance(message, AssistantMessage):
            first_new = place + 1

    text = transcripts.BETWEEN_MESSAGES.join(message.text for message in messages[first_new:])
    if len(text.encode()) + len(pydantic_core.to_json(body.variables)) > MAX_EXECUTION_BYTES:
        raise TooLarge(f"The message is past the limit of {MAX_EXECUTION_BYTES // 10**6} MB for an execution.")

    return ChatQuestion(
        agent=body.model,
        text=text,
        earlier=transcripts.exchanges_of(messages[:first_new]),
        variables=body.variables,
        conversation_id=conversation_id or None,
        previous_id=previous_id or None,
        tagging=body.tagging(),
        idempotency_key=idempotency_key or None,
    )


def refuse_overrides(roles: Set[str], *, has_tools: bool, has_instructions: bool = False) -> None:
    """Refuses a request that brings more than user and assistant messages, since the version decides the rest."""
    if has_tools:
        raise BadInput("A request cannot bring its own tools: the gate has measured only the version's own.")
    if has_instructions or {"system", "developer"} & roles:
        what = "instructions" if has_instructions else "system message"
        raise BadInput(
            f"A request cannot bring its own {what}: the gate has measured only the version's instructions. "
            "Pass what varies in `variables`."
        )

    unknown = roles - {"user", "assistant"}
    if unknown:
        raise BadInput(f"A message's role must be user or assistant, not {min(unknown)!r}.")
