"""How each kind of check is written in a manifest.

A field of `Check` is the one declaration of its kind. Dataset columns, the filling of variables, the pages' form and
the JSON Schema are all derived from it. What the check does is a class in `driftgate.evals.checks`.
"""

import ast
import warnings
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, Any, Self

import regex
from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, model_validator

from driftgate.manifests import numbers
from driftgate.manifests.fields import (
    Invalid,
    JsonObject,
    JsonSchema,
    Spec,
    Text,
    Words,
    as_written,
    shorthand_for,
)
from driftgate.manifests.models import ModelSpec, Provider
from driftgate.manifests.template import PLACEHOLDER
from driftgate.text import excerpt, parse_json

MAX_CODE_LENGTH = 20_000
EMBEDDING_MODEL = ModelSpec(provider=Provider.OPENAI, name="text-embedding-3-small")


class ValueType(Enum):
    """What a check is given. It decides how variables are filled in, and how a table's cell is read."""

    TEXT = auto()
    PATTERN = auto()
    TEXT_OR_JSON = auto()
    SCHEMA = auto()
    CALL = auto()
    TEXTS = auto()
    CALLS = auto()
    JSON = auto()
    NUMBER = auto()
    LIKENESS = auto()
    LIMIT = auto()
    CODE = auto()


@dataclass(frozen=True, slots=True)
class CheckSyntax:
    """What the code that reads and writes manifests must know of one kind of check."""

    value_type: ValueType
    form_label: str | None
    """Its name in the pages' form. None if one line of text cannot express it."""
    forbids_text: bool = False
    """It holds when its text is absent, so a list pasted in as that text would make it hold for any reply."""
    can_ignore_case: bool = False
    """It compares text, so it takes `ignoreCase`."""


def _require_valid_pattern(pattern: str) -> str:
    """Refuses a pattern that does not compile, either as it stands or with its `{{variables}}` filled in."""
    with suppress(regex.error):
        regex.compile(PLACEHOLDER.sub("_", pattern))
        return pattern

    try:
        regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"is not a valid regular expression: {error}") from None
    return pattern


class ExpectedCall(Spec):
    function: Words
    """Its name."""
    arguments: JsonObject = Field(default={})
    """A subset of the call's, at every depth."""
    times: int | None = Field(None, ge=0)
    """Exactly this often. At least once when absent."""


def _require_valid_python(code: str) -> str:
    """Refuses code that does not parse, or that gives no result. It is only parsed here, and never run."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(code).body
    except SyntaxError as error:
        raise ValueError(f"is not valid Python: {error.msg}, in line {error.lineno or 1} of the code") from None
    except (ValueError, RecursionError, MemoryError):
        raise ValueError("is not valid Python, or is nested too deeply") from None

    if not statements or not isinstance(statements[-1], ast.Expr):
        raise ValueError("must end in an expression that gives True or False, such as len(output) < 200")
    return code


def _as_structure(value: Any) -> Any:
    """Parses JSON that is given as text. Text with a placeholder is parsed once that is filled in."""
    if isinstance(value, str):
        if PLACEHOLDER.search(value):
            return value
        with suppress(ValueError):
            value = parse_json(value)

    if not isinstance(value, dict | list):
        raise ValueError(f"must be a mapping or a list, such as {{label: billing}}, not {excerpt(repr(value), 60)}")
    return value


def _as_number(value: Any) -> Any:
    """Parses a number that is given as text. Text with a placeholder is parsed once that is filled in."""
    if isinstance(value, str) and PLACEHOLDER.search(value):
        return value

    number = None
    if isinstance(value, str):
        number = numbers.parse(value)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        number = numbers.parse(repr(value))

    if number is None:
        raise ValueError(f"must be a number, such as 12.5, not {excerpt(repr(value), 60)}")
    return int(number) if number == int(number) else float(number)


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("must be a number, not a boolean")
    return value


def _as_items(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


class ExpectedNumber(Spec):
    value: Annotated[int | float | str, BeforeValidator(_as_number)]
    """The number, or a placeholder for it."""
    tolerance: float = Field(0, ge=0)
    """How far from it the reply's number may be, either way."""


