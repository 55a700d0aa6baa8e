"""Translates one of promptfoo's assertions into checks, or into criteria for the judge."""

import csv
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import regex
import yaml
from pydantic import ValidationError

from driftgate.manifests.checks import Check
from driftgate.manifests.documents import problems_of
from driftgate.manifests.promptfoo import code, values
from driftgate.manifests.promptfoo.values import JAVASCRIPT, Untranslatable

_DEFAULT_SIMILARITY = 0.75
_DEFAULT_EMBEDDINGS = "openai:embedding:text-embedding-3-large"
_KNOWN_FIELDS = ("type", "value", "threshold", "weight", "metric", "provider", "config", "description")

# A check of JSON reads through a Markdown code fence, and promptfoo does not.
_NOT_FENCED = {"notRegex": r"\A\s*```"}

_AGREES_WITH = "The answer does not contradict the facts of this reference, though it may say more or less: "
_CRITERIA = {
    "llm-rubric": "",
    "model-graded-closedqa": "",
    "factuality": _AGREES_WITH,
    "model-graded-factuality": _AGREES_WITH,
}
"""The assertions that a judge decides, each with the words that go before its value."""

Written = dict[str, Any]
"""A check, as a manifest spells it."""


@dataclass(frozen=True, slots=True)
class Translated:
    """What stands for one assertion."""

    checks: tuple[Written, ...] = ()
    criteria: str | None = None
    grader: object = None
    """The provider that the assertion names for its criteria, if it names one."""


@dataclass(frozen=True, slots=True)
class _Assertion:
    """An assertion, with what is needed to read its value."""

    fields: Mapping[str, Any]
    variables: Mapping[str, Any]
    folder: Path
    embedding_provider: object

    @property
    def value(self) -> Any:
        value = self.fields.get("value")
        if values.is_file(value):
            return values.value_in(str(value), self.folder)
        if isinstance(value, str) and value.startswith("package:"):
            raise Untranslatable(f"its value {JAVASCRIPT}")
        return value

    @property
    def threshold(self) -> float | None:
        threshold = self.fields.get("threshold")
        if isinstance(threshold, bool) or not isinstance(threshold, int | float | None):
            raise Untranslatable("its threshold is not a number")
        return threshold

    def limit(self) -> float:
        if self.threshold is None:
            raise Untranslatable("it has no threshold")
        return self.threshold

    def text(self) -> str:
        """Returns the value as the template of a check."""
        if values.is_file(self.fields.get("value")):
            return str(values.literal(_scalar(self.value)))
        return values.check_text(_scalar(self.value), self.variables)

    def final_text(self) -> str:
        """Returns the value with its variables filled in."""
        if values.is_file(self.fields.get("value")):
            return _scalar(self.value)
        return values.rendered(_scalar(self.value), self.variables)

    def final_texts(self) -> list[str]:
        """Returns each item of a list, or of text with commas, with its variables filled in."""
        items = self.value
        if isinstance(items, str):
            cells = next(csv.reader([self.final_text().replace("\n", " ")], skipinitialspace=True), [])
            texts = [cell.strip() for cell in cells if cell.strip()]
        elif isinstance(items, list):
            texts = [self._with_value(item).final_text() for item in items]
        else:
            texts = []

        if not texts:
            raise Untranslatable("its value is not a list of texts")
        return texts

    def _with_value(self, value: object) -> "_Assertion":
        return _Assertion({"value": value}, self.variables, self.folder, None)


def translate(
    assertion: object, variables: Mapping[str, Any], folder: Path, embedding_provider: object = None
) -> Translated:
    """Returns what holds exactly when the assertion passes. Files that it names lie in `folder`."""
    if not isinstance(assertion, Mapping) or not isinstance(assertion.get("type"), str):
        raise Untranslatable("an assertion has no `type`")

    kind = assertion["type"]
    if kind.removeprefix("not-") == "javascript":
        raise Untranslatable(f"an assertion {JAVASCRIPT}")
    if kind not in _CRITERIA and kind not in _CHECKS:
        raise Untranslatable(f"the assertion {kind} has no counterpart")

    try:
        return _translate(kind, _Assertion(assertion, variables, folder, embedding_provider))
    except Untranslatable as error:
        raise Untranslatable(f"the assertion {kind} cannot be kept: {error}") from None


def _translate(kind: str, assertion: _Assertion) -> Translated:
    for field, value in assertion.fields.items():
        if field == "transform" and value:
            raise Untranslatable("its `transform` is code, which is not run")
        if field not in _KNOWN_FIELDS and value is not None:
            raise Untranslatable(f"its `{field}` has no counterpart")
    if assertion.fields.get("weight") == 0:
        raise Untranslatable("its weight of 0 lets it fail, and a check must hold")

    if kind in _CRITERIA:
        if assertion.threshold:
            raise Untranslatable("its threshold needs a score, and the judge only passes or fails")
        if not assertion.final_text().strip():
            raise Untranslatable("its value is empty")
        return Translated(criteria=_CRITERIA[kind] + assertion.text(), grader=assertion.fields.get("provider"))

    checks = _CHECKS[kind](assertion)
    for check in checks:
        _require_valid(check)
    return Translated(checks=tuple(checks))


