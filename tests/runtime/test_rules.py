"""The pure rules of a turn and its function calls, each from a table."""

import pytest

from driftgate.manifests.tools import ConstantBinding, Function, HttpBinding
from driftgate.runtime.context import Context
from driftgate.runtime.folding import fold
from driftgate.runtime.prompting import opening_text
from driftgate.runtime.reported import ReportedCall
from driftgate.runtime.tools.matching import differences
from driftgate.runtime.turn import unfenced


@pytest.mark.parametrize(
    ("fields", "binding", "writes"),
    [
        ({"path": "/a"}, HttpBinding("POST", "/a"), True),
        ({"path": "/a", "effect": "money"}, HttpBinding("POST", "/a"), True),
        ({"path": "/a", "method": "GET"}, HttpBinding("GET", "/a"), True),
        ({"path": "/a", "effect": "read"}, HttpBinding("POST", "/a"), False),
        ({"output": "ok", "effect": "money"}, ConstantBinding("ok"), False),
        ({"output": False}, ConstantBinding(False), False),
    ],
)
def test_a_function_writes_unless_it_is_a_read_or_a_constant(fields, binding, writes):
    function = Function(name="f", **fields)
    assert (function.binding, function.writes) == (binding, writes)


@pytest.mark.parametrize(
    ("expected", "actual", "found"),
    [
        ({"a": 1}, {"a": 1.0, "b": 2}, []),
        ({"a": "it's"}, {"a": "it\u2019s"}, []),
        ({"a": {"b": 1}}, {"a": {}}, ["a.b is missing"]),
        ({"a": 1}, {"a": True}, ["a is true, not 1"]),
        ({"a": [1]}, {"a": [2, 3]}, ["a has 2 items, not 1", "a[0] is 2, not 1"]),
    ],
)
def test_arguments_may_have_more_keys_than_expected_but_no_other_difference(expected, actual, found):
    assert list(differences(expected, actual)) == found


@pytest.mark.parametrize(
    ("text", "expected"),
    [("```json\n{}\n```", "{}"), (" ```\n[]\n``` ", "[]"), ("Here: ```json\n{}\n```", "Here: ```json\n{}\n```")],
)
def test_only_a_fence_around_the_whole_answer_is_removed(text, expected):
    assert unfenced(text) == expected


@pytest.mark.parametrize(("reported", "passages"), [(None, ()), ("a", ("a",)), (["a", " ", None, {}, 7], ("a", "7"))])
def test_a_context_keeps_each_passage_that_is_not_empty(reported, passages):
    assert Context.of(reported).passages == passages


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [("", {}), ('{"a": 1}', {"a": 1}), (r'"{\"a\": 1}"', {"a": 1}), ('{"a": ', '{"a": '), ("[1]", "[1]")],
)
def test_reported_arguments_stay_text_only_if_they_are_no_json_object(arguments, expected):
    assert ReportedCall(name="f", arguments=arguments).arguments == expected


@pytest.mark.parametrize(
    ("prompt", "variables", "expected"),
    [(None, {}, "hi"), ("Say {{input}}", {}, "Say hi"), ("Say {{input}}", {"input": "bye"}, "Say bye")],
)
def test_the_first_message_is_the_filled_prompt_or_the_users_text(prompt, variables, expected):
    assert opening_text(prompt, "hi", variables) == expected


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("it\u2019s", "it's"),
        ("a\u00a0b\r\n", "a b\n"),
        ("a\u200bb", "ab"),
        ("e\u0301", "\u00e9"),
        ("10\u00b2", "10\u00b2"),
    ],
)
def test_only_characters_that_look_alike_are_folded(text, folded):
    assert fold(text) == folded
