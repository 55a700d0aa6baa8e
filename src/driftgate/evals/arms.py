"""Makes the variants of an Agent that `driftgate test` compares: other models, other instructions, or both."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from pydantic import ValidationError

from driftgate.errors import BadInput
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.documents import Document, problems_of
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.fields import repeated
from driftgate.manifests.models import Provider, model_of

MAX_ARMS = 16

_SERVER_FIELDS = ("provider", "api", "connection")
_SETTINGS_OF_ANY_MODEL = ("maxTokens", "temperature")


@dataclass(frozen=True, slots=True)
class Arm:
    """One variant. What it leaves as None is as the manifest has it."""

    name: str
    model: str | None = None
    """As it was typed: PROVIDER/NAME, or the name of another model on the Agent's own server."""
    instructions: str | None = None


def arms_of(models: Sequence[str], instructions: Mapping[str, str]) -> list[Arm]:
    """Returns an arm for each model with each of the instructions, which are given by their names."""
    duplicate = repeated(models)
    if duplicate:
        raise BadInput(f"--model names {duplicate} twice. To run each case more often, raise the Eval's `trials`.")
    if not all(model.strip() for model in models):
        raise BadInput("--model is empty. Is its variable set?")

    arms = []
    for model, source in product(models or [""], instructions or [""]):
        name = " with ".join(filter(None, (model, source)))
        arms.append(Arm(name, model or None, instructions.get(source)))

    if len(arms) > MAX_ARMS:
        raise BadInput(f"These options make {len(arms)} arms, and the limit is {MAX_ARMS}.")
    return arms


def with_arm(documents: Sequence[Document], arm: Arm) -> list[Document]:
    """Returns the documents with the arm applied to each Agent that an Eval measures. The judges stay as they are."""
    measured = {document.spec.target.name for document in documents if isinstance(document.spec, EvalSpec)}

    changed = list(documents)
    for index, document in enumerate(documents):
        if isinstance(document.spec, AgentSpec) and document.name in measured:
            changed[index] = Document(document.kind, document.name, _changed_agent(document.spec, arm))
    return changed


def _changed_agent(agent: AgentSpec, arm: Arm) -> AgentSpec:
    fields = agent.plain()
    if arm.model is not None:
        fields["model"] = _model_in_place_of(fields.get("model"), arm.model)
    if arm.instructions is not None:
        fields["instructions"] = arm.instructions

    try:
        return AgentSpec.model_validate(fields)
    except ValidationError as error:
        raise BadInput(f"For {arm.name}, {problems_of(error.errors())[0]}.") from None


def _model_in_place_of(own: Mapping[str, Any] | None, typed: str) -> dict[str, Any]:
    """Returns the typed model, with those settings of the Agent's own model that hold for it too."""
    if own is None:
        return model_of(typed)

    server = {field: own.get(field) for field in _SERVER_FIELDS}
    named = server | {"name": typed}
    if re.split("[:@/]", typed)[0] in tuple(Provider):
        named = dict.fromkeys(_SERVER_FIELDS) | model_of(typed)

    if any(named[field] != value for field, value in server.items()):
        return {field: own.get(field) for field in _SETTINGS_OF_ANY_MODEL} | named
    if named["name"] != own["name"]:
        return {**own, **named, "price": None}
    return dict(own)
