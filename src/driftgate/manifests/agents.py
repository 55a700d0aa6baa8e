"""The Agent, and the snapshot of it that makes a version."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from driftgate.manifests.fields import (
    Address,
    Invalid,
    Items,
    JsonSchema,
    Spec,
    Template,
    Text,
    ToolRef,
    Words,
    repeated,
    shorthand_for,
)
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.template import is_secret, placeholders
from driftgate.manifests.tools import Function, ToolSpec


class ExampleSpec(Spec):
    input: Words
    """What a user said."""
    output: Words
    """The answer to follow."""


class Hook(Spec):
    url: Address
    """It may hold `{{secret.NAME}}`."""


Webhook = Annotated[Hook, shorthand_for(Hook, "url")]


class Endpoint(Spec):
    """Where an application plays a turn of a case. `side_effect_free` lets a bakeoff call it unasked."""

    url: Address
    """It may hold `{{secret.NAME}}`."""
    headers: dict[str, Text] = Field(default={})
    """Sent with each request. They may hold `{{secret.NAME}}`."""
    side_effect_free: bool = False
    """Lets drift start a bakeoff against it, and a failed request be repeated."""

    @model_validator(mode="after")
    def _holds_only_secrets(self) -> Self:
        if not all(map(is_secret, placeholders(*self.headers.values()))):
            raise Invalid("may hold only {{secret.NAME}}; the variables are in the request's body", "headers")
        return self


class AgentSpec(Spec):
    model: ModelSpec | None = None
    """Required, unless the Agent is external."""
    instructions: Template | None = None
    """The system prompt, as a template."""
    instructions_file: str | None = None
    """A file beside the manifest that holds the instructions."""
    tools: Items[ToolRef] = ()
    """The Tools whose functions it may call."""
    examples: Items[ExampleSpec] = ()
    """They follow the instructions."""
    output_schema: JsonSchema | None = None
    """A JSON Schema. An answer that breaks it is asked for once more, and then fails."""
    prompt: Template | None = None
    """Makes it a recipe: this template replaces the user's first message, its `{{input}}`."""
    input_schema: JsonSchema | None = None
    """A JSON Schema for the variables."""
    webhook: Webhook | None = None
    """It gets the result of each approval."""
    external: bool = False
    """It runs in your application, and needs no model or instructions."""
    endpoint: Annotated[Endpoint, shorthand_for(Endpoint, "url")] | None = None
    """Where an external Agent plays an Eval's cases."""
    revision: Annotated[Words, Field(max_length=200)] | None = None
    """The code that an external Agent runs. `--revision` sets it."""

    @model_validator(mode="after")
    def _can_answer(self) -> Self:
        if self.instructions_file is not None:
            raise Invalid("is read by `driftgate apply`; send the text as `instructions`", "instructionsFile")

        duplicate = repeated(tool.name for tool in self.tools)
        if duplicate:
            raise Invalid(f"lists Tool/{duplicate} twice", "tools")

        if self.external:
            return self

        if self.endpoint:
            raise Invalid("goes with `external: true`", "endpoint")
        if self.revision:
            raise Invalid("goes with `external: true`", "revision")

        if self.model is None:
            raise Invalid("is required, as in {provider: anthropic, name: claude-haiku-4-5}", "model")
        if self.instructions is None and self.prompt is None:
            message = "is required, unless the Agent has an `instructionsFile` or a `prompt`"
            raise Invalid(message, "instructions", in_form="is required")
        return self

    @property
    def own_model(self) -> ModelSpec | None:
        """The model that driftgate itself calls, which an external Agent does not have."""
        return None if self.external else self.model

    def secrets(self) -> set[str]:
        """Returns the `secret.NAME` placeholders in the Agent's addresses and headers."""
        names = set()
        if self.webhook:
            names |= placeholders(self.webhook.url)
        if self.endpoint:
            names |= placeholders(self.endpoint.url, *self.endpoint.headers.values())
        return names


class Snapshot(Spec):
    """An Agent with the definitions of its Tools: all that decides how it answers."""

    agent: AgentSpec
    tools: dict[str, ToolSpec] = Field(default={})

    def changed(self, **fields: object) -> "Snapshot":
        """Returns a snapshot with the same Tools, and with these fields of the Agent replaced."""
        return Snapshot(agent=self.agent.model_copy(update=fields), tools=self.tools)

    @cached_property
    def functions(self) -> dict[str, tuple[str, Function]]:
        """Each function by its name, with the name of its Tool."""
        return {function.name: (name, function) for name, tool in self.tools.items() for function in tool.offered}
