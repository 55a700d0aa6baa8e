"""A case of an Eval: what the user says, what must hold, and what the tools answer."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, JsonValue, PlainSerializer, model_validator

from driftgate.manifests.case_images import CaseImage
from driftgate.manifests.checks import Check
from driftgate.manifests.fields import (
    Invalid,
    Items,
    JsonObject,
    Spec,
    Text,
    ToolRef,
    Variables,
    Words,
    keep_spelling,
    shorthand_for,
)
from driftgate.shapes.images import MAX_IMAGES, digests_in, marker_of
from driftgate.tags import MAX_TAG_NAME, MAX_TAG_VALUE, MAX_TAGS, tag_text
from driftgate.text import as_text


class ToolMock(Spec):
    tool: ToolRef | None = None
    """Narrows it to one Tool."""
    function: Words
    """Its name."""
    when: JsonObject = Field(default={})
    """It answers only calls whose arguments have this subset."""
    output: Annotated[JsonValue, BeforeValidator(keep_spelling)] = None
    """What the function returns."""
    error: Words | None = None
    """In place of `output`: how it fails."""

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
    """Its name."""
    decision: Decision
    """What the member decides."""


class Mocks(Spec):
    tools: Items[ToolMock] = ()
    """Those that match answer in order, and the last repeats."""
    approvals: Items[ApprovalMock] = ()
    """A call that has none is approved."""


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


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


class HistoryMessage(Spec):
    """One message of a conversation that took place before the case."""

    user: Words | None = None
    """What the user said."""
    agent: Words | None = None
    """Or else what the Agent said."""

    @model_validator(mode="after")
    def _has_one_speaker(self) -> Self:
        if (self.user is None) == (self.agent is None):
            raise Invalid("needs either `user` or `agent`; give each message its own list item")
        return self


class Simulation(Spec):
    """A model plays the user."""

    instructions: Words
    """Who the user is and what they want."""
    max_turns: int = Field(8, ge=1, le=100)
    """The most turns that the user takes."""


def _as_tag(value: Any) -> Any:
    text = tag_text(keep_spelling(value))
    return value if text is None else text


_AS_TAG = BeforeValidator(_as_tag, json_schema_input_type=str | float | bool)
TagName = Annotated[str, Field(min_length=1, max_length=MAX_TAG_NAME), _AS_TAG]
TagValue = Annotated[str, Field(min_length=1, max_length=MAX_TAG_VALUE), _AS_TAG]


_AnyImage = Annotated[CaseImage, shorthand_for(CaseImage, "source")]
_AS_IMAGES = BeforeValidator(_as_list, json_schema_input_type=str | list[_AnyImage])


class Case(Spec):
    name: Annotated[Text, Field(max_length=200)] = ""
    """Made from the input and the variables when absent."""
    history: Items[HistoryMessage] = ()
    """Messages that came before. No check reads them."""
    input: Turns = ()
    """One user turn, or a list of them."""
    images: Annotated[Items[_AnyImage], _AS_IMAGES] = Field((), max_length=MAX_IMAGES)
    """Images that the user sends. Each is a file or a data URL, alone or as the `source` of a mapping."""
    simulate: Annotated[Simulation, shorthand_for(Simulation, "instructions")] | None = None
    """A simulated user, who writes the turns."""
    expected: Annotated[JsonValue, BeforeValidator(keep_spelling)] = None
    """The right answer. It fills `{{expected}}`, and is the judge's reference."""
    tags: dict[TagName, TagValue] = Field(default={}, max_length=MAX_TAGS)
    """They group the cases in a report, and for `thresholds`."""
    variables: Variables = Field(default={})
    """They fill the Agent's templates, the rubric, and this case's criteria and checks."""
    context: Annotated[Items[Words], BeforeValidator(_as_list, json_schema_input_type=str | list[str])] = ()
    """Passages for the judge to check the answer against, such as those that an execution retrieved."""
    criteria: Words | None = None
    """What the judge requires of this case, besides the rubric."""
    avoid: Words | None = None
    """A wrong answer, whose mistake the judge must not see again."""
    required: bool = False
    """The run passes only if this case does."""
    checks: Items[Check] = ()
    """All must hold."""
    mocks: Mocks = Mocks()
    """What the functions answer."""

    @model_validator(mode="after")
    def _checks_apply(self) -> Self:
        self.require_turns(self.checks, "the case's")
        return self

    @model_validator(mode="after")
    def _expects_one_answer(self) -> Self:
        variable = self.variables.get("expected")
        if self.expected is not None and variable is not None and as_text(self.expected) != as_text(variable):
            raise Invalid("differs from the variable `expected`; give it once", "expected")
        return self

    @model_validator(mode="after")
    def _images_have_turns(self) -> Self:
        turns = max(1, len(self.input))
        for index, image in enumerate(self.images):
            if image.turn > turns:
                raise Invalid(f"is past the last turn of `input`, {turns}; turns count from 1", "images", index, "turn")
        return self

    @property
    def user_turns(self) -> tuple[str, ...]:
        """The input with the marker of each image after the text of its turn.

        A case that was made from an execution has the markers in their own places already.
        """
        if not self.images:
            return self.input

        placed = self.placed_images()
        turns = [[text] for text in self.input] or [[]]
        for image in self.images:
            if image.image_digest not in placed:
                turns[image.turn - 1].append(marker_of(image.image_digest))
        return tuple("\n".join(lines) for lines in turns if lines)

    def placed_images(self) -> list[str]:
        """Lists the digests of the markers in what the user says."""
        earlier = (message.user or "" for message in self.history)
        return digests_in([*earlier, *self.input, as_text(self.variables.get("input"))])

    def require_turns(self, checks: Sequence[Check], whose: str) -> None:
        """Refuses a check of a turn that this case cannot have."""
        turns = max(1, len(self.input))
        if self.simulate:
            turns = max(turns, self.simulate.max_turns)

        for index, check in enumerate(checks):
            if check.turn and check.turn > turns:
                raise Invalid(f"is past {whose} last turn, {turns}; turns count from 1", "checks", index, "turn")

    @property
    def reference(self) -> JsonValue:
        """The right answer, or None. A dataset's column gives it as the variable `expected`, in any letter case."""
        by_title = (value for name, value in self.variables.items() if name.casefold() == "expected")
        answers = (self.expected, self.variables.get("expected"), *by_title)
        return next((answer for answer in answers if answer not in (None, "")), None)
