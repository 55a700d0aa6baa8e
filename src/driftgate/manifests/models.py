"""How a manifest names a model."""

from enum import StrEnum

from pydantic import Field

from driftgate.errors import BadInput
from driftgate.manifests.fields import Spec, Words


class Provider(StrEnum):
    OPENAI = "openai"
    ANTHROPIC = "anthropic"
    BEDROCK = "bedrock"


class Model(Spec):
    provider: Provider
    """`openai` is any compatible server too."""
    name: Words
    """As the provider spells it."""
    max_tokens: int | None = Field(None, ge=1)
    """Claude needs a limit, and gets 4,096 without this."""
    temperature: float | None = Field(None, ge=0, le=2)
    """Sent only if it is set."""

    def __str__(self) -> str:
        return f"{self.provider}/{self.name}"


def model_of(text: str) -> dict[str, str]:
    """A model as a person types it, in the fields of a manifest."""
    provider, _, name = text.strip().partition("/")
    if not name:
        raise BadInput(f"Write a model as PROVIDER/NAME, such as {HAIKU}, not {text!r}.")
    return {"provider": provider, "name": name}


HAIKU = Model(provider=Provider.ANTHROPIC, name="claude-haiku-4-5")
HAIKU_ON_BEDROCK = Model(provider=Provider.BEDROCK, name="global.anthropic.claude-haiku-4-5-20251001-v1:0")
