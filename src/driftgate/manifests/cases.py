"""A case of an Eval: what the user says, what must hold, and what the tools answer."""

from enum import StrEnum
from typing import Annotated, Any, Self

import regex
from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, PlainSerializer, model_validator

from driftgate.manifests.fields import (
    Invalid,
    Items,
    JsonObject,
    JsonSchema,
    Spec,
    Text,
    ToolRef,
    Variables,
    Words,
    as_written,
    keep_spelling,
    shorthand_for,
)


def _compiles(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"is not a valid regular expression: {error}") from None
    return pattern


class ExpectedCall(Spec):
    function: Words
    arguments: JsonObject = Field(default={})
    times: int | None = Field(None, ge=0)


Needle = Annotated[Text, Field(min_length=1)]
Pattern = Annotated[Needle, AfterValidator(_compiles)]
CallCheck = Annotated[ExpectedCall, shorthand_for(ExpectedCall, "function")]
CHECK_KINDS = ("contains", "notContains", "equals", "regex", "notRegex", "jsonSchema", "calls", "notCalls")


class Check(Spec):
    contains: Needle | None = None
    not_contains: Needle | None = None
    equals: Annotated[JsonValue, BeforeValidator(as_written)] = None
    regex: Pattern | None = None
    not_regex: Pattern | None = None
    json_schema: JsonSchema | None = None
    calls: CallCheck | None = None
    not_calls: CallCheck | None = None
    turn: int | None = Field(None, ge=1)

    @model_validator(mode="after")
    def _is_one_check(self) -> Self:
        if len(self.model_fields_set - {"turn"}) != 1:
            raise Invalid(f"needs exactly one of {', '.join(CHECK_KINDS)}; give each check its own list item")
        if self.not_calls and self.not_calls.times is not None:
            raise Invalid("works only with `calls`", "notCalls", "times")
        return self


class ToolMock(Spec):
    tool: ToolRef | None = None
    function: Words
    when: JsonObject = Field(default={})
    output: Annotated[JsonValue, BeforeValidator(keep_spelling)] = None
    error: Words | None = None

    @model_validator(mode="after")
    def _answers_one_way(self) -> Self:
        if (self.output is None) == (self.error is None):
            raise Invalid("needs either an `output` or an `error`")
        return self


class Decision(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    PENDING = "pending"


class ApprovalMock(Spec):
    function: Words
    decision: Decision


class Mocks(Spec):
    tools: Items[ToolMock] = ()
    approvals: Items[ApprovalMock] = ()


def _as_turns(value: Any) -> Any:
    turns = value if isinstance(value, list | tuple) else [value]
    if any(isinstance(turn, dict | list) for turn in turns):
        raise ValueError("must be text, or a list with the text of each user turn; named values go in `variables`")
    return turns


Turns = Annotated[
    tuple[Words, ...],
    BeforeValidator(_as_turns, json_schema_input_type=str | float | list[str | float]),
    PlainSerializer(lambda turns: turns[0] if len(turns) == 1 else list(turns)),
]


class Said(Spec):
    """One message of a conversation that took place before the case."""

    user: Words | None = None
    agent: Words | None = None

    @model_validator(mode="after")
    def _has_one_speaker(self) -> Self:
        if (self.user is None) == (self.agent is None):
            raise Invalid("needs either `user` or `agent`; give each message its own list item")
        return self


class Case(Spec):
    name: Annotated[Text, Field(max_length=200)] = ""
    history: Items[Said] = ()
    input: Turns = ()
    variables: Variables = Field(default={})
    criteria: Words | None = None
    avoid: Words | None = None
    required: bool = False
    checks: Items[Check] = ()
    mocks: Mocks = Mocks()

    @model_validator(mode="after")
    def _checks_apply(self) -> Self:
        turns = max(1, len(self.input))
        for index, check in enumerate(self.checks):
            if check.turn and check.turn > turns:
                raise Invalid(f"is past the case's last turn, {turns}; turns count from 1", "checks", index, "turn")
        return self
