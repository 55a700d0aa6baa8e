"""`schema`: the manifests as one JSON Schema, for editors."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic.alias_generators import to_camel
from pydantic.json_schema import models_json_schema

from driftgate.manifests import agents, cases, checks, evals, fields, guards, models, rollouts, tools
from driftgate.manifests.documents import SPECS, Envelope


def manifest_schema() -> dict[str, Any]:
    """Returns one schema for all manifests, in which `kind` selects the schema of `spec`."""
    references, shared = models_json_schema([(model, "validation") for model in (Envelope, *SPECS.values())])
    for name, shape in shared["$defs"].items():
        for field, meaning in _field_docstrings().get(name, {}).items():
            shape["properties"][field]["description"] = meaning

    by_kind = [
        {
            "if": {"properties": {"kind": {"const": kind.value}}, "required": ["kind"]},
            "then": {"properties": {"spec": references[spec, "validation"]}},
        }
        for kind, spec in SPECS.items()
    ]

    envelope = shared["$defs"].pop("Envelope") | {"title": "driftgate manifest"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **envelope, "allOf": by_kind, **shared}


@cache
def _field_docstrings() -> dict[str, dict[str, str]]:
    """Returns the text under each field of each class. pydantic can read it too, but at a cost to every command."""
    found: dict[str, dict[str, str]] = {}
    for module in (agents, cases, checks, evals, fields, guards, models, rollouts, tools):
        for spec in (node for node in ast.parse(inspect.getsource(module)).body if isinstance(node, ast.ClassDef)):
            for base in spec.bases:
                found.setdefault(spec.name, {}).update(found.get(ast.unparse(base), {}))

            for pair in pairwise(spec.body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found.setdefault(spec.name, {})[to_camel(name.removesuffix("_"))] = text
                    case _:
                        pass
    return found
