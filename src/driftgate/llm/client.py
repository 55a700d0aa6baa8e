"""What is asked of a model and what comes back, whoever provides it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from driftgate.errors import UpstreamFailed
from driftgate.llm.messages import AssistantMessage, Message
from driftgate.manifests.models import Model
from driftgate.manifests.tools import Function


class ModelError(UpstreamFailed):
    code = "model_failed"


@dataclass(frozen=True, slots=True)
class Request:
    model: Model
    system: str
    messages: Sequence[Message]
    functions: Sequence[Function] = ()
    reply_schema: Mapping[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class Usage:
    """`input` includes the tokens that were read from and written to the provider's cache."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0

    @property
    def tokens(self) -> int:
        return self.input + self.output


@dataclass(frozen=True, slots=True)
class Reply:
    """`model` is the name that the provider reported. `usage` is None when it reported none."""

    message: AssistantMessage
    model: str
    usage: Usage | None
    stop_reason: str

    def why_empty(self) -> str | None:
        if self.message.calls or self.message.text.strip():
            return None
        if self.message.truncated:
            return "the reply is empty: it reached the token limit first, so raise the model's maxTokens"
        return f"the reply is empty (stop reason: {self.stop_reason or 'none given'})"


class ModelClient(Protocol):
    async def complete(self, request: Request) -> Reply: ...


@dataclass(frozen=True, slots=True)
class Call:
    model: Model
    reported_model: str
    usage: Usage | None

    @property
    def tokens(self) -> int:
        return self.usage.tokens if self.usage else 0


@dataclass(slots=True)
class Recording:
    """A client that remembers what each call used."""

    client: ModelClient
    calls: list[Call] = field(default_factory=list)

    async def complete(self, request: Request) -> Reply:
        reply = await self.client.complete(request)
        self.calls.append(Call(request.model, reply.model or request.model.name, reply.usage))
        return reply
