"""A model's connection, API, options and price: how they are written, and who may set them."""

import pytest
from pydantic import ValidationError

from driftgate.errors import BadInput
from driftgate.gate import privileged_changes
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.models import ModelSpec, model_of
from driftgate.web.pages.manifest_forms import typed_model

PRICE = {"input": 1, "output": 2}
SEARCH = {"web_search_options": {}}


def model(**fields):
    return ModelSpec.model_validate({"provider": "openai", "name": "m"} | fields)


@pytest.mark.parametrize(
    ("old", "new", "for_admins"),
    [
        ({}, {"connection": "vllm", "api": "responses"}, []),
        ({}, {"options": {"reasoning_effort": "low", "top_p": 0.5, "seed": 1, "thinking": {"type": "adaptive"}}}, []),
        ({}, {"options": {"output_config": {"effort": "low"}, "chat_template_kwargs": {"enable_thinking": False}}}, []),
        ({}, {"options": SEARCH}, ["web_search_options"]),
        ({}, {"options": {"output_config": {"effort": "low", "format": None}}}, ["output_config"]),
        ({}, {"options": {"output_config.effort": "low"}}, ["output_config.effort"]),
        ({"options": SEARCH}, {"options": SEARCH | {"seed": 1}}, []),
        ({"options": {"store": False}}, {}, ["store"]),
        ({"options": {"store": False}}, {"options": {"store": 0}}, ["store"]),
        ({}, {"price": PRICE}, ["price"]),
        ({"price": PRICE}, {}, ["price"]),
        ({"price": PRICE}, {"price": PRICE, "temperature": 0}, []),
        ({"price": PRICE}, {"price": PRICE, "name": "dearer"}, ["price"]),
        ({"price": PRICE}, {"name": "another"}, []),
    ],
)
def test_an_operator_may_set_only_the_options_for_reasoning_sampling_and_a_seed(old, new, for_admins):
    before, after = (AgentSpec(model=model(**fields), instructions="Help.") for fields in (old, new))

    assert [change.field[-1] for change in privileged_changes.of_agent(before, after)] == for_admins


@pytest.mark.parametrize("option", ["model", "messages", "tools", "input", "system", "stream", "Messages"])
def test_an_option_cannot_replace_the_model_the_messages_or_the_tools(option):
    with pytest.raises(ValidationError, match="cannot be an option"):
        model(options={option: None})


def test_only_openai_has_the_responses_api():
    with pytest.raises(ValidationError, match="goes with `provider: openai`"):
        model(provider="anthropic", api="responses")


def test_a_model_without_the_new_fields_has_the_digest_and_the_json_that_it_was_released_with():
    released = {"provider": "openai", "name": "m", "maxTokens": 5, "temperature": None}

    for spec in (model(maxTokens=5), model(maxTokens=5, api="chat", options={}, connection=None)):
        assert spec.digest() == "4ecb6d19a2eff2ccc5266a968e5eba44"
        assert spec.model_dump(mode="json") == released


@pytest.mark.parametrize(
    "fields",
    [
        {"name": "@cf/meta/llama:8b"},
        {"name": "Qwen/Qwen3-8B", "connection": "my-vllm"},
        {"api": "responses"},
        {"api": "responses", "connection": "azure"},
    ],
)
def test_a_model_is_read_back_from_how_it_is_shown(fields):
    assert ModelSpec.model_validate(model_of(str(model(**fields)))) == model(**fields)


def test_a_form_keeps_the_settings_that_still_apply():
    old = model(connection="vllm", maxTokens=9, options={"seed": 1}, price=PRICE)

    assert typed_model("openai@vllm/m", "model", old) == old.plain()
    assert typed_model("openai@vllm/n", "model", old).keys() == old.plain().keys() - {"price"}
    assert typed_model("anthropic/n", "model", old) == {"provider": "anthropic", "name": "n", "maxTokens": 9}


@pytest.mark.parametrize("text", ["m", "openai@/m", "openai@a b/m", "anthropic:responses/m", "openai@vllm/ "])
def test_a_form_refuses_a_model_that_it_cannot_read(text):
    with pytest.raises(BadInput):
        typed_model(text, "model")
