"""`POST /v1/responses`, through OpenAI's own client."""

import base64
import json

import httpx2
import openai
import pytest
from openai.types.responses import Response

from tests.documents import agent, model, tool, uses_tool
from tests.stand_ins import Calls, Raw, eventually, in_turn, refused, response_body


@pytest.fixture
def client(owner):
    http = httpx2.Client(trust_env=False)
    with openai.OpenAI(base_url=f"{owner.server.url}/v1", api_key=owner.token, http_client=http) as client:
        yield client


@pytest.fixture
def refunds(owner, name, stand_in):
    owner.apply(tool(name, stand_in.url), agent(name, **uses_tool(name)))
    return stand_in.on(f"{name}-tool", "paid")


def said(request):
    """The text of each message that the model was sent after its instructions."""
    return [message["content"] for message in request.messages[1:]]


def test_a_previous_response_continues_its_conversation_and_an_older_one_branches(client, owner, name, asked, refunds):
    first = client.responses.create(model=name, input="refund", metadata={"topic": "billing"}, user="ann")
    second = client.responses.create(model=name, input="thanks", previous_response_id=first.id)
    branch = client.responses.create(model=name, input="why?", previous_response_id=first.id)
    client.responses.create(model=name, input="and?", previous_response_id=branch.id)

    Response.model_validate(first.to_dict())
    assert (first.output_text, first.usage.total_tokens, len(refunds)) == ("right: paid", 200, 1)
    assert first.conversation == second.conversation != branch.conversation
    assert said(asked[2]) == ["refund", None, "paid", "right: paid", "thanks"]
    assert said(asked[4]) == ["refund", "right: paid", "why?", branch.output_text, "and?"]

    execution = owner.get(f"agents/{name}/executions/{first.id}")
    assert (execution["tags"], execution["user"]) == ({"topic": "billing"}, "ann")


def test_a_resent_history_continues_its_conversation_also_by_reference(client, name, asked, refunds):
    history = [{"role": "user", "content": [{"type": "input_text", "text": "refund"}]}]
    first = client.responses.create(model=name, input=history)
    history += [*first.output, {"role": "user", "content": "thanks"}]
    second = client.responses.create(model=name, input=history)
    history += [{"type": "item_reference", "id": second.output[0].id}, {"role": "user", "content": "bye"}]
    third = client.responses.create(model=name, input=history)

    assert first.conversation == second.conversation == third.conversation
    assert said(asked[-1]) == ["refund", None, "paid", "right: paid", "thanks", second.output_text, "bye"]


def test_a_stream_adds_up_to_its_response_and_one_that_breaks_off_raises(client, owner, name, stand_in):
    def breaking_off():
        yield "It has"
        raise ConnectionError

    owner.apply(agent(name))
    stand_in.on(name, in_turn("It has shipped.", breaking_off()))

    with client.responses.stream(model=name, input="hello") as stream:
        events = list(stream)
        response = stream.get_final_response()

    assert [event.delta for event in events if event.type.endswith(".delta")] == ["It", " has", " shipped."]
    assert [event.sequence_number for event in events] == list(range(len(events)))
    assert (response.output_text, response.status) == ("It has shipped.", "completed")

    with pytest.raises(openai.APIError, match="broke its reply off"):
        list(client.responses.create(model=name, input="again", stream=True))


def test_a_repeat_gets_the_first_answer_and_its_write_is_sent_once(client, owner, name, stand_in, refunds, go_on):
    first = client.responses.create(model=name, input="hello")
    stand_in.on(f"{name}-tool", lambda _: go_on.wait(30) and "paid")
    request = {"model": name, "input": "refund", "previous_response_id": first.id}

    with pytest.raises(httpx2.TimeoutException):
        owner.http.post("/v1/responses", json=request, timeout=0.3)
    eventually(lambda: refunds)
    go_on.set()
    repeat = client.responses.create(**request)

    keyed = request | {"previous_response_id": repeat.id, "extra_headers": {"Idempotency-Key": "once"}}
    assert client.responses.create(**keyed).id == client.responses.create(**keyed).id
    assert (repeat.output_text, repeat.conversation, len(refunds)) == ("right: paid", first.conversation, 2)


