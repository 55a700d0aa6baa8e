"""Serves Agents in the shape of OpenAI's Responses API."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from pydantic import BaseModel, BeforeValidator, Field

from driftgate.errors import BadInput
from driftgate.llm.messages import AssistantMessage
from driftgate.manifests.fields import Items
from driftgate.store.outages import through_short_outage
from driftgate.traffic import earlier_answers
from driftgate.web.api import answering
from driftgate.web.api.questions import AgentRequest, ClientMessage, message_of, question_of, refuse_overrides
from driftgate.web.api.response_format import MESSAGE_PREFIX, ResponseFormat
from driftgate.web.dependencies import Caller, JsonRoute, WithServices

router = APIRouter(route_class=JsonRoute, tags=["chat"])


class InputItem(BaseModel):
    """A message, or a reference to the message of an earlier response."""

    type: str | None = None
    id: str | None = None
    role: str | None = None
    content: str | list[dict[str, Any]] | None = None

    @property
    def referred_id(self) -> str | None:
        """The id of the execution whose answer the item stands for, if it is a reference."""
        if self.id and self.role is None and self.type in (None, "item_reference"):
            return self.id.removeprefix(MESSAGE_PREFIX)
        return None


def _as_items(value: object) -> object:
    if isinstance(value, str):
        return [{"role": "user", "content": value}]
    return value


_TEXT_AS_MESSAGE = BeforeValidator(_as_items, json_schema_input_type=str | list[InputItem])


class ConversationReference(BaseModel):
    id: str


class ResponseRequest(AgentRequest):
    """`model` is the Agent's name. Sampling settings are ignored, because the version decides them."""

    input: Annotated[Items[InputItem], _TEXT_AS_MESSAGE] = ()
    previous_response_id: str | None = Field(None, description="Continues from that response.")
    conversation: ConversationReference | str | None = Field(None, description="The same as `X-Conversation-Id`.")
    instructions: Any = Field(None, description="Refused: the version decides the instructions.")
    prompt: Any = Field(None, description="Refused: the version decides the instructions.")
    background: bool | None = Field(False, description="Refused: a request waits for its answer.")

    @property
    def conversation_id(self) -> str | None:
        if isinstance(self.conversation, ConversationReference):
            return self.conversation.id
        return self.conversation


@router.post("/v1/responses")
async def create_response(
    member: Caller,
    services: WithServices,
    request: Request,
    body: ResponseRequest,
    x_conversation_id: Annotated[str | None, Header()] = None,
    idempotency_key: Annotated[str | None, Header()] = None,
) -> Response:
    conversation_id = body.conversation_id or x_conversation_id
    if body.previous_response_id and conversation_id:
        raise BadInput("A request names either `previous_response_id` or a conversation, and this one names both.")
    items = _checked_items(body)

    answers: Mapping[str, str] = {}
    referred_ids = [item.referred_id for item in items if item.referred_id]
    if referred_ids:
        answers = await through_short_outage(
            lambda: services.store.read_priority(earlier_answers.texts_of, body.model, member.name, referred_ids)
        )

    question = question_of(
        request,
        body,
        [_message_of(item, answers) for item in items],
        conversation_id=conversation_id,
        idempotency_key=idempotency_key,
        previous_id=body.previous_response_id,
    )
    answer = partial(services.serving.answer, member, question)
    writer = ResponseFormat(question.previous_id, dict(question.tagging.tags))
    return await answering.respond_with(request, answer, writer, stream=bool(body.stream))


def _checked_items(body: ResponseRequest) -> Sequence[InputItem]:
    """Returns the messages and references of a request. Raises BadInput if it brings what an Agent cannot take."""
    if body.background:
        raise BadInput("A request cannot run in the background. Leave `background` out, and wait or stream.")

    # A history that began with another model may hold its reasoning, which is of no use to this one.
    items = [item for item in body.input if item.type != "reasoning"]

    messages = [item for item in items if not item.referred_id]
    for item in messages:
        if item.type not in (None, "message") or item.role is None:
            what = f"the type {item.type!r}" if item.type not in (None, "message") else "no role"
            raise BadInput(f"An input item must be a user's or an assistant's message, and one has {what}.")

    roles = {item.role for item in messages if item.role is not None}
    refuse_overrides(roles, has_tools=bool(body.tools), has_instructions=bool(body.instructions or body.prompt))
    return items


def _message_of(item: InputItem, answers: Mapping[str, str]) -> ClientMessage:
    if item.referred_id:
        return AssistantMessage(text=answers[item.referred_id])
    return message_of(item.role, item.content)
