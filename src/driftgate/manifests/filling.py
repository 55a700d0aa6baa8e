"""Fills a case's variables into its checks and criteria."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import regex
from pydantic import ValidationError

from driftgate.manifests.cases import Case
from driftgate.manifests.checks import CHECK_KINDS, Check, ValueType
from driftgate.manifests.template import PLACEHOLDER
from driftgate.text import as_text

# Opening braces with the backslashes before them. As part of a placeholder, they are followed by its name.
_BRACES = re.compile(rf"(?<!\\)(?P<slashes>\\*)(?:{PLACEHOLDER.pattern}|(?<=\\)\{{\{{)")

# A name with a space, or with a filter of another template language after it. Neither makes a placeholder.
_NEAR_PLACEHOLDER = re.compile(r"(?<!\\)\{\{(?P<name>[^{}|]+)(?:\|[^{}]*)?\}\}")


@dataclass(frozen=True, slots=True)
class FilledCase:
    """A case as it is graded.

    A placeholder with no value stays as it was written. That is refused in a new case, but a case that was stored
    before variables filled checks means those very braces.
    """

    case: Case
    used: frozenset[str]
    """The names of the variables that were filled in."""
    missing: frozenset[str]
    """The names of the placeholders that have no value."""
    fault: str | None
    """Why the values cannot fill the case as its author meant, if they cannot."""


def values_of(case: Case) -> dict[str, Any]:
    """Returns what a placeholder may name: the case's variables, `input` and `expected`. An empty value is none."""
    values = {"input": "\n".join(case.input), **case.variables, "expected": case.reference}
    return {name: value for name, value in values.items() if value not in ("", None)}


def fill_case(case: Case) -> FilledCase:
    """Replaces each `{{name}}` in one pass, so that a value is never read as a template."""
    filler = _Filler(values_of(case))
    criteria = case.criteria and filler.text(case.criteria)
    checks = tuple(filler.check(check) for check in case.checks)

    simulate = case.simulate
    if simulate:
        simulate = simulate.model_copy(update={"instructions": filler.text(simulate.instructions)})

    if filler.saw_braces:
        case = case.model_copy(update={"criteria": criteria, "checks": checks, "simulate": simulate})
    return FilledCase(case, frozenset(filler.used), frozenset(filler.missing), filler.fault)


