import json

import pytest
import yaml

from tests.documents import CRITERIA, agent, eval_of, guard, model
from tests.e2e.harness import run_cli
from tests.pictures import data_url, png, showing, urls_in
from tests.stand_ins import eventually, refused


@pytest.fixture
def image(name):
    return png(f"picture of {name}")


@pytest.fixture
def asked(stand_in, name):
    return stand_in.on(name, lambda request: f"I see {len(urls_in(request))}.")


@pytest.fixture
def judged(stand_in, name):
    """What the judge was asked. It passes a case only if it is shown an image."""

    def judge(request):
        return {"reason": "seen", "pass": bool(urls_in(request)), "scores": dict.fromkeys(CRITERIA, 90)}

    return stand_in.on(f"{name}-judge", judge)


def judged_eval(name, *cases):
    return eval_of(name, list(cases), judge={"model": model(f"{name}-judge"), "rubric": "It describes the image."})


def is_stored(owner, image):
    return owner.http.get(f"/api/v1/images/{image.digest}").status_code == 200


def erase(owner, name, id):
    assert owner.cli("erase", name, id).code == 0


def test_a_case_is_played_and_judged_with_its_image_and_exports_with_it(owner, name, image, asked, judged, stand_in):
    (owner.folder / "receipt.png").write_bytes(image.data)
    case = {"input": ["Hello.", "What is this?"], "images": [{"source": "receipt.png", "turn": 2}]}
    assert owner.apply(agent(name), judged_eval(name, case)).code == 0
    assert [urls_in(request) for request in (*asked, *judged)] == [[], [image.data_url], [image.data_url]]
    assert f'src="/images/{image.digest}"' in owner.http.get(f"/evals/{name}").text

    exported = yaml.safe_load(owner.cli("get", "eval", name, "-o", "yaml").out)
    (owner.folder / "receipt.png").unlink()
    assert "unchanged" in owner.apply(exported).out
    assert run_cli("test", "-f", owner.write(agent(name), exported), **stand_in.environment()).code == 0

    owner.apply(judged_eval(name, {"input": "No image."}))
    assert not is_stored(owner, image)


def test_a_resent_history_with_an_image_is_one_conversation_whose_erasure_removes_it(owner, name, image, asked):
    owner.apply(agent(name))
    messages, chats = [], []
    for turn in range(3):
        messages.append(showing(f"Look, {turn}.", image.data_url))
        chats.append(owner.chat(name, messages))
        messages.append({"role": "assistant", "content": chats[-1].answer})
    assert len({chat.conversation for chat in chats}) == 1

    # The server's own history has the images too, and another image makes another history.
    assert owner.chat(name, "And now?", chats[0].conversation).answer == "I see 3."
    other = png(f"other of {name}")
    forked = owner.chat(name, [showing("Look, 0.", other.data_url), messages[1], showing("Again.", image.data_url)])
    assert forked.conversation != chats[0].conversation

    erase(owner, name, chats[0].conversation)
    assert (is_stored(owner, image), is_stored(owner, other)) == (True, True)
    erase(owner, name, forked.conversation)
    assert (is_stored(owner, image), is_stored(owner, other)) == (False, False)


def test_chat_refuses_what_is_no_plain_image_and_fetches_nothing(owner, name, image, asked, stand_in):
    owner.apply(agent(name))
    fetched = stand_in.on(f"{name}-picture", "x")
    refusals = {
        f"{stand_in.url}/{name}-picture": (400, "fetches no address"),
        data_url(b"<svg onload='alert(1)'/>"): (400, "PNG, JPEG, GIF or WebP"),
        "data:image/png;base64,*": (400, "not valid base64"),
        data_url(image.data + bytes(5_000_000)): (413, "limit of 5 MB"),
    }
    for url, (status, words) in refusals.items():
        response = owner.http.post("/v1/chat/completions", json={"model": name, "messages": [showing("Look.", url)]})
        assert (response.status_code, words in response.text) == (status, True)
    assert (fetched, asked) == ([], [])


