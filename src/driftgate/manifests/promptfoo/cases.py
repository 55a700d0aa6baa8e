"""Translates one of promptfoo's tests into cases."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from driftgate.manifests.evals import MAX_CASES
from driftgate.manifests.promptfoo import assertions, values
from driftgate.manifests.promptfoo.assertions import Written
from driftgate.manifests.promptfoo.values import Untranslatable
from driftgate.text import as_text, excerpt

_KNOWN_FIELDS = ("description", "vars", "assert", "options", "metadata")
_KNOWN_OPTIONS = ("provider", "disableVarExpansion", "disableDefaultAsserts", "disableConversationVar", "runSerially")
_WHY_NOT = {
    "threshold": "its `threshold` lets some assertions fail, and all of a case's checks must hold",
    "provider": "it has a provider of its own",
    "providerOutput": "its `providerOutput` takes the place of the model's answer",
    "options.transform": "its `transform` is code, which is not run",
    "options.postprocess": "its `postprocess` is code, which is not run",
    "options.transformVars": "its `transformVars` is code, which is not run",
    "options.rubricPrompt": "its `rubricPrompt` replaces the judge's instructions",
    "options.storeOutputAs": "its `storeOutputAs` passes the answer to another test",
}


@dataclass(frozen=True, slots=True)
class TranslatedCase:
    description: str
    variables: Mapping[str, Any]
    tags: Mapping[str, str]
    checks: tuple[Written, ...]
    criteria: tuple[str, ...]
    graders: tuple[object, ...]
    """For each of the criteria, the provider that the test names to decide it, or None."""


def translate(test: object, folder: Path) -> list[TranslatedCase]:
    """Returns a case for each combination of the test's variables. Files that it names lie in `folder`."""
    if not isinstance(test, Mapping):
        raise Untranslatable("a test must be a mapping, with `vars` and `assert`")

    options = mapping_at(test, "options")
    unknown = [field for field in test if field not in _KNOWN_FIELDS and test[field] not in (None, "")]
    unknown += [f"options.{option}" for option in options if option not in _KNOWN_OPTIONS and options[option]]
    if unknown:
        raise Untranslatable(_WHY_NOT.get(unknown[0], f"its `{unknown[0]}` has no counterpart"))

    combinations = _combinations(variables_of(test, folder), folder, expand=not options.get("disableVarExpansion"))
    return [_case(test, _resolved(variables, folder), folder) for variables in combinations]


def distinct_names(descriptions: Iterable[str]) -> Iterator[str]:
    """Names cases by their descriptions, and numbers those that repeat. One with none stays without a name."""
    used = set()
    repeats: Counter[str] = Counter()
    for description in descriptions:
        name = description
        while name and name in used:
            repeats[description] += 1
            name = f"{description} ({repeats[description] + 1})"
        used.add(name)
        yield name


def mapping_at(test: Mapping[str, Any], field: str) -> Mapping[str, Any]:
    value = test.get(field) or {}
    if not isinstance(value, Mapping):
        raise Untranslatable(f"its `{field}` is not a mapping")
    return value


def assertions_of(test: Mapping[str, Any]) -> list[Any]:
    found = test.get("assert") or []
    if not isinstance(found, list):
        raise Untranslatable("its `assert` is not a list")
    return found


def variables_of(test: Mapping[str, Any], folder: Path) -> Mapping[str, Any]:
    """Returns the test's `vars`, which may be the names of files that hold them."""
    given = test.get("vars")
    if not isinstance(given, str | list):
        return mapping_at(test, "vars")

    variables: dict[str, Any] = {}
    for reference in [given] if isinstance(given, str) else given:
        for path in values.files_of(str(reference), folder):
            variables |= mapping_at({"vars": values.data_in(path)}, "vars")
    return variables


def _combinations(variables: Mapping[str, Any], folder: Path, *, expand: bool) -> Iterator[dict[str, Any]]:
    """Yields the variables once for each item of a list of texts, and for each file that a glob matches."""
    choices = []
    for value in variables.values():
        if values.is_file(value) and "*" in value:
            choices.append([f"{values.FILE}{path.absolute()}" for path in values.files_of(value, folder)])
        elif expand and isinstance(value, list) and value and isinstance(value[0], str):
            choices.append(value)
        else:
            choices.append([value])

    if math.prod(map(len, choices)) > MAX_CASES:
        raise Untranslatable(f"its lists of variables make more than the limit of {MAX_CASES:,} cases")
    for combination in product(*choices):
        yield dict(zip(variables, combination, strict=True))


def _resolved(variables: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Reads the files that variables name, and fills each variable that inserts others."""
    loaded = {name: _loaded(name, value, folder) for name, value in variables.items()}

    resolved = dict(loaded)
    for name, value in loaded.items():
        if isinstance(value, str) and ("{{" in value or "{%" in value):
            resolved[name] = values.rendered(value, loaded)
            if "{{" in resolved[name]:
                raise Untranslatable(f"the variable {name} inserts one that is a template too")
    return resolved


def _loaded(name: str, value: Any, folder: Path) -> Any:
    if not isinstance(value, str):
        return value
    if value.startswith("package:"):
        raise Untranslatable(f"the variable {name} {values.JAVASCRIPT}")
    if not values.is_file(value):
        return value.removesuffix("\n")

    try:
        if value.endswith(".json"):
            return values.text_in(values.files_of(value, folder)[0]).strip()
        content = values.value_in(value, folder)
    except Untranslatable as error:
        raise Untranslatable(f"the variable {name} cannot be read: {error}") from None
    return content if isinstance(content, str) else values.compact_json(content)


def _case(test: Mapping[str, Any], variables: Mapping[str, Any], folder: Path) -> TranslatedCase:
    grader, embeddings = _graders(mapping_at(test, "options").get("provider"))
    translated = [assertions.translate(each, variables, folder, embeddings) for each in _flattened(test)]
    judged = [each for each in translated if each.criteria]
    metadata = mapping_at(test, "metadata")

    return TranslatedCase(
        description=excerpt(as_text(test.get("description") or ""), 180),
        variables=variables,
        tags={name: _tag_value(value) for name, value in metadata.items() if value not in (None, "", [])},
        checks=tuple(check for each in translated for check in each.checks),
        criteria=tuple(str(each.criteria) for each in judged),
        graders=tuple(each.grader or grader for each in judged),
    )


def _graders(provider: object) -> tuple[object, object]:
    """Returns the providers that a test names for rubrics and for embeddings. Either may be None."""
    if isinstance(provider, Mapping) and provider.keys() & {"text", "embedding"}:
        return provider.get("text"), provider.get("embedding")
    if "embedding" in str(provider):
        return None, provider
    return provider, None


def _flattened(test: Mapping[str, Any]) -> Iterator[object]:
    """Yields each assertion, with those of a set in its place. A set with no threshold needs all of them."""
    for assertion in assertions_of(test):
        if not (isinstance(assertion, Mapping) and assertion.get("type") == "assert-set"):
            yield assertion
        elif assertion.get("threshold") is not None or assertion.get("weight") == 0:
            raise Untranslatable("an assert-set lets some assertions fail, and all of a case's checks must hold")
        else:
            yield from _flattened(assertion)


def _tag_value(value: object) -> str:
    if isinstance(value, list):
        value = ", ".join(map(as_text, value))
    return excerpt(as_text(value), 200)