@dataclass(slots=True)
class _Filler:
    """Fills the templates of one case, and records what it used, lacked and could not fill."""

    values: Mapping[str, Any]
    used: set[str] = field(default_factory=set)
    missing: set[str] = field(default_factory=set)
    fault: str | None = None
    saw_braces: bool = False

    def check(self, check: Check) -> Check:
        """Returns the check with its variables filled in, or as it was if that would make it invalid."""
        written = check.plain()
        filled = written | {check.kind: self._expected_value(check.kind, written[check.kind])}
        if filled == written:
            return check

        try:
            return Check.model_validate(filled)
        except ValidationError as error:
            reason = error.errors()[0]["msg"].removeprefix("Value error, ")
            self.fault = f"with its variables filled in, a check {reason}"
            return check

    def text(self, template: str) -> str:
        """Fills plain text. `\\{{` gives the braces themselves, and `\\\\{{name}}` a backslash and then the value."""

        def replacement(match: re.Match[str]) -> str:
            pairs, is_escaped = divmod(len(match["slashes"]), 2)
            value = None if is_escaped else self._value(match["name"])
            return "\\" * pairs + (match[0].lstrip("\\") if value is None else as_text(value))

        self._note_braces(template)
        return _BRACES.sub(replacement, template)

    def _pattern(self, template: str) -> str:
        """Fills a regular expression, with each value escaped."""

        def replacement(match: re.Match[str]) -> str:
            pairs, is_escaped = divmod(len(match["slashes"]), 2)
            value = None if is_escaped else self._value(match["name"])
            literal = regex.escape(match[0].lstrip("\\") if value is None else as_text(value))
            if value is not None and template.startswith(("?", "*", "+", "{"), match.end()):
                literal = f"(?:{literal})"  # A quantifier repeats the whole value.
            return "\\\\" * pairs + literal

        self._note_braces(template)
        return _BRACES.sub(replacement, template)

    def _note_braces(self, template: str) -> None:
        """Notes any braces, and finds those that name a variable in a way that would stay unfilled."""
        self.saw_braces |= "{{" in template

        for match in _NEAR_PLACEHOLDER.finditer(template):
            if match["name"].strip() in self.values and not PLACEHOLDER.fullmatch(match[0]):
                self.fault = (
                    f"{match[0]} would not be filled in. A placeholder takes no filter, and its name begins with a "
                    "letter and has no spaces. Write \\{{ to mean the braces themselves."
                )

    def _refuse_lists(self, kind: str, template: str) -> None:
        """Finds a list that a check forbids as one text, which would let each of its items through."""
        for match in _BRACES.finditer(template):
            is_escaped = len(match["slashes"]) % 2
            if not is_escaped and isinstance(self.values.get(match["name"]), list | tuple):
                self.fault = (
                    f"The variable {match['name']!r} is a list, so {kind} would not look for its items. "
                    "Give each item a check of its own."
                )

    def _expected_value(self, kind: str, expected: Any) -> Any:
        syntax = CHECK_KINDS[kind]
        if syntax.forbids_text:
            self._refuse_lists(kind, expected)

        match syntax.value_type:
            case ValueType.TEXT:
                return self.text(expected)
            case ValueType.PATTERN:
                return self._pattern(expected)
            case ValueType.TEXT_OR_JSON:
                filled = self._json(expected)
                return filled if isinstance(filled, dict | list) else as_text(filled)
            case ValueType.SCHEMA:
                return self._schema(expected)
            case ValueType.CALL | ValueType.CALLS | ValueType.JSON | ValueType.NUMBER:
                return self._json(expected)
            case ValueType.TEXTS:
                return self._texts(expected)
            case ValueType.LIKENESS:
                return expected | {"to": self.text(expected["to"])}
            case ValueType.LIMIT:
                return expected
            case ValueType.CODE:  # Code reads the variables, which are never pasted into it.
                self.used.update(name for name in self.values if name in expected)
                return expected

    def _texts(self, templates: list[str]) -> list[str]:
        """Fills a list of texts. A placeholder that stands alone for a list gives each of its items."""
        texts: list[str] = []
        for filled in map(self._json, templates):
            items = filled if isinstance(filled, list) else [filled]
            texts += map(as_text, items)
        return texts

    def _json(self, node: Any) -> Any:
        """Fills a JSON value. Text that is one placeholder and no more becomes the value itself, with its type."""
        if isinstance(node, dict):
            return {self.text(key): self._json(child) for key, child in node.items()}
        if isinstance(node, list):
            return [self._json(child) for child in node]
        if not isinstance(node, str):
            return node

        text = self.text(node)
        whole = PLACEHOLDER.fullmatch(node)
        return self.values.get(whole["name"], text) if whole else text

    def _schema(self, node: Any, keyword: str = "") -> Any:
        """Fills a JSON Schema. `keyword` is the key that `node` lies under."""
        if keyword in ("const", "enum") and not isinstance(node, dict):
            return self._json(node)
        if isinstance(node, dict):
            return {key: self._schema(child, key) for key, child in node.items()}
        if isinstance(node, list):
            return [self._schema(child) for child in node]
        if not isinstance(node, str):
            return node
        return self._pattern(node) if keyword == "pattern" else self.text(node)

    def _value(self, name: str | None) -> Any:
        """Returns a variable's value, and records it as used or missing."""
        if name is None:
            return None

        value = self.values.get(name)
        if value is None:
            self.missing.add(name)
        else:
            self.used.add(name)
        return value
