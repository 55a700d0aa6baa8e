"""Turns the fields that several forms share, a model and a case, into a manifest's."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, ValidationError

from driftgate.errors import BadInput, Problem
from driftgate.manifests.cases import Case
from driftgate.manifests.checks import CHECK_KINDS, Check, ValueType
from driftgate.manifests.models import ModelSpec, model_of
from driftgate.text import as_text, parse_json
from driftgate.web.pages.forms import Line

_ANY_CASE = ".ignoreCase"
"""It follows the kind of a check with `ignoreCase`, which a form offers as a kind of its own."""

CHECK_WORDS = {kind: syntax.form_label for kind, syntax in CHECK_KINDS.items() if syntax.form_label}
CHECK_WORDS |= {
    kind + _ANY_CASE: f"{words}, in any case"
    for kind, words in CHECK_WORDS.items()
    if CHECK_KINDS[kind].can_ignore_case
}

if TYPE_CHECKING:
    CheckKind = str
else:
    CheckKind = Literal[tuple(CHECK_WORDS)]

CASE_LABELS = {
    "input": "The user says",
    "criteria": "What a good answer does",
    "checks": "Check {row}",
    "check_kind": "Check {row}",
    "check_text": "Check {row}",
    "expected": "The right answer",
    "tags": "Tags",
    "cases": "The case",
}


def typed_model(text: str, field: str, old: ModelSpec | None = None) -> dict[str, Any]:
    """Reads a model from the form's `field`. The settings of the `old` model, which no form shows, are kept."""
    try:
        model = ModelSpec.model_validate(model_of(text))
    except (BadInput, ValidationError):
        message = (
            "must be openai/, anthropic/ or bedrock/ and then the model's name. A compatible server is openai/. "
            "A connection goes before the slash, as in openai@vllm/."
        )
        raise BadInput(problems=[Problem(message, (field,))]) from None

    if old is None:
        return model.plain()

    kept = {"maxTokens", "temperature"}
    if (model.provider, model.api, model.connection) == (old.provider, old.api, old.connection):
        kept.add("options")  # Another server or API would not know them.
    if str(model) == str(old):
        kept.add("price")
    return {name: value for name, value in old.plain().items() if name in kept} | model.plain()


@dataclass(frozen=True, slots=True)
class CheckRow:
    """A check that one row of a form can show."""

    kind: CheckKind
    text: str

    def as_check(self) -> dict[str, Any]:
        """Returns the check as a manifest spells it."""
        if self.kind.endswith(_ANY_CASE):
            return {self.kind.removesuffix(_ANY_CASE): self.text, "ignoreCase": True}
        return {self.kind: self.text}


def row_of(check: Check) -> CheckRow | None:
    """Returns None for a check that has more than a text, such as a turn, arguments or a schema."""
    if check.kind not in CHECK_WORDS or check.turn:
        return None

    value = check.plain()[check.kind]
    value_type = check.syntax.value_type
    if value_type in (ValueType.CALL, ValueType.NUMBER, ValueType.LIKENESS):
        if len(value) > 1:
            return None
        (value,) = value.values()  # Its one required field, for which text may stand.
    elif value_type is ValueType.TEXT_OR_JSON and not isinstance(value, str):
        return None

    text = as_text(value)
    if not text.strip():
        return None
    return CheckRow(check.kind + _ANY_CASE * check.ignore_case, text)


def tag_lines(case: Case) -> str:
    """Writes a case's tags as the form shows them."""
    return "\n".join(f"{name}={value}" for name, value in case.tags.items())


class CaseFields(BaseModel):
    """One case. `input` has each turn of the user's, and a check's row counts only if it has a text."""

    input: list[Line] = []
    criteria: Line = ""
    check_kind: list[CheckKind] = []
    check_text: list[Line] = []
    expected: Line = ""
    tags: Line = ""
    variables: Line = ""
    required: bool = False

    @property
    def is_blank(self) -> bool:
        return not any([*self.input, self.criteria, *self.check_text, self.expected, self.tags, self.variables])

    def as_case(self, old: Case | None = None) -> dict[str, Any]:
        """Gives the case as a manifest spells it. What the form does not show of the `old` one stays."""
        old = old or Case()
        # A form trims its texts. That must not count as an edit, which would weaken the Eval.
        texts = [*old.input, old.criteria or "", *(row.text for row in map(row_of, old.checks) if row)]
        untrimmed = {text.replace("\r\n", "\n").strip(): text for text in texts if text.strip()}

        return old.plain() | {
            "input": [untrimmed.get(turn, turn) for turn in self.input if turn],
            "criteria": untrimmed.get(self.criteria, self.criteria) or None,
            "checks": self._checks(old, untrimmed),
            "expected": self._expected(old),
            "tags": self._tags(old),
            "variables": self._variables(old),
            "required": self.required,
        }

    def _checks(self, old: Case, untrimmed: dict[str, str]) -> list[dict[str, Any]]:
        if len(self.check_kind) != len(self.check_text):
            raise BadInput("Each check needs a kind and a text.")

        rows = [
            CheckRow(kind, untrimmed.get(text, text))
            for kind, text in zip(self.check_kind, self.check_text, strict=True)
            if text
        ]
        if rows == [row for row in map(row_of, old.checks) if row]:
            return [check.plain() for check in old.checks]

        unshown = [check.plain() for check in old.checks if row_of(check) is None]
        return [row.as_check() for row in rows] + unshown

    def _expected(self, old: Case) -> object:
        is_unchanged = old.expected is not None and self.expected == as_text(old.expected).replace("\r\n", "\n").strip()
        if is_unchanged:
            return old.expected
        return self.expected or None

    def _tags(self, old: Case) -> dict[str, str]:
        if self.tags == tag_lines(old).replace("\r\n", "\n"):
            return old.tags

        tags = {}
        for line in filter(str.strip, self.tags.splitlines()):
            name, _, value = (part.strip() for part in line.partition("="))
            if not (name and value) or name in tags:
                message = "must have one name=value on each line, such as class=billing, and each name once"
                raise BadInput(problems=[Problem(message, ("tags",))])
            tags[name] = value
        return tags

    def _variables(self, old: Case) -> dict[str, Any]:
        if self.variables == as_text(old.variables):
            return old.variables

        try:
            variables = parse_json((self.variables or "{}").encode())
        except ValueError:
            variables = None
        if not isinstance(variables, dict):
            raise BadInput(problems=[Problem('must be a JSON object, such as {"plan": "pro"}', ("variables",))])
        return variables
