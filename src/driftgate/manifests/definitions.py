"""What an application needs of a version to run it by itself. It holds no address and no header."""

from typing import Self

from pydantic import Field

from driftgate.manifests.agents import AgentSpec, ExampleSpec
from driftgate.manifests.fields import JsonObject
from driftgate.manifests.models import ModelSpec
from driftgate.records import Record


class Definition(Record):
    """`instructions` and `prompt` are templates, with their `{{variables}}` still in them."""

    instructions: str | None
    prompt: str | None
    model: ModelSpec | None
    examples: tuple[ExampleSpec, ...]
    output_schema: JsonObject | None
    revision: str | None

    @classmethod
    def of(cls, spec: AgentSpec, /, **more: object) -> Self:
        return cls.model_validate({name: getattr(spec, name) for name in Definition.model_fields} | more)


class CanaryDefinition(Definition):
    """A candidate that is to get a share of new conversations. The last four fields are those of `split.Split`."""

    version: int
    percent: float
    salt: str
    service_user: str | None
    service_conversation: str | None


class CurrentDefinition(Definition):
    agent: str
    version: int
    canary: CanaryDefinition | None = Field(None, exclude_if=lambda canary: canary is None)
