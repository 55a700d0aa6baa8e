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
from driftgate.manifests.tools import ToolSpec
from driftgate.text import excerpt

API_VERSION = "driftgate/v1"
MAX_PROBLEMS = 20


class Kind(StrEnum):
    TOOL = "Tool"
    AGENT = "Agent"
    EVAL = "Eval"
    GUARD = "Guard"


AnySpec = ToolSpec | AgentSpec | EvalSpec | GuardSpec
SPECS: dict[Kind, type[AnySpec]] = {
    Kind.TOOL: ToolSpec,
    Kind.AGENT: AgentSpec,
    Kind.EVAL: EvalSpec,
    Kind.GUARD: GuardSpec,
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
        """Only an external Agent has one."""
        if isinstance(self.spec, AgentSpec) and self.spec.external:
            return Document(self.kind, self.name, self.spec.model_copy(update={"revision": revision}))
        return self


def manifest(kind: Kind, name: str, spec: dict[str, Any]) -> dict[str, Any]:
    return {"apiVersion": API_VERSION, "kind": kind.value, "metadata": {"name": name}, "spec": spec}


def parse_documents(bodies: Sequence[object]) -> list[Document]:
    """Raises BadInput with the faults of every document, so that one round mends them all."""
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
    problems = []
    for error in errors[:MAX_PROBLEMS]:
        cause = error.get("ctx", {}).get("error")
        # A list whose items are all at fault is also reported as too short, which only misleads.
        if error["type"] != "too_short" or not error["input"] or len(errors) == 1:
            below = cause.field if isinstance(cause, Invalid) else ()
            problems.append(Problem(_wording(error), (*prefix, *error["loc"], *below), document))
    return problems


def _wording(error: ErrorDetails) -> str:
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
            wanted = "must " + error["msg"].partition("should ")[2] if "should " in error["msg"] else error["msg"]
    given = error["input"]
    return wanted if isinstance(given, dict | list) else f"{wanted}, not {excerpt(repr(given), 60)}"
