"""What the agent loop asks of a provider besides the conversation: a reply's schema, and a cached prefix."""

from contextlib import aclosing

import pytest

from driftgate.config import Config
from driftgate.llm.messages import UserMessage
from driftgate.llm.providers.client import Providers
from driftgate.manifests.agents import Snapshot
from driftgate.runtime.turn import take_turn
from tests.stand_ins import in_turn

pytestmark = pytest.mark.anyio

SCHEMA = {"type": "object", "properties": {"eta": {"type": "string"}}, "required": ["eta"]}
SHOP = {"baseUrl": "http://shop.example.com", "functions": [{"name": "look_up", "path": "/orders"}]}


async def answer(provider, name, tools=None, **agent):
    spec = {"model": {"provider": provider, "name": name}, "instructions": "Help."} | agent
    snapshot = Snapshot.model_validate({"agent": spec, "tools": tools or {}})

    async with aclosing(Providers(Config())) as models:
        steps = [step async for step in take_turn(snapshot, [UserMessage(text="When?")], {"who": "Ann"}, models, None)]
    return steps[-1].text


@pytest.mark.parametrize(("tools", "has_schema"), [(None, [True, True]), ({"shop": SHOP}, [False, True])])
async def test_the_output_schema_waits_until_a_compatible_server_has_no_call_to_make(
    provider_keys, stand_in, name, tools, has_schema
):
    asked = stand_in.on(name, in_turn("Today.", {"eta": "today"}))

    assert await answer("openai", name, tools, outputSchema=SCHEMA) == '{"eta": "today"}'
    assert ["response_format" in request.body for request in asked] == has_schema


async def test_the_instructions_are_cached_up_to_the_line_of_their_first_variable(provider_keys, stand_in, name):
    asked = stand_in.on(name, "Today.")
    rules = "Be kind to everyone.\n" * 200

    await answer("anthropic", name, instructions=rules + "You serve {{who}}.")

    assert asked[0].body["system"] == [
        {"type": "text", "text": rules, "cache_control": {"type": "ephemeral"}},
        {"type": "text", "text": "You serve Ann."},
    ]
