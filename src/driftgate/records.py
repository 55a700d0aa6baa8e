"""The frozen, camelCase values that cross the API."""

from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

T = TypeVar("T")


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        from_attributes=True,
        allow_inf_nan=False,
        defer_build=True,
    )


class Page(Record, Generic[T]):
    """Part of a list, newest first. Send `cursor` back for the next part."""

    items: list[T]
    cursor: str | None = None