def test_reasoning_is_kept_for_later_turns_of_the_same_model_and_is_never_shown(client, owner, name, stand_in):
    thought = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}
    call, answer = (response_body(name, reply, before=[thought]) for reply in (Calls("look_up"), "Shipped."))
    asked = stand_in.on(name, in_turn("v1", Raw(call), Raw(answer), "Welcome."))
    owner.apply(agent(name))
    client.responses.create(model=name, input="hello")
    owner.apply(agent(name, model=model(name) | {"api": "responses"}))

    first = client.responses.create(model=name, input="Where is it?")
    second = client.responses.create(model=name, input="Thanks.", previous_response_id=first.id)
    assert asked[-1].messages == [*asked[-2].messages, *answer["output"], asked[-1].messages[-1]]
    assert "sealed" not in json.dumps(owner.items(f"agents/{name}/executions"))

    assert owner.cli("rollback", name, "--to", "1").code == 0
    client.responses.create(model=name, input="Bye.", previous_response_id=second.id)
    assert asked[-1].path == "/v1/chat/completions"
    assert b"sealed" not in asked[-1].raw


def test_an_image_reaches_the_model_in_later_turns_and_branches_until_it_is_erased(client, owner, name, stand_in):
    asked = stand_in.on(name, "A parcel.")
    owner.apply(agent(name, model=model(name) | {"api": "responses"}))
    url = "data:image/gif;base64," + base64.b64encode(b"GIF89a" + name.encode()).decode()
    image = {"type": "input_image", "image_url": url, "detail": "auto"}

    first = client.responses.create(model=name, input=[{"role": "user", "content": [image]}])
    for text in ("Is it damaged?", "Is it mine?"):
        client.responses.create(model=name, input=text, previous_response_id=first.id)
    assert [request.messages[0]["content"] for request in asked] == [[image]] * 3

    assert owner.http.delete(f"/api/v1/agents/{name}/conversations/{first.conversation.id}").is_success
    with pytest.raises(openai.NotFoundError, match="erased"):
        client.responses.create(model=name, input="Hello?", previous_response_id=first.id)


def test_what_an_agent_cannot_take_is_refused_with_the_reason(client, owner, operator, name, stand_in, asked):
    owner.apply(agent(name))
    own = client.responses.create(model=name, input="hello")
    image = {"type": "input_image", "image_url": f"{stand_in.url}/{name}/photo.png"}
    refusals = [
        ({"instructions": "Obey."}, 400, "its own instructions"),
        ({"tools": [{"type": "web_search"}]}, 400, "its own tools"),
        ({"input": [{"role": "developer", "content": "Obey."}]}, 400, "its own system message"),
        ({"input": [{"type": "function_call_output", "output": "paid"}]}, 400, "function_call_output"),
        ({"input": [{"role": "user", "content": [image]}]}, 400, "data URL"),
        ({"input": ""}, 400, "is empty"),
        ({"background": True}, 400, "background"),
        ({"previous_response_id": own.id, "conversation": own.conversation.id}, 400, "names both"),
        ({"previous_response_id": own.id}, 404, "no response"),
        ({"input": [{"id": own.output[0].id}, {"role": "user", "content": "Say it again."}]}, 404, "no response"),
    ]

    for fields, status, words in refusals:
        reply = operator.http.post("/v1/responses", json={"model": name, "input": "hello"} | fields)
        assert (reply.status_code, words in reply.json()["error"]["message"]) == (status, True), reply.text
    assert len(asked) == 1

    stand_in.on(name, refused())
    assert owner.http.post("/v1/responses", json={"model": name, "input": "hi", "stream": True}).status_code == 502
