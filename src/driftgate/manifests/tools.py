"""The Tool: HTTP functions that an Agent may call."""

from enum import StrEnum
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from driftgate.manifests.fields import Address, Invalid, JsonSchema, Spec, Text, repeated
from driftgate.manifests.template import is_secret, placeholders


class Effect(StrEnum):
    READ = "read"
    WRITE = "write"
    MONEY = "money"


class Function(Spec):
    name: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    """Up to 64 letters, digits, `_` or `-`."""
    description: Text = ""
    """Tells the model when to call it."""
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    """`GET` and `DELETE` carry the arguments in the query, and the rest in a JSON body."""
    path: str | None = Field(None, pattern=r"^/")
    """Below `baseUrl`. An `{{argument}}` in it is URL-quoted."""
    parameters: JsonSchema = Field(default={"type": "object", "properties": {}})
    """A JSON Schema. A call that breaks it is not made, and the model is told why."""
    effect: Effect = Effect.WRITE
    """Only a `read` is retried, or really called in a run."""
    approval: bool = False
    """In production, the call waits for a member."""
    output: JsonValue = None
    """A constant answer, in place of a `path`."""

    @model_validator(mode="after")
    def _answers_one_way(self) -> Self:
        if (self.path is None) == (self.output is None):
            raise Invalid("needs either a `path` to call or a constant `output`")
        if self.parameters.get("type") != "object":
            raise Invalid("must be `object`: a function takes named arguments", "parameters", "type")
        return self

    @property
    def argument_names(self) -> set[str]:
        properties = self.parameters.get("properties")
        return set(properties) if isinstance(properties, dict) else set()

    @property
    def path_names(self) -> set[str]:
        return placeholders(self.path)


class ToolSpec(Spec):
    base_url: Address | None = None
    """Required if a function has a `path`."""
    headers: dict[str, Text] = Field(default={})
    """They may hold variables and `{{secret.NAME}}`."""
    functions: tuple[Function, ...] = Field(min_length=1)
    """What the model may call."""

    @model_validator(mode="after")
    def _can_be_called(self) -> Self:
        if name := repeated(function.name for function in self.functions):
            raise Invalid(f"two functions are named {name!r}", "functions")
        if self.base_url is None and any(function.path for function in self.functions):
            raise Invalid("is required when a function has a `path`", "baseUrl")
        return self

    def secrets(self) -> set[str]:
        paths = (function.path for function in self.functions)
        return set(filter(is_secret, placeholders(self.base_url, *self.headers.values(), *paths)))

    def variables(self, function: Function) -> set[str]:
        """What the application must supply before `function` can be called."""
        names = placeholders(*self.headers.values()) | (function.path_names - function.argument_names)
        return {name for name in names if not is_secret(name)}