def _as_expected_number(value: Any) -> Any:
    return value if isinstance(value, dict | ExpectedNumber) else {"value": value}


class Likeness(Spec):
    to: Words
    """The text that the reply should resemble in meaning."""
    min: float = Field(0.8, gt=0, le=1)
    """The least cosine similarity of their embeddings."""
    model: ModelSpec = EMBEDDING_MODEL
    """An embedding model, behind an API in OpenAI's shape."""

    @model_validator(mode="after")
    def _can_embed(self) -> Self:
        if self.model.provider is not Provider.OPENAI:
            raise Invalid("must be openai, which stands for any embeddings API in that shape", "model", "provider")
        return self


SearchText = Annotated[Text, Field(min_length=1)]
SearchTexts = Annotated[
    tuple[SearchText, ...],
    Field(min_length=1, fail_fast=True),
    BeforeValidator(_as_items, json_schema_input_type=str | list[str | float]),
]
Pattern = Annotated[SearchText, AfterValidator(_require_valid_pattern)]
CallOrName = Annotated[ExpectedCall, shorthand_for(ExpectedCall, "function")]
CallsOrNames = Annotated[tuple[CallOrName, ...], Field(min_length=1, fail_fast=True)]
Structure = Annotated[JsonValue, BeforeValidator(_as_structure)]
NumberOrValue = Annotated[
    ExpectedNumber, BeforeValidator(_as_expected_number, json_schema_input_type=float | str | ExpectedNumber)
]
LikenessOrText = Annotated[Likeness, shorthand_for(Likeness, "to")]
Code = Annotated[str, Field(max_length=MAX_CODE_LENGTH), AfterValidator(_require_valid_python)]
Seconds = Annotated[float, Field(gt=0), BeforeValidator(_not_boolean)]
Tokens = Annotated[int, Field(ge=1), BeforeValidator(_not_boolean)]
Dollars = Annotated[float, Field(ge=0), BeforeValidator(_not_boolean)]


def _of_text(value_type: ValueType, form_label: str | None, *, forbids_text: bool = False) -> CheckSyntax:
    return CheckSyntax(value_type, form_label, forbids_text, can_ignore_case=True)