def test_only_those_who_may_see_executions_reach_a_stored_image(owner, name, image):
    owner.apply(agent(name))
    chat = owner.chat(name, [showing("Look.", data_url(image.data, "text/html"))])
    (execution,) = owner.items(f"agents/{name}/executions")
    assert execution["input"] == f"Look.\n{image.marker}"
    assert f'src="/images/{image.digest}"' in owner.http.get(f"/agents/{name}/executions/{execution['id']}").text

    shown = owner.http.get(f"/images/{image.digest}")
    assert (shown.content, shown.headers["content-type"]) == (image.data, "image/png")
    assert shown.headers["x-content-type-options"] == "nosniff"

    app = owner.add_member(f"{name}-app", "app")
    assert {app.http.get(f"{root}/images/{image.digest}").status_code for root in ("", "/api/v1")} == {403}
    assert app.chat(name, image.marker).answer == "I see 0."
    app.send({"agent": name, "input": image.marker, "output": "A typed marker keeps nothing."})
    erase(owner, name, chat.conversation)
    assert not is_stored(owner, image)


def test_a_reported_image_is_scored_replayed_and_kept_by_its_case(owner, name, image, asked, judged):
    owner.apply(agent(name), guard(name, sampleRate=1))
    turn = {"agent": name, "output": "A cat."}
    owner.send(*(turn | {"id": f"e{n}", "input": [showing(f"What is {n}?", image.data_url)]} for n in range(6)))
    assert urls_in(eventually(lambda: judged)[0]) == [image.data_url]

    arms = [{"instructions": "Be brief."}, {"instructions": "Be kind."}]
    started = owner.http.post(f"/api/v1/agents/{name}/bakeoffs", json={"arms": arms})
    assert started.is_success, started.text
    eventually(lambda: owner.get(f"bakeoffs/{started.json()['id']}")["status"] != "running")
    assert [urls_in(request) for request in asked] == [[image.data_url]] * 12
    assert all(urls_in(request) == [image.data_url] for request in judged)

    added = owner.http.post(f"/api/v1/agents/{name}/cases", json={"executionId": "e1", "criteria": "No cat."}).json()
    assert added["case"]["images"] == [{"source": image.data_url}]
    for n in range(6):
        erase(owner, name, f"e{n}")
    assert owner.cli("eval", "run", added["eval"], "--wait").code == 0
    assert urls_in(asked[-1]) == [image.data_url]

    owner.cli("delete", "eval", added["eval"])
    assert not is_stored(owner, image)


def test_a_judge_that_takes_no_images_is_told_that_it_cannot_see_them(owner, name, image, stand_in):
    def judge(request):
        return refused("Unknown part.", 400) if urls_in(request) else {"reason": "Plausible.", "pass": True}

    judged = stand_in.on(f"{name}-judge", judge)
    ran = owner.apply(agent(name), judged_eval(name, {"images": image.data_url}), options=("--wait", "--json"))
    assert ran.code == 0
    assert "that you cannot see" in judged[-1].system
    assert "did not take the images" in owner.cli("report", ran.json["agents"][0]["runs"][0]["id"], "--json").out


def test_an_image_in_a_trace_joins_its_execution_and_goes_with_it(owner, name, image):
    parts = [{"type": "text", "content": "Look."}, {"type": "blob", "modality": "image", "content": image.base64}]
    attributes = {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.agent.name": name,
        "gen_ai.input.messages": json.dumps([{"role": "user", "parts": parts}]),
        "gen_ai.output.messages": json.dumps([{"role": "assistant", "parts": [{"type": "text", "content": "A cat."}]}]),
    }
    listed = [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]
    span = {"traceId": image.digest, "spanId": image.digest[:16], "name": "run", "attributes": listed}
    owner.http.post("/v1/traces", json={"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]})

    eventually(lambda: owner.http.get(f"/api/v1/agents/{name}").is_success)
    (execution,) = owner.items(f"agents/{name}/executions")
    assert (execution["input"], is_stored(owner, image)) == (f"Look.\n{image.marker}", True)
    erase(owner, name, execution["id"])
    assert not is_stored(owner, image)
