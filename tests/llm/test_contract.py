"""What every adapter must do alike. A new member of Provider runs all of these."""

import base64
import json
from contextlib import aclosing
from dataclasses import replace

import pytest

from driftgate.config import Config
from driftgate.llm.messages import ToolResult, UserMessage
from driftgate.llm.models import ContextTooLong, ModelRefused, ModelRequest, ModelUnavailable, Usage
from driftgate.llm.providers.client import Providers
from driftgate.manifests.models import ModelSpec, Provider, model_of
from driftgate.manifests.tools import Function
from driftgate.shapes.images import Image
from tests.stand_ins import Calls, in_turn, refused

pytestmark = pytest.mark.anyio

QUESTION = UserMessage(text="Where is order 7?")
LOOKUP = Function(name="look_up", description="Finds an order.", path="/internal/orders").as_schema()
SCHEMA = {
    "type": "object",
    "properties": {"eta": {"type": "string"}},
    "required": ["eta"],
    "additionalProperties": False,
}


@pytest.fixture(params=["whole", "streamed"])
def streamed(request):
    """The list that takes the pieces of a streamed reply, or None."""
    return [] if request.param == "streamed" else None


@pytest.fixture(params=[*Provider, "openai:responses"])
async def ask(request, provider_keys, name, streamed):
    model = ModelSpec.model_validate(model_of(f"{request.param}/{name}"))
    on_text = None if streamed is None else streamed.append

    async with aclosing(Providers(Config(model_retries=0))) as providers:

        def ask(*messages, options=None, **fields):
            request = ModelRequest(model, "Be brief.", messages, [LOOKUP], on_text=on_text)
            return providers.complete(
                replace(request, model=model.model_copy(update={"options": options or {}}), **fields)
            )

        yield ask


async def test_a_question_is_answered_with_text_and_usage(ask, stand_in, name, streamed):
    asked = stand_in.on(name, "It has shipped.")

    reply = await ask(QUESTION)

    assert (asked[0].system, asked[0].last) == ("Be brief.", QUESTION.text)
    assert (reply.message.text, reply.model, reply.usage) == ("It has shipped.", name, Usage(70, 30))
    assert reply.why_unusable() is None
    assert streamed in (None, ["It", " has", " shipped."])


async def test_a_function_is_offered_and_called_and_its_result_goes_back(ask, stand_in, name):
    asked = stand_in.on(name, in_turn(Calls("look_up", {"order": 7}), "It has shipped."))

    message = (await ask(QUESTION)).message
    [call] = message.calls
    await ask(QUESTION, message, ToolResult(call_id=call.id, name=call.name, text="shipped"))

    assert (call.name, call.arguments) == ("look_up", {"order": 7})
    assert b"Finds an order." in asked[0].raw
    assert b"/internal/orders" not in asked[0].raw
    assert (asked[1].after_call, asked[1].last) == (True, "shipped")


async def test_an_image_goes_with_its_text(ask, stand_in, name):
    asked = stand_in.on(name, "A parcel.")
    data = base64.b64encode(b"GIF89a\x01\x00\x01\x00\x00\x00\x00;").decode()

    await ask(UserMessage.of([Image.from_url(f"data:image/gif;base64,{data}"), "What is this?"]))

    image, text = asked[0].messages[-1]["content"]
    assert data in json.dumps(image)
    assert text["text"] == "What is this?"


async def test_options_are_added_to_the_body_and_leave_the_schema_in_it(ask, stand_in, name):
    asked = stand_in.on(name, {"eta": "today"})
    options = {"seed": 7, "output_config": {"effort": "low"}, "text": {"verbosity": "low"}}

    await ask(QUESTION, options=options, functions=(), reply_schema=SCHEMA)

    body = asked[0].body
    assert (body["seed"], body["output_config"]["effort"], body["text"]["verbosity"]) == (7, "low", "low")
    assert json.dumps(SCHEMA, sort_keys=True) in json.dumps(body, sort_keys=True)


@pytest.mark.parametrize(("status", "words"), [(400, "Unknown field."), (500, "JSON schema conversion failed")])
async def test_a_refused_schema_is_left_out_from_then_on_and_others_are_still_sent(ask, stand_in, name, status, words):
    asked = stand_in.on(name, lambda request: refused(words, status) if b'"eta"' in request.raw else "{}")
    other = SCHEMA | {"properties": {"cost": {"type": "number"}}, "required": ["cost"]}

    for schema in (SCHEMA, SCHEMA, other):
        await ask(QUESTION, functions=(), reply_schema=schema)

    assert [b"json_schema" in request.raw for request in asked] == [True, False, False, True]


@pytest.mark.parametrize(
    ("status", "words", "expected"),
    [
        (404, "No such model.", ModelRefused),
        (400, "prompt is too long", ContextTooLong),
        (429, "Slow down.", ModelUnavailable),
    ],
)
async def test_a_failure_has_its_kind_and_the_providers_words(ask, stand_in, name, status, words, expected):
    stand_in.on(name, refused(words, status))

    with pytest.raises(expected, match=words) as raised:
        await ask(QUESTION)

    assert raised.type is expected
