"""Serves Agents in the shape of OpenAI's Chat Completions."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from driftgate.errors import BadInput, TooLarge
from driftgate.llm.messages import AssistantMessage, UserMessage
from driftgate.traffic.executions import NewExecution
from driftgate.traffic.intake import MAX_EXECUTION_BYTES
from driftgate.traffic.serving import Question, serve
from driftgate.web.failures import respond
from driftgate.web.requests import Caller, JsonRoute, WithServices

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


class ChatRequest(BaseModel):
    """`model` is the Agent's name. Sampling settings are ignored, because the version decides them."""

    model: str
    messages: list[ChatMessage] = []
    variables: dict[str, Any] = {}
    stream: bool | None = False
    tools: list[Any] | None = Field(None, description="Refused: the version decides the tools.")
    functions: list[Any] | None = Field(None, description="Refused: the version decides the tools.")


@router.post("/v1/chat/completions")
async def complete_chat(
    member: Caller,
    services: WithServices,
    request: Request,
    body: ChatRequest,
    x_conversation_id: Annotated[str | None, Header()] = None,
) -> Response:
    question = _question(body, x_conversation_id or None)
    served = await serve(services.store, services.models, services.tools, member, question)
    execution, ending = served.execution, served.ending
    response = (
        _completion(body, execution, ending) if isinstance(ending, AssistantMessage) else respond(request, ending)
    )
    response.headers["X-Conversation-Id"] = str(execution.conversation_id)
    response.headers["X-Agent-Version"] = str(execution.version)
    return response


def _question(body: ChatRequest, conversation_id: str | None) -> Question:
    roles = [message.role for message in body.messages]
    if body.tools or body.functions:
        raise BadInput("A request cannot bring its own tools: the gate has measured only the version's own.")
    if {"system", "developer"} & set(roles):
        raise BadInput(
            "A request cannot bring its own system message: the gate has measured only the version's instructions. "
            "Pass what varies in `variables`."
        )
    if strange := set(roles) - {"user", "assistant"}:
        raise BadInput(f"A message's role must be user or assistant, not {min(strange)!r}.")
    new = len(roles) - roles[::-1].index("assistant") if "assistant" in roles else 0
    text = "\n\n".join(message.text for message in body.messages[new:])
    if len(text.encode()) > MAX_EXECUTION_BYTES:
        raise TooLarge(f"The message is past the limit of {MAX_EXECUTION_BYTES // 10**6} MB for an execution.")
    earlier = [
        UserMessage(text=message.text) if message.role == "user" else AssistantMessage(text=message.text)
        for message in body.messages[:new]
        if message.text.strip()
    ]
    return Question(body.model, text, earlier, body.variables, conversation_id)


def _completion(body: ChatRequest, execution: NewExecution, answer: AssistantMessage) -> Response:
    sent, written = execution.input_tokens or 0, execution.output_tokens or 0
    message = {"role": "assistant", "content": answer.text}
    choice = {"index": 0, "finish_reason": "length" if answer.truncated else "stop"}
    shared = {
        "id": execution.id,
        "created": int(execution.time.timestamp()),
        "model": body.model,
        "usage": {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written},
    }
    if body.stream:
        chunk = shared | {"object": "chat.completion.chunk", "choices": [choice | {"delta": message}]}
        return Response(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n", media_type="text/event-stream")
    return JSONResponse(shared | {"object": "chat.completion", "choices": [choice | {"message": message}]})
