"""Gathers a configuration's tests, from wherever it keeps them, and translates each with its defaults."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from driftgate.cli.converting.configuration import Configuration
from driftgate.cli.converting.findings import Findings, Part
from driftgate.errors import BadInput
from driftgate.manifests.datasets import read_rows
from driftgate.manifests.evals import MAX_CASES
from driftgate.manifests.promptfoo import cases, rows, values
from driftgate.manifests.promptfoo.cases import TranslatedCase
from driftgate.manifests.promptfoo.values import Untranslatable
from driftgate.text import as_text, excerpt

_TABLES = (".csv", ".tsv", ".xlsx")
_FIELDS_OF_A_TEST = ("vars", "assert", "options", "provider", "providerOutput", "threshold", "$ref")


@dataclass(frozen=True, slots=True)
class Test:
    """One case, with the name of the test that it came from."""

    source: str
    case: TranslatedCase


@dataclass(frozen=True, slots=True)
class _Written:
    place: str
    layers: tuple[Any, ...]
    """The test, after whatever a scenario puts before it."""
    folder: Path
    """Where the files of its `vars` lie."""

    @property
    def name(self) -> str:
        test = self.layers[-1]
        description = test.get("description") if isinstance(test, Mapping) else None
        return f"{self.place} ({excerpt(as_text(description), 60)})" if description else self.place


def read_tests(configuration: Configuration, findings: Findings) -> list[Test]:
    written = list(_written_tests(configuration.items_of("tests"), configuration.folder, findings))
    for place, scenario in configuration.items_of("scenarios"):
        with findings.setting_aside(Part.TEST, place):
            written += _scenario_tests(place, scenario, configuration.folder, findings)

    if not configuration.get("tests") and not configuration.get("scenarios"):
        written = [_Written("defaultTest", ({},), configuration.folder)]

    tests: list[Test] = []
    for each in written:
        with findings.setting_aside(Part.TEST, each.name):
            tests += [Test(each.name, case) for case in _translate(each, configuration)]
        _require_within_limit(len(tests))
    return tests


def _require_within_limit(count: int) -> None:
    if count > MAX_CASES:
        raise BadInput(f"The tests make more than the limit of {MAX_CASES:,} cases for an Eval. Split them.")


def _written_tests(entries: list[tuple[str, Any]], folder: Path, findings: Findings) -> Iterator[_Written]:
    for place, entry in entries:
        if isinstance(entry, Mapping) and "path" in entry:  # A program that generates tests, with its settings.
            entry = as_text(entry["path"])

        if not isinstance(entry, str):
            yield _Written(place, (entry,), folder)
            continue

        paths = []
        with findings.setting_aside(Part.TEST, f"{place} (all that it names)"):
            paths = values.files_of(entry, folder)
        for path in paths:
            with findings.setting_aside(Part.TEST, f"{path.name} (all of it)"):
                yield from _tests_in(path)


def _tests_in(path: Path) -> list[_Written]:
    if path.suffix.lower() in values.DATA_SUFFIXES:
        content = values.data_in(path)
        if isinstance(content, Mapping):
            return [_Written(path.name, (content,), path.parent)]

    file = read_rows(path)
    tests = []
    for line, row in file.rows:
        if path.suffix.lower() in _TABLES:
            row = rows.read_row(dict.fromkeys(file.titles, "") | row)
        elif path.suffix.lower() == ".json" and isinstance(row, Mapping) and row.keys().isdisjoint(_FIELDS_OF_A_TEST):
            row = rows.read_row(row)  # Older releases read a JSON file as a table.
        tests.append(_Written(f"{path.name}:{line}", (values.plain_numbers(row),), path.parent))
    return tests


def _scenario_tests(place: str, scenario: Any, folder: Path, findings: Findings) -> list[_Written]:
    """Returns each of a scenario's tests under each of its settings."""
    if values.is_file(scenario):
        scenario = values.value_in(scenario, folder)
    if isinstance(scenario, list):
        return [test for each in scenario for test in _scenario_tests(place, _mapping(each), folder, findings)]

    def parts(key: str) -> list[_Written]:
        value = _mapping(scenario).get(key) or [{}]
        items = value if isinstance(value, list) else [value]
        entries = [(f"{key}[{index}]", item) for index, item in enumerate(items)]
        return list(_written_tests(entries, folder, findings))

    settings, tests = parts("config"), parts("tests")
    _require_within_limit(len(settings) * len(tests))
    return [
        _Written(f"{place} {setting.place} {test.place}", (*setting.layers, *test.layers), test.folder)
        for setting, test in product(settings, tests)
    ]


def _mapping(value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise Untranslatable("it is not a mapping")
    return value


def _translate(written: _Written, configuration: Configuration) -> list[TranslatedCase]:
    defaults = configuration.get("defaultTest") or {}
    if values.is_file(defaults):
        defaults = values.value_in(str(defaults), configuration.folder)

    test: Mapping[str, Any] = {}
    for layer in reversed(written.layers):
        test = _merged(_mapping(configuration.resolved(layer)), test, written.folder)

    defaults = _mapping(configuration.resolved(defaults))
    if cases.mapping_at(test, "options").get("disableDefaultAsserts"):
        defaults = {**defaults, "assert": []}

    test = _merged(defaults, test, configuration.folder)
    return cases.translate(test, configuration.folder)


def _merged(defaults: Mapping[str, Any], test: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Returns the test with the defaults: their assertions before its own, and their other fields where it has none."""
    return {
        **defaults,
        **test,
        "vars": {**cases.variables_of(defaults, folder), **cases.mapping_at(test, "vars")},
        "assert": [*cases.assertions_of(defaults), *cases.assertions_of(test)],
        **{key: {**cases.mapping_at(defaults, key), **cases.mapping_at(test, key)} for key in ("options", "metadata")},
    }
