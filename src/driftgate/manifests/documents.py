"""Validates whole documents, and words each fault for the person who typed it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from driftgate.errors import BadInput, Problem
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.fields import Invalid, Name, Spec
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.problems import ProblemWithFormWording
from driftgate.manifests.rollouts import RolloutSpec
from driftgate.manifests.tools import ToolSpec
from driftgate.text import excerpt

API_VERSION = "driftgate/v1"
MAX_PROBLEMS = 20


class Kind(StrEnum):
    TOOL = "Tool"
    AGENT = "Agent"
    EVAL = "Eval"
    GUARD = "Guard"
    ROLLOUT = "Rollout"


AnySpec = ToolSpec | AgentSpec | EvalSpec | GuardSpec | RolloutSpec
TargetedSpec = EvalSpec | GuardSpec | RolloutSpec
"""The specs that belong to one Agent, their `target`."""
SPECS: dict[Kind, type[AnySpec]] = {
    Kind.TOOL: ToolSpec,
    Kind.AGENT: AgentSpec,
    Kind.EVAL: EvalSpec,
    Kind.GUARD: GuardSpec,
    Kind.ROLLOUT: RolloutSpec,
}


class Metadata(Spec):
    name: Name


class Envelope(Spec):
    api_version: Literal["driftgate/v1", "thaliq.com/v1alpha1"]
    kind: Kind
    metadata: Metadata
    spec: dict[str, Any]


@dataclass(frozen=True)
class Document:
    kind: Kind
    name: str
    spec: AnySpec

    def __str__(self) -> str:
        return f"{self.kind}/{self.name}"

    def plain(self) -> dict[str, Any]:
        return manifest(self.kind, self.name, self.spec.plain())

    def at_revision(self, revision: str | None) -> "Document":
        """Returns an external Agent with its revision set, and any other document as it is."""
        if isinstance(self.spec, AgentSpec) and self.spec.external:
            return Document(self.kind, self.name, self.spec.model_copy(update={"revision": revision}))
        return self


def manifest(kind: Kind, name: str, spec: dict[str, Any]) -> dict[str, Any]:
    """Returns a whole document as JSON."""
    return {"apiVersion": API_VERSION, "kind": kind.value, "metadata": {"name": name}, "spec": spec}


def parse_documents(bodies: Sequence[object]) -> list[Document]:
    """Validates each document. Raises BadInput with the faults of all, so that one round of edits fixes them."""
    documents: dict[str, Document] = {}
    problems: list[Problem] = []
    for index, body in enumerate(bodies):
        if len(problems) >= MAX_PROBLEMS:
            break

        prefix: tuple[str, ...] = ()
        try:
            envelope = Envelope.model_validate(body)
            prefix = ("spec",)
            spec = SPECS[envelope.kind].model_validate(envelope.spec)
        except ValidationError as error:
            problems += problems_of(error.errors(), prefix, index)
            continue

        document = Document(envelope.kind, envelope.metadata.name, spec)
        if documents.setdefault(str(document), document) is not document:
            problems.append(Problem(f"{document} is defined twice", ("metadata", "name"), index))

    if problems:
        raise BadInput(problems=problems[:MAX_PROBLEMS])
    return list(documents.values())


def problems_of(
    errors: Sequence[ErrorDetails], prefix: tuple[str, ...] = (), document: int | None = None
) -> list[Problem]:
    """Turns pydantic's errors into problems, with `prefix` before the path of each field."""
    problems = []
    for error in errors[:MAX_PROBLEMS]:
        # A list whose items are all at fault is also reported as too short, which only misleads.
        is_side_effect = error["type"] == "too_short" and error["input"] and len(errors) > 1
        if not is_side_effect:
            problems.append(_problem_of(error, prefix, document))
    return problems


def _problem_of(error: ErrorDetails, prefix: tuple[str, ...], document: int | None) -> Problem:
    message = _wording(error)
    field = (*prefix, *error["loc"])

    cause = error.get("ctx", {}).get("error")
    if not isinstance(cause, Invalid):
        return Problem(message, field, document)

    field = (*field, *cause.field)
    if cause.in_form:
        return ProblemWithFormWording(message, field, document, in_form=Problem(cause.in_form, field))
    return Problem(message, field, document)


def _wording(error: ErrorDetails) -> str:
    """Rewords one of pydantic's errors so that it follows the name of its field."""
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "missing":
            return "is required"
        case "too_short" if error["input"]:
            return f"must have at least {error['ctx']['min_length']} items"
        case "too_short" | "string_too_short":
            return "is empty"
        case "model_type" | "dict_type" | "model_attributes_type":
            wanted = "must be a mapping of fields"
        case "tuple_type" | "list_type":
            wanted = "must be a list"
        case "string_type":
            wanted = "must be text"
        case _:
            _, should, requirement = error["msg"].partition("should ")
            wanted = f"must {requirement}" if should else error["msg"]

    given = error["input"]
    if isinstance(given, dict | list):
        return wanted
    return f"{wanted}, not {excerpt(repr(given), 60)}"
