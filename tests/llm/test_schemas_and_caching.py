"""How a reply's schema and the marks for a prompt cache are written for each provider."""

import json

import pytest

from driftgate.llm.messages import UserMessage
from driftgate.llm.models import ModelCall, ModelRequest, Usage
from driftgate.llm.prices import price
from driftgate.llm.providers.adapter import SharedFallback
from driftgate.llm.providers.anthropic_replies import read_message
from driftgate.llm.providers.selection import adapter_for
from driftgate.manifests.models import HAIKU, ModelSpec, model_of
from driftgate.manifests.tools import Function

LOOSE = {"type": "object", "properties": {"n": {"type": "integer", "maximum": 5}}}
STRICT = LOOSE | {"required": ["n"], "additionalProperties": False}
LOOKUP = Function(name="look_up", description="Finds an order.", path="/orders").as_schema()
LONG = "Be kind to everyone.\n" * 200


def body_for(model, system="", fallbacks=frozenset(), **fields):
    spec = ModelSpec.model_validate(model_of(model))
    return adapter_for(spec).write_request(ModelRequest(spec, system, [UserMessage(text="hi")], **fields), fallbacks)


@pytest.mark.parametrize(
    ("schema", "strict"), [(STRICT, True), (LOOSE, False), (STRICT | {"$defs": {"a": LOOSE}}, False)]
)
def test_openai_is_asked_to_be_strict_only_where_it_would_agree(schema, strict):
    expected = {"name": "reply", "strict": strict, "schema": schema}

    assert body_for("openai/m", reply_schema=schema)["response_format"]["json_schema"] == expected
    assert body_for("openai:responses/m", reply_schema=schema)["text"]["format"] == {"type": "json_schema"} | expected


def test_claude_gets_closed_objects_and_no_keyword_that_it_refuses():
    schema = body_for("anthropic/m", reply_schema=LOOSE)["output_config"]["format"]["schema"]

    assert schema["additionalProperties"] is False
    assert "maximum" not in schema["properties"]["n"]


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "object"},
        LOOSE | {"required": ["unlisted"]},
        LOOSE | {"additionalProperties": {"type": "string"}},
        {"type": "array", "items": {"type": "object"}},
        {"type": "object", "properties": {"anything": {}}},
        {"type": "object", "properties": {"anything": True}},
    ],
)
def test_claude_is_not_held_to_a_schema_that_closing_would_change(schema):
    assert "output_config" not in body_for("anthropic/m", reply_schema=schema)


@pytest.mark.parametrize(
    ("url", "is_answer_due", "is_sent"),
    [
        ("http://vllm.example.com/v1", False, False),
        ("http://vllm.example.com/v1", True, True),
        ("https://api.openai.com/v1", False, True),
        ("https://shop.openai.azure.com/openai/v1", False, True),
    ],
)
def test_a_schema_goes_with_functions_only_where_it_cannot_stop_their_calls(monkeypatch, url, is_answer_due, is_sent):
    monkeypatch.setenv("DRIFTGATE_CONNECTION_OWN_URL", url)

    body = body_for("openai@own/m", reply_schema=STRICT, functions=[LOOKUP], is_answer_due=is_answer_due)

    assert ("response_format" in body) is is_sent


@pytest.mark.parametrize(
    ("model", "mark"),
    [
        ("anthropic/claude-haiku-4-5", "cache_control"),
        ("bedrock/arn:aws:bedrock:profile", "cache_control"),
        ("openai/anthropic/claude-sonnet-4.5", "cache_control"),
        ("openai/gpt-5.6-sol", "prompt_cache_breakpoint"),
        ("openai:responses/gpt-6", "prompt_cache_breakpoint"),
        ("openai/gpt-5.4-mini", None),
        ("openai/gpt-35-turbo", None),
        ("openai:responses/llama", None),
    ],
)
def test_only_a_long_repeated_beginning_is_marked_and_only_where_that_is_needed(model, mark):
    def marked(system, repeated, **more):
        body = body_for(model, system, repeated_chars=repeated, **more)
        first = (body.get("messages") or body["input"])[0]
        parts = body.get("system", first["content"])
        return [] if isinstance(parts, str) else [(part["text"], mark in part) for part in parts]

    assert marked(LONG + "You serve Ann.", len(LONG)) == ([(LONG, True), ("You serve Ann.", False)] if mark else [])
    assert marked(LONG, 0) == marked("Be kind.", 8) == []
    assert marked(LONG, len(LONG), fallbacks={SharedFallback.NO_CACHE_MARKS}) == []


def test_long_functions_are_cached_though_the_instructions_begin_with_a_variable():
    functions = [LOOKUP, Function(name="refund", description=LONG[:900] * 5, path="/refunds").as_schema()]

    body = body_for("anthropic/m", "You serve Ann.", functions=functions)

    assert json.dumps(body).count("cache_control") == 1
    assert "cache_control" in body["tools"][-1]


def test_claudes_cached_tokens_have_their_own_prices():
    usage = {
        "input_tokens": 1000,
        "cache_read_input_tokens": 10_000,
        "cache_creation_input_tokens": 6000,
        "cache_creation": {"ephemeral_5m_input_tokens": 4000, "ephemeral_1h_input_tokens": 2000},
    }
    reply = read_message({"content": [], "usage": usage})

    assert reply.usage == Usage(17_000, 0, 10_000, 6000, 2000)
    assert price(ModelCall(HAIKU, HAIKU.name, reply.usage)) == pytest.approx((1000 + 1000 + 5000 + 4000) / 1e6)
