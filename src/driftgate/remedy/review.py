"""A member's review of several nominations or proposed cases. All of it is done, or none."""

from collections.abc import Collection, Container
from typing import Annotated, Generic, Self, TypeVar

from pydantic import Field, model_validator

from driftgate.errors import NotFound
from driftgate.manifests.fields import Body, Invalid, Items, Name, Words, repeated
from driftgate.text import listed

MOST_AT_ONCE = 100

Id = Annotated[int, Field(ge=1, lt=2**63)]


class Choice(Body):
    """One item to accept. Any text that is given takes the place of its own."""

    id: Id
    input: Words | None = None


class ExampleChoice(Choice):
    output: Words | None = None


class CaseChoice(Choice):
    criteria: Words | None = None


C = TypeVar("C", bound=Choice)


class Review(Body, Generic[C]):
    accept: Items[C] = Field((), max_length=MOST_AT_ONCE)
    dismiss: Items[Id] = Field((), max_length=MOST_AT_ONCE)

    @model_validator(mode="after")
    def _decides_each_once(self) -> Self:
        ids = [*(choice.id for choice in self.accept), *self.dismiss]
        if not ids:
            raise Invalid("Choose at least one to accept or to dismiss.")

        twice = repeated(map(str, ids))
        if twice:
            raise Invalid(f"The id {twice} is given twice.")
        return self


class NominationReview(Review[ExampleChoice]):
    pass


class CaseReview(Review[CaseChoice]):
    eval: Name | None = None
    """The Eval that gets the cases. It is needed when the Agent has several."""


def require_open(ids: Collection[int], open_ids: Container[int], agent: str, noun: str, listing: str) -> None:
    """Refuses a review that names an item which someone has decided meanwhile, or which never was."""
    closed = [str(id) for id in ids if id not in open_ids]
    if closed:
        raise NotFound(f"{agent} has no open {noun} {listed(closed)}. `driftgate get {listing} {agent}` lists them.")