def _require_valid(check: Written) -> None:
    try:
        Check.model_validate(check)
    except ValidationError as error:
        raise Untranslatable(str(problems_of(error.errors())[0])) from None


def _scalar(value: object) -> str:
    if value is None:
        raise Untranslatable("it has no value")
    if isinstance(value, dict | list):
        raise Untranslatable("its value is not text")
    return values.text_at("value", {"value": value})


def _each(kind: str) -> Callable[[_Assertion], list[Written]]:
    return lambda assertion: [{kind: values.literal(text)} for text in assertion.final_texts()]


def _one(kind: str) -> Callable[[_Assertion], list[Written]]:
    return lambda assertion: [{kind: assertion.text()}]


def _contains_any(assertion: _Assertion) -> list[Written]:
    return [{"containsAny": values.literal(assertion.final_texts())}]


def _lacks_one(assertion: _Assertion) -> list[Written]:
    lookaheads = "".join(f"(?=.*{regex.escape(text)})" for text in assertion.final_texts())
    return [{"notRegex": rf"(?s)\A{lookaheads}"}]


def _does_not_start(assertion: _Assertion) -> list[Written]:
    return [{"notRegex": rf"\A{regex.escape(assertion.final_text())}"}]


def _equals(assertion: _Assertion) -> list[Written]:
    if isinstance(assertion.value, dict | list):
        return [{"equals": values.literal(assertion.value)}, _NOT_FENCED]
    return [{"equals": assertion.text()}]


def _differs(assertion: _Assertion) -> list[Written]:
    return [{"notRegex": rf"\A{regex.escape(assertion.final_text())}\Z"}]


def _pattern(kind: str) -> Callable[[_Assertion], list[Written]]:
    def checks(assertion: _Assertion) -> list[Written]:
        pattern = assertion.final_text()
        if re.search(r"\\[wWbBdD]", pattern):  # In JavaScript these know only ASCII.
            pattern = f"(?a){pattern}"
        return [{kind: pattern.replace("{{", r"{\{")}]

    return checks


def _is_json(assertion: _Assertion) -> list[Written]:
    schema = assertion.value or {}
    if isinstance(schema, str):
        try:
            schema = yaml.safe_load(schema)
        except (yaml.YAMLError, ValueError, RecursionError):
            raise Untranslatable("its schema is neither YAML nor JSON") from None
    return [{"jsonSchema": values.literal(schema)}, _NOT_FENCED]


def _contains_json(assertion: _Assertion) -> list[Written]:
    if assertion.value:
        raise Untranslatable("`jsonSchema` reads the whole reply, and not a part of it")
    return [{"python": code.HOLDS_JSON}]


def _similar(assertion: _Assertion) -> list[Written]:
    likeness: Written = {"to": assertion.text(), "min": assertion.threshold or _DEFAULT_SIMILARITY}

    # promptfoo's own default is the large model, and a threshold holds only for the model that it was chosen with.
    provider = assertion.fields.get("provider") or assertion.embedding_provider or _DEFAULT_EMBEDDINGS
    named = re.fullmatch(r"openai:embeddings?:(.+)", provider) if isinstance(provider, str) else None
    if named is None:
        raise Untranslatable("its embedding provider is not simply one of OpenAI's")
    return [{"similar": likeness | {"model": {"provider": "openai", "name": named[1]}}}]


def _python(assertion: _Assertion) -> list[Written]:
    source = _scalar(assertion.fields.get("value"))
    return [{"python": code.sandbox_code(source, assertion.threshold, assertion.folder)}]


def _ignoring_case(checks: Callable[[_Assertion], list[Written]]) -> Callable[[_Assertion], list[Written]]:
    return lambda assertion: [check | {"ignoreCase": True} for check in checks(assertion)]


_SEARCHES = {
    "contains": _one("contains"),
    "not-contains": _one("notContains"),
    "contains-all": _each("contains"),
    "not-contains-all": _lacks_one,
    "contains-any": _contains_any,
    "not-contains-any": _each("notContains"),
}
_CHECKS: dict[str, Callable[[_Assertion], list[Written]]] = {
    **_SEARCHES,
    **{kind.replace("contains", "icontains"): _ignoring_case(checks) for kind, checks in _SEARCHES.items()},
    "starts-with": _one("startsWith"),
    "not-starts-with": _does_not_start,
    "equals": _equals,
    "not-equals": _differs,
    "regex": _pattern("regex"),
    "not-regex": _pattern("notRegex"),
    "is-json": _is_json,
    "contains-json": _contains_json,
    "similar": _similar,
    "python": _python,
    "latency": lambda assertion: [{"maxSeconds": assertion.limit() / 1000}],
    "cost": lambda assertion: [{"maxCost": assertion.limit()}],
}
