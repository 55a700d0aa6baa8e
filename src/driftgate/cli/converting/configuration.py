"""Reads a promptfoo configuration, and follows the references within it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftgate.cli.converting.findings import Findings, Part
from driftgate.errors import BadInput, FieldPath
from driftgate.manifests.promptfoo import values
from driftgate.manifests.promptfoo.values import Untranslatable
from driftgate.manifests.reading import Located, read_documents, read_text
from driftgate.text import MAX_DEPTH, listed

_CONVERTED = ("prompts", "providers", "targets", "tests", "defaultTest", "scenarios")
_OPTIONS_OF_A_RUN = ("commandLineOptions", "evaluateOptions")
_WITHOUT_EFFECT_ON_VERDICTS = (
    *("description", "tags", "metadata", "outputPath", "sharing", "writeLatestResults", "tracing", "env", "$schema"),
    *("derivedMetrics", "nunjucksFilters", *_OPTIONS_OF_A_RUN),
)
_ONLY_REFERRED_TO = ("assertionTemplates", "definitions", "$defs")
_WHY_NOT = {
    "extensions": "hooks are code, which is not run, and they may change any test",
    "redteam": "driftgate does not generate attacks",
}
_MAX_REFERRED_VALUES = 1_000_000


@dataclass(frozen=True, slots=True)
class Configuration:
    located: Located

    @property
    def folder(self) -> Path:
        return self.located.path.parent

    def get(self, key: str) -> Any:
        return self.located.value.get(key)

    def items_of(self, key: str) -> list[tuple[str, Any]]:
        """Returns each item under a key, after its `file:line`. A value that is no list is the only item."""
        value = self.get(key)
        if not isinstance(value, list):
            return [] if value is None else [(self.place((key,)), value)]
        return [(self.place((key, index)), item) for index, item in enumerate(value)]

    def place(self, where: FieldPath) -> str:
        return f"{self.located.path.name}:{self.located.place(where).rpartition(':')[2]}"

    def option(self, name: str) -> Any:
        """Returns an option of the run, which may stand in either of two places."""
        for key in _OPTIONS_OF_A_RUN:
            options = self.get(key)
            if isinstance(options, Mapping) and name in options:
                return options[name]
        return None

    def resolved(self, value: Any) -> Any:
        """Replaces each `$ref: "#/…"` in a value with the part of the configuration that it names."""
        return _Resolver(self.located.value).resolve(value, 0)


@dataclass(slots=True)
class _Resolver:
    root: Any
    visited: int = 0

    def resolve(self, value: Any, depth: int) -> Any:
        self.visited += 1
        if depth > MAX_DEPTH or self.visited > _MAX_REFERRED_VALUES:
            raise Untranslatable("its `$ref` leads in a circle, or to too many values")

        if isinstance(value, list):
            return [self.resolve(item, depth + 1) for item in value]
        if not isinstance(value, dict):
            return value

        target = self._target(value.get("$ref"))
        if isinstance(target, dict):
            return self.resolve(target | {key: child for key, child in value.items() if key != "$ref"}, depth + 1)
        if target is not None:
            return self.resolve(target, depth + 1)
        return {key: self.resolve(child, depth + 1) for key, child in value.items()}

    def _target(self, reference: object) -> Any:
        """Returns what a reference names. One that names nothing here may belong to a JSON Schema, and stays."""
        if not isinstance(reference, str) or not reference.startswith("#/"):
            return None

        node = self.root
        for step in reference.removeprefix("#/").split("/"):
            children = dict(zip(map(str, range(len(node))), node, strict=True)) if isinstance(node, list) else node
            node = children.get(step) if isinstance(children, dict) else None
        return node


def read_configuration(path: Path, findings: Findings) -> Configuration:
    """Reads a configuration in YAML or JSON, and reports the settings that are not converted. Raises BadInput."""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".jsonl"):
        advice = f"A file of tests needs no converting: name it in an Eval, as in `dataset: {{file: {path.name}}}`"
        raise BadInput(f"{path} is not a promptfoo configuration. {advice}.")

    documents = read_documents(path, read_text(path))
    if (
        len(documents) != 1
        or not isinstance(documents[0].value, dict)
        or documents[0].value.keys().isdisjoint(_CONVERTED)
    ):
        raise BadInput(f"{path} is not a promptfoo configuration, which has `prompts`, `providers` and `tests`.")

    [located] = documents
    located.value = values.plain_numbers(located.value)

    for key, value in located.value.items():
        if value and key not in (*_CONVERTED, *_WITHOUT_EFFECT_ON_VERDICTS, *_ONLY_REFERRED_TO):
            findings.put_aside(Part.SETTING, key, _WHY_NOT.get(key, "it has no counterpart"))

    left = list(_settings_left(located.value))
    if left:
        findings.note(f"These settings are not carried over: {listed(left, 20)}.")
    return Configuration(located)


def _settings_left(settings: Mapping[str, Any]) -> Iterator[str]:
    for key, value in settings.items():
        if key in _OPTIONS_OF_A_RUN and isinstance(value, Mapping):
            yield from (f"{key}.{option}" for option in value if option not in ("repeat", "maxConcurrency"))
        elif key in _WITHOUT_EFFECT_ON_VERDICTS and key not in ("description", "$schema"):
            yield key
