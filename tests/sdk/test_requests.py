"""What an application's code gets of a run: the request, and the mocks' answers."""

import asyncio
import inspect
import sys

import pytest
import regex

from driftgate.runtime.folding import fold_character
from driftgate.runtime.tools.mock_rules import REJECTED_TEXT, NoMock
from driftgate.sdk import Client, Request, mockable
from driftgate.shapes.measuring import new_traceparent

CANDIDATE = dict.fromkeys(("instructions", "prompt", "model", "outputSchema", "revision")) | {"examples": []}


def request_with(*layers, approvals=(), earlier=(), messages=()):
    return Request(
        {
            "input": "Refund it.",
            "messages": [*messages, {"role": "user", "content": "Refund it."}],
            "conversationId": "run-1",
            "variables": {},
            "candidate": CANDIDATE,
            "mocks": {"tools": [mock for layer in layers for mock in layer], "approvals": list(approvals)},
            "mockLayers": [len(layer) for layer in layers],
            "earlierCalls": list(earlier),
            "traceparent": new_traceparent(),
        }
    )


def mock(output, **when):
    return {"function": "refund", "when": when, "output": output}


def test_the_history_is_the_earlier_turns_without_the_instructions():
    earlier = [{"role": "user", "content": "Hi."}, {"role": "assistant", "content": "Hello."}]
    request = request_with(messages=[{"role": "system", "content": "Be brief."}, *earlier])
    assert (request.instructions, request.history) == ("Be brief.", earlier)


def test_a_cases_mocks_answer_in_order_across_turns_and_the_last_repeats_before_the_evals():
    layers = [mock("first", item="Kim's"), mock("second", item="Kim's")], [mock({"shared": True})]
    call = {"name": "refund", "arguments": {"item": "Kim’s", "order": 7}}

    first_turn, later_turn = request_with(*layers), request_with(*layers, earlier=[call])

    assert [first_turn.call("refund", call["arguments"]) for _ in range(3)] == ["first", "second", "second"]
    assert later_turn.call("refund", call["arguments"]) == "second"
    assert later_turn.call("refund", {"item": "other"}) == {"shared": True}


def test_a_call_with_no_mock_fails_the_case_though_the_application_catches_it():
    request = request_with([mock("done", order=7)])
    with pytest.raises(NoMock):
        request.call("refund", {"order": 8})
    assert request.reply("All done!")["error"] == "called refund, and no mock matches: order is 8, not 7"


def test_a_rejected_or_failing_call_tells_the_model_what_the_server_would():
    rejected = request_with([mock("done")], approvals=[{"function": "refund", "decision": "reject"}])
    failing = request_with([{"function": "refund", "error": "The bank is closed."}])

    assert (rejected.call("refund"), failing.call("refund")) == (REJECTED_TEXT, "The bank is closed.")
    assert failing.reply("Sorry.")["toolCalls"][0]["failed"]


def test_a_mockable_function_runs_in_production_and_only_an_unmocked_read_does_in_a_run():
    really = []

    @mockable
    async def refund(order: int) -> str:
        really.append("refund")
        return "paid"

    @mockable(name="find_order", read=True)
    def find(order):
        really.append("find")
        return "shipped"

    with request_with([mock("mocked")]).answering() as request:
        assert (asyncio.run(refund(7)), find(order=7), really) == ("mocked", "shipped", ["find"])

    calls = [(call["name"], call["arguments"]) for call in request.reply("")["toolCalls"]]
    assert calls == [("refund", {"order": 7}), ("find_order", {"order": 7})]
    assert (asyncio.run(refund(7)), str(inspect.signature(refund))) == ("paid", "(order: int) -> str")


def test_a_write_does_not_run_for_a_run_whose_mocks_it_cannot_see():
    with Client(cache=False).answering({"traceparent": new_traceparent()}), pytest.raises(NoMock):
        mockable(lambda: "paid")()


def test_a_mapping_is_the_reply_only_if_it_has_nothing_but_a_replys_fields():
    reply = request_with().reply
    assert reply({"output": "Yes.", "context": "Page 3"}) == {"output": "Yes.", "context": "Page 3"}
    assert reply({"label": "spam", "error": None}) == {"output": {"label": "spam", "error": None}}


def test_folding_drops_the_characters_that_unicode_calls_ignorable():
    ignorable = regex.findall(r"\p{Default_Ignorable_Code_Point}", "".join(map(chr, range(sys.maxunicode))))
    neighbours = {chr(ord(each) + step) for each in ignorable for step in (-1, 0, 1)}
    assert {each for each in neighbours if not fold_character(each)} == set(ignorable)
