"""How a manifest names a model."""

import re
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from driftgate.errors import BadInput
from driftgate.manifests.fields import Invalid, JsonObject, Spec, Text, Words

# As in claude-haiku-4-5, claude-3-5-sonnet and global.anthropic.claude-opus-4-20250514-v1:0.
_CLAUDE_GENERATION = re.compile(r"claude-(?:[a-z]+-)?(\d{1,2})(?!\d)(?:[-.](\d{1,2})(?!\d))?")
_FIRST_WITHOUT_TEMPERATURE = (4, 7)

# A model's own name may hold any of ":", "@" and "/", so the API and the connection come before the first slash.
_TYPED = re.compile(r"(?P<provider>[^:@/]+)(:(?P<api>[^@/]+))?(@(?P<connection>[^/]+))?/\s*(?P<name>.+)", re.DOTALL)

# The fields of a request's body, in any provider's API, that `options` cannot set, each with the reason.
_NOT_OPTIONS = {
    **dict.fromkeys(("model", "models"), "the model is set by `name`"),
    **dict.fromkeys(("system", "instructions", "prompt"), "driftgate writes the instructions"),
    **dict.fromkeys(("messages", "input", "previous_response_id", "conversation"), "driftgate writes the messages"),
    **dict.fromkeys(("tools", "functions"), "the functions come from the Agent's Tools"),
    **dict.fromkeys(("stream", "background"), "driftgate decides how a reply is received"),
}


class Provider(StrEnum):
    OPENAI = "openai"
    ANTHROPIC = "anthropic"
    BEDROCK = "bedrock"


class Api(StrEnum):
    CHAT = "chat"
    RESPONSES = "responses"


class Price(Spec):
    """US dollars for a million tokens."""

    input: float = Field(ge=0, le=1_000_000)
    """For tokens that the model reads."""
    output: float = Field(ge=0, le=1_000_000)
    """For tokens that the model writes, its reasoning included."""
    cache_read: float | None = Field(None, ge=0, le=1_000_000)
    """For input that comes from the provider's prompt cache. Without it, `input` applies."""
    cache_write: float | None = Field(None, ge=0, le=1_000_000)
    """For input that goes into that cache. Without it, `input` applies."""


def _connection_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,63}", name, re.ASCII):
        example = "`vllm` stands for DRIFTGATE_CONNECTION_VLLM_URL and DRIFTGATE_CONNECTION_VLLM_KEY"
        raise ValueError(f"must be a name of up to 64 letters, digits, '-' or '_'. For example, {example}")
    return name


def _is_unset(value: object) -> bool:
    return not value


class ModelSpec(Spec):
    provider: Provider
    """`openai` is any compatible server too."""
    name: Words
    """As the provider spells it."""
    max_tokens: int | None = Field(None, ge=1)
    """Thinking counts too. Claude needs a limit: without this it gets 32,000, or 4,096 before Claude 5."""
    temperature: float | None = Field(None, ge=0, le=2)
    """Sent only if it is set. Claude takes 0 to 1, and from Claude 4.7 on it cannot be changed."""
    connection: Annotated[Text, AfterValidator(_connection_name)] | None = Field(None, exclude_if=_is_unset)
    """The server to call: `vllm` stands for DRIFTGATE_CONNECTION_VLLM_URL and DRIFTGATE_CONNECTION_VLLM_KEY."""
    api: Api = Field(Api.CHAT, exclude_if=lambda api: api is Api.CHAT)
    """For `openai`: Chat Completions, or the Responses API."""
    options: JsonObject = Field(default={}, exclude_if=_is_unset)
    """Added to each request's body as written. An operator may set those for reasoning, sampling and a seed."""
    price: Price | None = Field(None, exclude_if=_is_unset)
    """Used in place of the price list. Only an admin may set it."""

    @model_validator(mode="after")
    def _can_be_sent(self) -> Self:
        if self.api is Api.RESPONSES and self.provider is not Provider.OPENAI:
            raise Invalid("goes with `provider: openai`", "api")

        for option in self.options:
            reason = _NOT_OPTIONS.get(option.casefold())  # Servers that are written in Go ignore a field's case.
            if reason:
                raise Invalid(f"cannot be an option: {reason}", "options", option)
        return self

    @property
    def claude_generation(self) -> tuple[int, int] | None:
        """The generation in the name, such as (4, 5) for Haiku 4.5, or None if the name does not say."""
        found = _CLAUDE_GENERATION.search(self.name)
        if found is None:
            return None
        return int(found[1]), int(found[2] or 0)

    def setting_fault(self) -> str | None:
        """Says why the provider would refuse every call. It is no validator, since stored versions must still load."""
        generation = self.claude_generation
        if self.provider is Provider.OPENAI or generation is None or self.temperature in (None, 1):
            return None

        if generation >= _FIRST_WITHOUT_TEMPERATURE:
            return "which refuses every call that sets a temperature. Remove `temperature`"
        if self.temperature and self.temperature > 1:
            return "which takes a temperature from 0 to 1. Lower `temperature`"
        return None

    def __str__(self) -> str:
        """Returns the model as a person types it, which `model_of` reads."""
        prefix = str(self.provider)
        if self.api is not Api.CHAT:
            prefix += f":{self.api}"
        if self.connection:
            prefix += f"@{self.connection}"
        return f"{prefix}/{self.name}"

    def __hash__(self) -> int:
        return hash((self.provider, self.connection, self.name))  # `options` cannot be hashed.


def model_of(text: str) -> dict[str, str]:
    """Parses PROVIDER[:API][@CONNECTION]/NAME, as a person types it, into the fields of a manifest."""
    typed = _TYPED.fullmatch(text.strip())
    if typed is None:
        forms = f"PROVIDER/NAME, such as {HAIKU}, or as PROVIDER@CONNECTION/NAME"
        raise BadInput(f"Write a model as {forms}, not {text!r}.")
    return {field: value for field, value in typed.groupdict().items() if value}


HAIKU = ModelSpec(provider=Provider.ANTHROPIC, name="claude-haiku-4-5")
HAIKU_ON_BEDROCK = ModelSpec(provider=Provider.BEDROCK, name="global.anthropic.claude-haiku-4-5-20251001-v1:0")
