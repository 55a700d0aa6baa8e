"""JSON Schemas that users write: checked once, never fetched, and with a time limit on their patterns."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, cast

import regex

from driftgate.errors import UpstreamFailed
from driftgate.text import excerpt

REGEX_SECONDS = 1

# jsonschema is imported on first use: it adds a tenth of a second to commands that meet no schema.


class PatternTooSlow(UpstreamFailed):
    code = "pattern_too_slow"


def search(pattern: str, text: str) -> "regex.Match[str] | None":
    try:
        return regex.search(pattern, text, timeout=REGEX_SECONDS)
    except TimeoutError:
        raise PatternTooSlow(
            f"the pattern {excerpt(pattern, 60)} ran past the limit of {REGEX_SECONDS} second"
        ) from None


def check_schema(schema: dict[str, Any]) -> dict[str, Any]:
    """Raises ValueError unless `schema` can be used."""
    _validator(json.dumps(schema))
    return schema


def violation(schema: Mapping[str, Any], value: object) -> str | None:
    """How `value` breaks the schema, if it does."""
    from jsonschema.exceptions import best_match

    error = best_match(_validator(json.dumps(schema)).iter_errors(value))
    if error is None:
        return None
    return excerpt(f"{error.json_path}: {error.message}" if error.path else error.message)


@lru_cache(maxsize=1024)
def _validator(source: str) -> Any:
    import jsonschema
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    schema = json.loads(source)
    draft = jsonschema.validators.validator_for(schema, default=jsonschema.Draft202012Validator)
    try:
        draft.check_schema(schema)
    except jsonschema.SchemaError as error:
        raise ValueError(f"is not a valid JSON Schema at {error.json_path}: {excerpt(error.message)}") from None
    resolver = Registry().resolver_with_root(DRAFT202012.create_resource(schema))
    for reference in _references(schema):
        try:
            resolver.lookup(reference)
        except Unresolvable:
            raise ValueError(f"$ref {reference!r} must point inside the schema; nothing is fetched") from None
    return _with_timed_patterns(draft)(schema, registry=Registry())


def _references(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        if isinstance(reference := node.get("$ref"), str):
            yield reference
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _references(child)


def _matching(patterns: Iterable[str], value: object) -> list[str]:
    return [key for source in patterns for key in (value if isinstance(value, dict) else ()) if search(source, key)]


@cache
def _with_timed_patterns(draft: Any) -> Any:
    import jsonschema

    def pattern(_validator: object, source: str, value: object, _schema: object) -> Iterator[Exception]:
        if isinstance(value, str) and not search(source, value):
            yield jsonschema.ValidationError(f"{value!r} does not match {source!r}")

    def patterned(validator: Any, patterns: dict[str, Any], value: object, _schema: object) -> Iterator[Exception]:
        for source, subschema in patterns.items():
            for key in _matching([source], value):
                yield from validator.descend(cast(dict[str, Any], value)[key], subschema, path=key)

    def additional(validator: Any, allowed: object, value: object, schema: dict[str, Any]) -> Iterator[Exception]:
        known = schema.get("properties", {}) | dict.fromkeys(_matching(schema.get("patternProperties", ()), value))
        yield from draft.VALIDATORS["additionalProperties"](validator, allowed, value, {"properties": known})

    timed = {"pattern": pattern, "patternProperties": patterned, "additionalProperties": additional}
    return jsonschema.validators.extend(draft, timed)  # type: ignore[no-untyped-call]
