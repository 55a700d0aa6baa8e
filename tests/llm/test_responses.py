"""What is particular to the adapter for the Responses API."""

import pytest

from driftgate.llm.messages import ToolResult, UserMessage
from driftgate.llm.models import ContextTooLong, ModelBusy, Usage
from tests.stand_ins import Calls, Raw, event_stream, in_turn, refused, response_body

pytestmark = pytest.mark.anyio

QUESTION = UserMessage(text="Where is order 7?")
THOUGHT = {
    "type": "reasoning",
    "id": "rs_1",
    "summary": [{"type": "summary_text", "text": "Look it up."}],
    "encrypted_content": "sealed",
}
CREATED = {"type": "response.created", "response": {"status": "in_progress", "output": []}}


def said(text, phase):
    return {"type": "message", "role": "assistant", "phase": phase, "content": [{"type": "output_text", "text": text}]}


async def call_and_answer(complete):
    message = (await complete(api="responses", messages=[QUESTION])).message
    result = ToolResult(call_id=message.calls[0].id, name="look_up", text="shipped")
    await complete(api="responses", messages=[QUESTION, message, result])
    return message


async def test_encrypted_reasoning_goes_back_and_the_provider_stores_nothing(complete, stand_in, name):
    first = response_body(name, Calls("look_up"), before=[THOUGHT])
    asked = stand_in.on(name, in_turn(Raw(first), "Shipped."))

    message = await call_and_answer(complete)

    assert (message.text, message.reasoning) == ("", "Look it up.")
    assert (asked[0].body["store"], asked[0].body["include"]) == (False, ["reasoning.encrypted_content"])
    assert asked[1].messages[1:3] == first["output"]


async def test_reasoning_that_is_only_an_id_is_not_referred_to(complete, stand_in, name):
    first = response_body(name, Calls("look_up"), before=[THOUGHT | {"encrypted_content": None}])
    asked = stand_in.on(name, in_turn(Raw(first), "Shipped."))

    await call_and_answer(complete)

    assert b"rs_1" not in asked[1].raw
    assert b"fc_1" not in asked[1].raw


async def test_reasoning_that_cannot_be_decrypted_is_left_out_of_that_request_only(complete, stand_in, name):
    first = Raw(response_body(name, Calls("look_up"), before=[THOUGHT]))
    stale = refused("The encrypted content for item rs_1 could not be verified.", 400)
    asked = stand_in.on(name, in_turn(first, stale, "Shipped.", first, "Shipped."))

    await call_and_answer(complete)
    await call_and_answer(complete)

    assert [b"sealed" in request.raw for request in asked] == [False, True, False, False, True]


async def test_a_model_that_refuses_encrypted_reasoning_is_not_asked_for_it(complete, stand_in, name):
    refusal = refused("Encrypted content is not supported with this model.", 400)
    stand_in.on(name, lambda request: refusal if "include" in request.body else "Hello.")

    assert (await complete(api="responses")).message.text == "Hello."


async def test_commentary_is_neither_streamed_nor_part_of_the_answer(complete, stand_in, name):
    items = [said("Let me see.", "commentary"), said("One.", "final_answer"), said("Two.", None)]
    events = [CREATED]
    for item in items:
        events += [
            {"type": "response.output_item.added", "item": item | {"content": []}},
            {"type": "response.output_text.delta", "delta": item["content"][0]["text"]},
            {"type": "response.output_item.done", "item": item},
        ]
    stand_in.on(name, event_stream([*events, {"type": "response.completed", "response": {"output": []}}]))
    heard = []

    reply = await complete(api="responses", heard=heard)

    assert reply.message.text == "".join(heard) == "One.\n\nTwo."


@pytest.mark.parametrize(
    ("reason", "truncated", "usable"), [("max_output_tokens", True, True), ("content_filter", False, False)]
)
async def test_an_incomplete_reply_says_why(complete, stand_in, name, reason, truncated, usable):
    incomplete = {"status": "incomplete", "incomplete_details": {"reason": reason}}
    asked = stand_in.on(name, Raw(response_body(name, "It has") | incomplete))

    reply = await complete(api="responses", maxTokens=16)

    assert asked[0].body["max_output_tokens"] == 16
    assert (reply.message.truncated, reply.why_unusable() is None) == (truncated, usable)


async def test_cached_tokens_are_counted(complete, stand_in, name):
    details = {"cached_tokens": 40, "cache_write_tokens": 20}
    usage = {"input_tokens": 70, "output_tokens": 5, "input_tokens_details": details}
    stand_in.on(name, Raw(response_body(name, "Hello.") | {"usage": usage}))

    assert (await complete(api="responses")).usage == Usage(70, 5, 40, 20)


TOO_LONG = {"code": "context_length_exceeded", "message": "Your input is too large."}
FAILED = {"status": "failed", "output": [], "error": {"code": "server_error", "message": "Oops."}}


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([{"type": "error", "error": TOO_LONG}], ContextTooLong),
        ([{"type": "error"} | TOO_LONG], ContextTooLong),
        ([{"type": "response.failed", "response": FAILED}], ModelBusy),
        ([{"type": "response.output_text.delta", "delta": "It"}], ModelBusy),
    ],
)
async def test_a_stream_that_fails_or_ends_early_gives_the_right_error(complete, stand_in, name, events, expected):
    stand_in.on(name, event_stream([CREATED, *events]))

    with pytest.raises(expected):
        await complete(api="responses", heard=[])