class Check(Spec):
    contains: Annotated[SearchText | None, _of_text(ValueType.TEXT, "Contains")] = None
    """The last reply holds this text."""
    not_contains: Annotated[SearchText | None, _of_text(ValueType.TEXT, "Does not contain", forbids_text=True)] = None
    """No reply holds this text."""
    contains_any: Annotated[SearchTexts | None, _of_text(ValueType.TEXTS, form_label=None)] = None
    """The last reply holds at least one of these texts."""
    starts_with: Annotated[Words | None, _of_text(ValueType.TEXT, "Starts with")] = None
    """The last reply begins with this text, but for white space."""
    equals: Annotated[JsonValue, BeforeValidator(as_written), _of_text(ValueType.TEXT_OR_JSON, "Is exactly")] = None
    """The last reply is this, but for outer white space. A mapping or list is compared as JSON."""
    regex: Annotated[Pattern | None, _of_text(ValueType.PATTERN, "Matches the pattern")] = None
    """The last reply matches."""
    not_regex: Annotated[Pattern | None, _of_text(ValueType.PATTERN, "Does not match", forbids_text=True)] = None
    """No reply matches."""
    json_: Annotated[Structure, _of_text(ValueType.JSON, "Is JSON that holds")] = Field(None, alias="json")
    """The last reply is JSON with this subset, at every depth."""
    json_schema: Annotated[JsonSchema | None, CheckSyntax(ValueType.SCHEMA, form_label=None)] = None
    """The last reply is JSON that fits."""
    number: Annotated[NumberOrValue | None, CheckSyntax(ValueType.NUMBER, "Ends on the number")] = None
    """The last number in the last reply is this."""
    similar: Annotated[LikenessOrText | None, CheckSyntax(ValueType.LIKENESS, "Is similar to")] = None
    """The last reply is near this text in meaning. It costs a call to an embedding model."""
    calls: Annotated[CallOrName | None, CheckSyntax(ValueType.CALL, "Calls the function")] = None
    """The function was called, in any turn."""
    not_calls: Annotated[CallOrName | None, CheckSyntax(ValueType.CALL, "Never calls")] = None
    """The model never tried the function, or never with these arguments."""
    calls_in_order: Annotated[CallsOrNames | None, CheckSyntax(ValueType.CALLS, form_label=None)] = None
    """These calls were made in this order. Others may come between them."""
    max_seconds: Annotated[Seconds | None, CheckSyntax(ValueType.LIMIT, "Takes at most (seconds)")] = None
    """The Agent took no longer, over all turns."""
    max_tokens: Annotated[Tokens | None, CheckSyntax(ValueType.LIMIT, "Uses at most (tokens)")] = None
    """The Agent used no more, of input and output together."""
    max_cost: Annotated[Dollars | None, CheckSyntax(ValueType.LIMIT, "Costs at most (dollars)")] = None
    """The Agent's calls cost no more US dollars. An unknown cost errors the case."""
    python: Annotated[Code | None, CheckSyntax(ValueType.CODE, "Passes the Python")] = None
    """Code whose last expression decides. It sees `output`, `input`, `expected`, `variables` and `calls`."""
    ignore_case: bool = False
    """Makes a check of text take no account of letter case."""
    turn: int | None = Field(None, ge=1)
    """Makes the check read only this turn."""

    @model_validator(mode="after")
    def _is_one_check(self) -> Self:
        if len(self.model_fields_set & _KIND_OF_FIELD.keys()) != 1:
            raise Invalid(f"needs exactly one of {', '.join(CHECK_KINDS)}; give each check its own list item")

        if self.not_calls and self.not_calls.times is not None:
            raise Invalid("works only with `calls`", "notCalls", "times")
        for index, call in enumerate(self.calls_in_order or ()):
            if call.times is not None:
                raise Invalid("works only with `calls`; list the call again", "callsInOrder", index, "times")

        if self.ignore_case and not self.syntax.can_ignore_case:
            raise Invalid(f"works only with checks of text, and {self.kind} is none", "ignoreCase")
        if self.turn and self.syntax.value_type is ValueType.LIMIT:
            raise Invalid(f"does not work with {self.kind}, which covers all turns", "turn")
        return self

    @property
    def kind(self) -> str:
        """The name of the one check that this is, as a manifest spells it."""
        return _KIND_OF_FIELD[self._field]

    @property
    def syntax(self) -> CheckSyntax:
        return CHECK_KINDS[self.kind]

    @property
    def expected(self) -> object:
        """The value that the check was given."""
        return getattr(self, self._field)

    @property
    def _field(self) -> str:
        (field,) = self.model_fields_set & _KIND_OF_FIELD.keys()
        return field


CHECK_KINDS: dict[str, CheckSyntax] = {
    field.alias or name: annotation
    for name, field in Check.model_fields.items()
    for annotation in field.metadata
    if isinstance(annotation, CheckSyntax)
}
"""Every kind of check, by its name in a manifest."""

_KIND_OF_FIELD = {name: str(field.alias) for name, field in Check.model_fields.items() if field.alias in CHECK_KINDS}

BARE_COLUMNS = ("contains", "notContains", "equals", "regex", "notRegex", "jsonSchema", "calls", "notCalls")
"""The checks whose name alone titles a dataset's column. A column such as `number` is a variable."""
