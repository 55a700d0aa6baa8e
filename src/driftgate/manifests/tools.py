"""The Tool: the functions that an Agent may call.

A manifest lists a function's fields side by side. The code reads them in two halves: the schema says what the function
is, and the binding says how a call of it is answered.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from driftgate.manifests.fields import Address, Invalid, JsonObject, JsonSchema, Spec, Text, repeated
from driftgate.manifests.template import is_secret, placeholders


class Effect(StrEnum):
    READ = "read"
    WRITE = "write"
    MONEY = "money"


@dataclass(frozen=True, slots=True)
class FunctionSchema:
    """What a function is, however it is called. The fields are those of `Function`."""

    name: str
    description: str
    parameters: Mapping[str, JsonValue]
    effect: Effect
    approval: bool


@dataclass(frozen=True, slots=True)
class HttpBinding:
    """A call is sent as a request to the Tool's server."""

    method: str
    path: str


@dataclass(frozen=True, slots=True)
class ConstantBinding:
    """Every call gets the same output, and nothing is sent."""

    output: JsonValue


@dataclass(frozen=True, slots=True)
class McpBinding:
    """A call is sent to the Tool's MCP server."""


Binding = HttpBinding | ConstantBinding | McpBinding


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
    def _takes_named_arguments(self) -> Self:
        if self.parameters.get("type") != "object":
            raise Invalid("must be `object`: a function takes named arguments", "parameters", "type")
        return self

    def as_schema(self) -> FunctionSchema:
        return FunctionSchema(self.name, self.description, self.parameters, self.effect, self.approval)

    @property
    def binding(self) -> Binding:
        if self.path is not None:
            return HttpBinding(self.method, self.path)
        if self.output is not None:
            return ConstantBinding(self.output)
        return McpBinding()

    @property
    def writes(self) -> bool:
        """Whether a call may change something outside driftgate. Any binding but a constant is taken to."""
        return self.effect is not Effect.READ and not isinstance(self.binding, ConstantBinding)

    @property
    def argument_names(self) -> set[str]:
        properties = self.parameters.get("properties")
        if not isinstance(properties, dict):
            return set()
        return set(properties)

    @property
    def path_names(self) -> set[str]:
        """The names of the placeholders in the path."""
        return placeholders(self.path)


class ServerFunction(Spec):
    """A function as an MCP server describes it. What the server claims about its effects is not read."""

    name: str
    """The server's name for it."""
    description: str = ""
    """The server's description."""
    parameters: JsonObject
    """The server's JSON Schema of its arguments."""

    @property
    def name_for_models(self) -> str:
        """Its name in mocks, checks and `functions` too. MCP allows longer names than providers do, and dots."""
        return re.sub(r"[^A-Za-z0-9_-]", "_", self.name)[:64]


class McpServer(Spec):
    url: Address
    """Its Streamable HTTP endpoint. It gets the Tool's `headers`."""
    pinned: tuple[ServerFunction, ...] | None = None
    """The functions as they were last read from the server. Each `apply` replaces them."""


class ToolSpec(Spec):
    base_url: Address | None = None
    """Required if a function has a `path`."""
    mcp: McpServer | None = None
    """In place of `baseUrl`: an MCP server, whose functions are read at `apply`."""
    headers: dict[str, Text] = Field(default={})
    """They may hold variables and `{{secret.NAME}}`."""
    functions: tuple[Function, ...] = ()
    """What the model may call. With `mcp`, it picks among the server's functions, and means all when absent."""

    @model_validator(mode="after")
    def _can_be_called(self) -> Self:
        if name := repeated(function.name for function in self.functions):
            raise Invalid(f"two functions are named {name!r}", "functions")

        if self.mcp:
            self._check_picks()
        else:
            self._check_own_functions()
        return self

    def _check_own_functions(self) -> None:
        if not self.functions:
            raise Invalid("is empty" if "functions" in self.model_fields_set else "is required", "functions")

        for index, function in enumerate(self.functions):
            if (function.path is None) == (function.output is None):
                raise Invalid("needs either a `path` to call or a constant `output`", "functions", index)
        if self.base_url is None and any(function.path for function in self.functions):
            raise Invalid("is required when a function has a `path`", "baseUrl")

    def _check_picks(self) -> None:
        if self.base_url:
            raise Invalid("cannot stand beside `mcp`; give the MCP server a Tool of its own", "baseUrl")
        if "functions" in self.model_fields_set and not self.functions:
            raise Invalid("is empty; leave it out to take all of the server's functions", "functions")

        for index, function in enumerate(self.functions):
            for field in function.plain():
                if field not in ("name", "description", "effect", "approval"):
                    raise Invalid("cannot be set for a function of an MCP server", "functions", index, field)

    @property
    def pinned(self) -> tuple[ServerFunction, ...] | None:
        return self.mcp.pinned if self.mcp else None

    @property
    def offered(self) -> tuple[Function, ...]:
        """The functions that a model is given. With `mcp`, they are the pinned ones with the manifest's settings."""
        if self.pinned is None:
            return self.functions

        pinned = {function.name_for_models: function for function in self.pinned}
        picks = self.functions or [Function.model_construct(name=name) for name in pinned]
        return tuple(_as_described(pick, pinned[pick.name]) for pick in picks if pick.name in pinned)

    @property
    def address(self) -> str | None:
        return self.mcp.url if self.mcp else self.base_url

    def has_server_of(self, other: "ToolSpec") -> bool:
        """Tells whether both Tools send the same headers to the same MCP server."""
        return bool(self.mcp and other.mcp) and (self.address, self.headers) == (other.address, other.headers)

    def placeholder_names(self) -> set[str]:
        """Returns the name of each placeholder in the headers and in the functions' paths."""
        paths = (function.path for function in self.functions)
        return placeholders(*self.headers.values(), *paths)

    def secrets(self) -> set[str]:
        """Returns the names of the secrets that the Tool's server is given."""
        names = placeholders(self.address) | self.placeholder_names()
        return {name for name in names if is_secret(name)}

    def variables(self, function: Function) -> set[str]:
        """Returns the variables that the application must supply before `function` can be called."""
        names = placeholders(*self.headers.values()) | (function.path_names - function.argument_names)
        return {name for name in names if not is_secret(name)}


def _as_described(pick: Function, pinned: ServerFunction) -> Function:
    description = pick.description or pinned.description
    return pick.model_copy(update={"description": description, "parameters": pinned.parameters})
