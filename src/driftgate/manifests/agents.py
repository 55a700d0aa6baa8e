"""The Agent, and the snapshot of it that makes a version."""

import shlex
from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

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
from driftgate.manifests.masking import MaskingSpec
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


def _function_name(name: str) -> str:
    module, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module.replace("-", "_").split("."), *attribute.split("."))):
        raise ValueError("must look like app.main:play: a module as `import` names it, a colon, and a function")
    if module.endswith(".py"):
        raise ValueError(f"names a module and not a file, so write {module.removesuffix('.py')}:{attribute}")
    return name


def _as_words(command: object) -> object:
    if isinstance(command, str):
        raise ValueError("must be a list, as in [node, play.js], since no shell reads it")
    return command


class Endpoint(Spec):
    """Where an application plays a turn of a case: at an address, or where the CLI runs."""

    url: Address | None = None
    """The server posts each turn there. It may hold `{{secret.NAME}}`."""
    function: Annotated[str, AfterValidator(_function_name)] | None = None
    """In place of `url`: a Python function, as in `app.main:play`, which the CLI runs."""
    command: Annotated[tuple[Words, ...], BeforeValidator(_as_words), Field(min_length=1, max_length=100)] | None = None
    """In place of `url`: a program and its arguments, which the CLI runs for each turn."""
    keep_alive: bool = False
    """The `command` answers many turns, each as one line of JSON with the request's `id`."""
    headers: dict[str, Text] = Field(default={})
    """Sent to the `url` with each request. They may hold `{{secret.NAME}}`."""
    side_effect_free: bool = False
    """Lets drift start a bakeoff against it, and a failed request to the `url` be repeated."""

    @model_validator(mode="after")
    def _is_one_place(self) -> Self:
        if sum(place is not None for place in (self.url, self.function, self.command)) != 1:
            raise Invalid("needs exactly one of `url`, `function` and `command`")
        if self.keep_alive and not self.command:
            raise Invalid("goes with `command`", "keepAlive")
        if self.headers and self.is_local:
            raise Invalid("go with `url`", "headers")
        if not all(map(is_secret, placeholders(*self.headers.values()))):
            raise Invalid("may hold only {{secret.NAME}}; the variables are in the request's body", "headers")
        return self

    @property
    def is_local(self) -> bool:
        """Whether it is a function or a command, which only a CLI runs."""
        return self.url is None

    @property
    def place(self) -> str:
        """Names the address, the function or the command."""
        return self.url or self.function or shlex.join(self.command or ())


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
    masking: MaskingSpec = MaskingSpec()
    """What is masked in its production text. It takes effect at once, and is no part of a version."""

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

    @property
    def has_local_target(self) -> bool:
        return self.endpoint is not None and self.endpoint.is_local

    def versioned(self) -> Self:
        """Returns the part of the spec that makes a version."""
        return self.model_copy(update={"masking": MaskingSpec()})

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
