"""`schema`: the manifests as one JSON Schema, for editors."""

import ast
import inspect
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic.alias_generators import to_camel
from pydantic.json_schema import models_json_schema

from driftgate.manifests.documents import SPECS, Envelope
from driftgate.manifests.fields import Spec


def manifest_schema() -> dict[str, Any]:
    """Returns one schema for all manifests, in which `kind` selects the schema of `spec`."""
    references, shared = models_json_schema([(model, "validation") for model in (Envelope, *SPECS.values())])
    meanings = dict(_field_docstrings(Spec, {}))
    for name, shape in shared["$defs"].items():
        for field, meaning in meanings.get(name, {}).items():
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


def _field_docstrings(model: type[Spec], inherited: dict[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Yields the name of each subclass of a model, with the text under each of its fields.

    pydantic can read that text too, but at a cost to every command.
    """
    for subclass in model.__subclasses__():
        if not _is_declared_in_manifests(subclass):
            continue

        meanings = inherited | _own_docstrings(subclass)
        yield subclass.__name__, meanings
        yield from _field_docstrings(subclass, meanings)


def _is_declared_in_manifests(model: type[Spec]) -> bool:
    """Leaves out the API's request bodies, and classes that are made at run time and so have no source."""
    module = sys.modules[model.__module__]
    return module.__name__.startswith("driftgate.manifests.") and getattr(module, model.__name__, None) is model


def _own_docstrings(model: type[Spec]) -> dict[str, str]:
    (definition,) = ast.parse(inspect.getsource(model)).body
    assert isinstance(definition, ast.ClassDef)

    meanings = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                meanings[to_camel(name.removesuffix("_"))] = text
            case _:
                pass
    return meanings
