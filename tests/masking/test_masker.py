import base64
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from driftgate.masking.masker import PLACEHOLDER, WITHHELD, Masker, MaskingTimeout, restored
from driftgate.masking.models import MaskKind

MASKER = Masker(key=b"test")
SLOW = Masker(patterns={"slow": r"(a|aa)+$"}, key=b"test")
STALLS_IT = "a" * 60 + "!"

VALUES = {
    "email": ["ann.o'neil+shop@mail.example.co.uk", "josé@example.es", "ann%40example.com"],
    "phone": [
        *("+1 415 555 0132", "+14155550132", "(415) 555-0132", "415.555.0132", "555-123-4567", "1-800-555-0199"),
        *("+44 (0)20 7946 0958", "020 7946 0958", "07700 900123", "06 12 34 56 78", "+33 6 12 34 56 78"),
    ],
    "card": ["4111 1111 1111 1111", "5555-5555-5555-4444", "378282246310005", "3782 822463 10005"],
    "iban": ["DE89 3704 0044 0532 0130 00", "GB82WEST12345698765432", "be68 5390 0754 7034"],
    "key": [
        *("sk-proj-" + "Ab3" * 12, "AKIA" + "A1B2" * 4, "ghp_" + "a1" * 18, "dg_" + "0f" * 24),
        "eyJ" + "a1B" * 5 + ".eyJ" + "c2D" * 5 + "." + "e3F" * 5,
        "-----BEGIN PRIVATE KEY-----\nQUJDREVG\nR0hJSktM\n-----END PRIVATE KEY-----",
    ],
}
PLANTED = [(kind, value) for kind, values in VALUES.items() for value in values]


def kinds_only(text):
    return re.sub(r"\[(\w+) [a-z]{5}\]", r"[\1]", text)


@pytest.mark.parametrize(("kind", "value"), PLANTED)
def test_a_value_is_masked_whole_whatever_surrounds_it(kind, value):
    for around in (
        "{}",
        "It is {}.",
        "({}) and 12 more",
        "'{}', then",
        "请联系{}谢谢",
        '"note\\n{}\\n"',
        "a: {} 12/25",
    ):
        assert kinds_only(MASKER.mask(around.format(value))) == around.format(f"[{kind}]")


@pytest.mark.parametrize(
    "text",
    [
        "Order #W2378156, item 6086499569, order 415-555-0132 and ORD-415-555-0132",
        "Order 4111 1111 1111 1112, and tracking number 9400111899223100001234",
        "From 2024-05-15 10:30:00 to 05/20/2024, or 23/01/2020 - 23/01/2022, in 1990-2020",
        "It costs $1,234,567.89, or 1 234 567,89 €, a change of +1234567.50",
        "At 1715770200000 it was 0.4111111111111111 on 192.168.100.200, version 10.0.19041.1234",
        "git clone git@github.com:a/b.git; npm i left-pad@1.3.0; y = x@self.weight; logo@2x.png",
        'api_key = "YOUR_API_KEY_HERE"; token = getAccessTokenFromCache(); class="sk-spinner-double-bounce"',
        '{"Smartphone": "1801728040"} and 550e8400-e29b-41d4-a716-446655440000, ISBN 978-0-306-40615-7',
    ],
)
def test_order_numbers_dates_prices_and_code_stay(text):
    assert MASKER.mask(text) == text


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        ("Ann@Example.com", "ann@example.com", "anne@example.com"),
        ("+1 415 555 0132", "(415) 555-0132", "(415) 555-0133"),
        ("+44 20 7946 0958", "020\N{NO-BREAK SPACE}7946\N{NO-BREAK SPACE}0958", "020 7946 0959"),
        ("4111-1111-1111-1111", "4111111111111111", "4242424242424242"),
    ],
)
def test_equal_values_get_equal_placeholders_however_they_are_written(one, same, other):
    assert MASKER.mask(one) == MASKER.mask(same) != MASKER.mask(other)
    assert MASKER.mask(one) != Masker(key=b"another install").mask(one)


def test_bare_digits_are_masked_once_something_calls_them_a_phone_number():
    assert MASKER.mask("I rang 4155550132") == "I rang 4155550132"

    said, repeated = MASKER.mask_together(["My phone is 4155550132", "I rang 4155550132"])
    assert repeated == "I rang " + said.removeprefix("My phone is ")
    assert kinds_only(MASKER.mask_json({"homePhone": 4155550132})["homePhone"]) == "[phone]"


def test_json_keeps_its_shape_and_can_be_restored():
    value = {"ann@example.com": [1, 2.5, None, True, {"card": "4111111111111111"}]}
    masked = MASKER.mask_json(value)

    assert json.loads(kinds_only(json.dumps(masked))) == {"[email]": [1, 2.5, None, True, {"card": "[card]"}]}
    assert restored(masked, MASKER.originals([json.dumps(value)])) == value


def test_kinds_can_be_switched_off_and_patterns_added():
    masker = Masker([MaskKind.CARD], {"order": r"ORD-\d+", "nothing": "z*"})
    assert kinds_only(masker.mask("ann@example.com ORD-7 4111111111111111")) == "ann@example.com [order] [card]"


def test_a_pattern_leaves_images_and_placeholders_whole():
    image = f"[image {'1a' * 16}] data:image/png;base64,{base64.b64encode(bytes(range(99))).decode()}"
    text = f"{image} {MASKER.mask('ann@example.com')}"
    assert Masker(patterns={"any": r"\w+"}).mask(text) == text


def test_a_slow_pattern_lets_none_of_its_text_out():
    with pytest.raises(MaskingTimeout, match="slow"):
        SLOW.mask_together(["fine", STALLS_IT])
    assert SLOW.mask_json([STALLS_IT, "fine"]) == [WITHHELD, "fine"]


def test_a_user_is_given_a_pseudonym_only_if_their_name_holds_something():
    pseudonym = MASKER.mask_user("ann@example.com")
    assert (MASKER.mask_user("u-17"), MASKER.mask_user(pseudonym)) == ("u-17", MASKER.pseudonym("ann@example.com"))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(PLANTED), st.sampled_from([", ", "\n", " or ", "; "])), max_size=6))
def test_each_of_several_values_is_masked_and_masking_again_changes_nothing(planted):
    masked = MASKER.mask("".join(value + gap for (_, value), gap in planted))

    assert kinds_only(masked) == "".join(f"[{kind}]{gap}" for (kind, _), gap in planted)
    assert len(PLACEHOLDER.findall(masked)) == len(planted)
    assert MASKER.mask(masked) == masked
