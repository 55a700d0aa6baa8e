import enum
import json
from collections import defaultdict, namedtuple
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from unittest.mock import MagicMock
from uuid import UUID

import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st

from driftgate.sdk.copying import Copier
from driftgate.text import parse_json


class Login(pydantic.BaseModel):
    user: str
    password: pydantic.SecretStr


@dataclass
class Passage:
    text: str
    key: str = field(default="secret", repr=False)


class Tone(enum.StrEnum):
    WARM = "warm"


class Markup(str):
    def __str__(self):
        return self


class Opaque:
    api_key = "secret"


class Hostile:
    def __repr__(self):
        raise RuntimeError


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (Login(user="u", password="secret"), {"user": "u", "password": "**********"}),
        (Passage("p"), {"text": "p"}),
        (namedtuple("Hit", "page score")(3, 0.5), {"page": 3, "score": 0.5}),
        (defaultdict(list, {1: (2,), None: {3}, (4, 5): Tone.WARM}), {"1": [2], "null": [3], "[4, 5]": "warm"}),
        ([float("nan"), float("-inf"), Decimal("1.10")], ["nan", "-inf", "1.10"]),
        (["é".encode(), bytearray(b"\xff\xd8")], ["é", "<2 bytes>"]),
        ([date(2026, 3, 1), UUID(int=0), Markup("<b>")], ["2026-03-01", str(UUID(int=0)), "<b>"]),
        ([ValueError("no"), TimeoutError()], ["ValueError: no", "TimeoutError"]),
        ([Opaque(), Hostile(), 10**5000], ["<Opaque>", "<Hostile>", "<int>"]),
    ],
    ids=range(9),
)
def test_values_that_are_not_json_become_json(value, expected):
    assert Copier().copy(value) == expected


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    )
)
def test_json_is_copied_as_it_is(value):
    assert json.dumps(Copier().copy(value)) == json.dumps(value)


def test_a_cycle_is_cut_and_a_shared_value_is_not():
    shared = [1]
    value = {"a": shared, "b": shared}
    value["self"] = value
    assert Copier().copy(value) == {"a": [1], "b": [1], "self": "<cycle>"}


def test_deep_nesting_is_cut_within_the_servers_limit():
    value = []
    for _ in range(5000):
        value = [value]
    assert "<nested too deep>" in str(parse_json(json.dumps({"executions": [{"input": Copier().copy(value)}]})))


def test_a_value_that_would_take_for_ever_is_given_up():
    value = [0]
    for _ in range(40):
        value = [value, value]
    (copier := Copier()).copy(value)
    assert copier.gave_up


def test_an_iterator_is_left_unread_and_a_mock_is_not_followed():
    numbers = iter([1, 2])
    assert all(isinstance(copy, str) for copy in Copier().copy([numbers, MagicMock()]))
    assert list(numbers) == [1, 2]
