"""The base of every spec, and the kinds of field that specs share."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, ConfigDict, FailFast, JsonValue, model_validator

from driftgate.errors import did_you_mean
from driftgate.manifests.schemas import check_schema
from driftgate.manifests.template import is_secret, placeholders
from driftgate.records import Record
from driftgate.text import digest

T = TypeVar("T")
# A list whose validation stops at its first faulty item. Wording a million faults would take a gigabyte.
Items = Annotated[tuple[T, ...], FailFast()]


class Invalid(ValueError):
    """A fault in one of the fields below the value that is being validated."""

    def __init__(self, message: str, *field: str | int, in_form: str | None = None) -> None:
        """`in_form` replaces the message when a page's form, and not a file, was at fault."""
        super().__init__(message)
        self.field = field
        self.in_form = in_form


class Spec(Record):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data

        known = _field_names(cls)
        for key in data:
            if key not in known:
                hint = did_you_mean(key, known) or f" The fields here are {', '.join(known)}."
                raise Invalid(f"unknown field.{hint}", key)

        # `checks:` with nothing after it means the same as leaving it out.
        return {key: value for key, value in data.items() if value is not None}

    def plain(self) -> dict[str, Any]:
        """Returns the spec as JSON, without defaults, so that a new optional field changes no stored digest."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def digest(self) -> str:
        return digest(self.plain())


class Body(Spec):
    """A whole request. FastAPI needs it built when its route is declared."""

    model_config = ConfigDict(defer_build=False)


@cache
def _field_names(spec: type[Spec]) -> dict[str, None]:
    return {field.alias or name: None for name, field in spec.model_fields.items()}


class WrittenFloat(float):
    """A number whose spelling JSON would lose, such as 1.10."""

    text: str


class WrittenInt(int):
    """A whole number whose spelling JSON would lose, such as 007."""

    text: str


def keep_spelling(value: object) -> object:
    """Returns the text of a number such as 007 or 1.10, and any other value as it is."""
    return value.text if isinstance(value, WrittenFloat | WrittenInt) else value


def as_written(value: object) -> object:
    """Returns an unquoted number as the text that was typed. Refuses a boolean, whose spelling is lost."""
    if type(value) is str:
        return value
    if isinstance(value, bool):
        raise ValueError("is read as a boolean; put it in quotes to mean the word")

    value = keep_spelling(value)
    return json.dumps(value) if isinstance(value, int | float) else value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return text


def check_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]{0,99}", name, re.ASCII):
        raise ValueError("must be 1 to 100 letters, digits, '-', '_' or '.', and begin with a letter or digit")
    return name


def check_email(address: str) -> str:
    if not re.fullmatch(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[\w.-]{1,255}", address):
        raise ValueError("must be an email address, such as name@example.com")
    return address


def _no_secrets(template: str) -> str:
    if any(map(is_secret, placeholders(template))):
        raise ValueError("cannot use {{secret.…}}: secrets work only in addresses and headers")
    return template


def _address(url: str) -> str:
    names = placeholders(url)
    if not all(map(is_secret, names)):
        raise ValueError("may hold only {{secret.NAME}}; variables belong in a function's path")

    begins_with_secret = bool(names) and url.startswith("{{")
    if not begins_with_secret:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("must be an http:// or https:// address")
    return url


def repeated(names: Iterable[str]) -> str | None:
    """Returns the first name that occurs more than once, if any does."""
    return next((name for name, times in Counter(names).items() if times > 1), None)


def shorthand_for(spec: type[Spec], field: str) -> BeforeValidator:
    """Lets bare text stand for a mapping with that one field."""
    return BeforeValidator(
        lambda value: {field: value} if isinstance(value, str) else value, json_schema_input_type=str | spec
    )


def reference_to(kind: str) -> AfterValidator:
    """Returns a validator for references such as `Agent/NAME`."""

    def check(ref: str) -> str:
        if not ref.startswith(f"{kind}/"):
            raise ValueError(f"must look like {kind}/{ref.rpartition('/')[2] or 'NAME'}")
        return ref

    return AfterValidator(check)


Text = Annotated[str, BeforeValidator(as_written, json_schema_input_type=str | float)]
"""Text, for which an unquoted number may stand."""
Words = Annotated[Text, AfterValidator(_not_blank)]
"""Text that is not blank."""
Name = Annotated[Text, AfterValidator(check_name)]
Email = Annotated[str, AfterValidator(check_email)]
Template = Annotated[Words, AfterValidator(_no_secrets)]
Address = Annotated[str, AfterValidator(_address)]
JsonObject = dict[str, JsonValue]
JsonSchema = Annotated[JsonObject, AfterValidator(check_schema)]
Variables = dict[str, Annotated[JsonValue, BeforeValidator(keep_spelling)]]


class _Ref(Spec):
    ref: str

    @property
    def name(self) -> str:
        return self.ref.partition("/")[2]


class AgentRef(_Ref):
    ref: Annotated[str, reference_to("Agent")]
    """`Agent/NAME`."""


class ToolRef(_Ref):
    ref: Annotated[str, reference_to("Tool")]
    """`Tool/NAME`."""
