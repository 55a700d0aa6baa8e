"""`schema`: the manifests as one JSON Schema, for editors."""

from typing import Any

from pydantic.json_schema import models_json_schema

from driftgate.manifests.documents import SPECS, Envelope


def manifest_schema() -> dict[str, Any]:
    references, shared = models_json_schema([(model, "validation") for model in (Envelope, *SPECS.values())])
    by_kind = [
        {
            "if": {"properties": {"kind": {"const": kind.value}}, "required": ["kind"]},
            "then": {"properties": {"spec": references[spec, "validation"]}},
        }
        for kind, spec in SPECS.items()
    ]
    envelope = shared["$defs"].pop("Envelope") | {"title": "driftgate manifest"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **envelope, "allOf": by_kind, **shared}
