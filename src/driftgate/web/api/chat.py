"""Serves Agents in the shape of OpenAI's Chat Completions."""

from functools import partial
from typing import Annotated, Any

import pydantic_core
from fastapi import APIRouter, Header, Request, Response
from pydantic import BaseModel, Field

from driftgate.errors import BadInput, NotFound, TooLarge
from driftgate.gate import versions
from driftgate.llm.messages import AssistantMessage, UserMessage
from driftgate.manifests.fields import Items
from driftgate.store.transaction import Transaction
from driftgate.traffic import transcripts
from driftgate.traffic.intake import MAX_EXECUTION_BYTES
from driftgate.traffic.models import ChatQuestion
from driftgate.web.api import completions
from driftgate.web.api.chat_tagging import TaggingFields
from driftgate.web.dependencies import Caller, JsonRoute, Reader, WithServices, WithStore

router = APIRouter(route_class=JsonRoute, tags=["chat"])


class ChatMessage(BaseModel):
    role: str
    content: str | list[dict[str, Any]] | None = None

    @property
    def text(self) -> str:
        if not isinstance(self.content, list):
            return self.content or ""
        if not all(isinstance(part.get("text"), str) for part in self.content):
            raise BadInput("An Agent takes only text, and a message has a part of another type.")
        return "\n".join(part["text"] for part in self.content)


class ChatRequest(TaggingFields):
    """`model` is the Agent's name. Sampling settings are ignored, because the version decides them."""

    model: str
    messages: Items[ChatMessage] = ()
    variables: dict[str, Any] = {}
    stream: bool | None = False
    stream_options: dict[str, Any] | None = None
    tools: list[Any] | None = Field(None, description="Refused: the version decides the tools.")
    functions: list[Any] | None = Field(None, description="Refused: the version decides the tools.")


class ModelCard(BaseModel):
    id: str
    created: int
    object: str = "model"
    owned_by: str = "driftgate"


class ModelList(BaseModel):
    data: list[ModelCard]
    object: str = "list"


@router.post("/v1/chat/completions")
async def complete_chat(
    member: Caller,
    services: WithServices,
    request: Request,
    body: ChatRequest,
    x_conversation_id: Annotated[str | None, Header()] = None,
    idempotency_key: Annotated[str | None, Header()] = None,
) -> Response:
    question = _question(body, x_conversation_id or None, idempotency_key or None)
    answer = partial(services.serving.answer, member, question)
    if not body.stream:
        return await completions.whole(request, answer)

    options = body.stream_options or {}
    return completions.Streamed(answer, usage_apart=bool(options.get("include_usage")))


@router.get("/v1/models")
async def list_models(_: Reader, store: WithStore) -> ModelList:
    """The Agents that can be called here."""
    return ModelList(data=await store.read(_models))


@router.get("/v1/models/{name}")
async def get_model(_: Reader, store: WithStore, name: str) -> ModelCard:
    for card in await store.read(_models):
        if card.id == name:
            return card
    raise NotFound(f"No Agent named {name} can be called here.")


def _models(tx: Transaction) -> list[ModelCard]:
    served = (version for version in versions.all_current(tx) if not versions.snapshot_of(tx, version).agent.external)
    return [ModelCard(id=version.agent, created=int(version.created_at.timestamp())) for version in served]


def _question(body: ChatRequest, conversation_id: str | None, idempotency_key: str | None) -> ChatQuestion:
    """Turns a request into the question that it asks: its new text, and the history before that."""
    _refuse_overrides(body)

    first_new = 0
    for place, message in enumerate(body.messages):
        if message.role == "assistant":
            first_new = place + 1

    text = transcripts.BETWEEN_MESSAGES.join(message.text for message in body.messages[first_new:])
    if len(text.encode()) + len(pydantic_core.to_json(body.variables)) > MAX_EXECUTION_BYTES:
        raise TooLarge(f"The message is past the limit of {MAX_EXECUTION_BYTES // 10**6} MB for an execution.")

    earlier = [
        UserMessage(text=message.text) if message.role == "user" else AssistantMessage(text=message.text)
        for message in body.messages[:first_new]
    ]

    return ChatQuestion(
        agent=body.model,
        text=text,
        earlier=transcripts.exchanges_of(earlier),
        variables=body.variables,
        conversation_id=conversation_id,
        tagging=body.tagging(),
        idempotency_key=idempotency_key,
    )


def _refuse_overrides(body: ChatRequest) -> None:
    """Refuses a request that brings more than user and assistant messages, since the version decides the rest."""
    roles = {message.role for message in body.messages}
    if body.tools or body.functions:
        raise BadInput("A request cannot bring its own tools: the gate has measured only the version's own.")
    if {"system", "developer"} & roles:
        raise BadInput(
            "A request cannot bring its own system message: the gate has measured only the version's instructions. "
            "Pass what varies in `variables`."
        )

    unknown = roles - {"user", "assistant"}
    if unknown:
        raise BadInput(f"A message's role must be user or assistant, not {min(unknown)!r}.")
