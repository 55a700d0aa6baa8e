"""Tags, an end user and an environment come in by every way, and filter what goes out."""

import csv
import io

import pytest

from driftgate.sdk import Client
from driftgate.shapes.measuring import new_traceparent
from driftgate.tags import is_production
from tests.documents import agent, tool, uses_tool


def turn(name, id, **fields):
    return {"agent": name, "id": id, "input": f"Question {id}", "output": "Answer", **fields}


def ids(user, name, /, **query):
    return sorted(item["id"] for item in user.items(f"agents/{name}/executions", **query))


def tagging(item):
    return item["tags"], item["user"], item["environment"], item["tagsDropped"]


@pytest.fixture
def sent(owner, name):
    response = owner.send(
        turn(name, "a", tags={"topic": "billing", "seats": 3}, user=7, environment="prod-eu"),
        turn(name, "b", tags={"topic": "billing", "note": "=<b>&"}, environment="staging", error="Down"),
        turn(name, "c", tags={"topic": "returns"}, user="7", version="blue"),
        turn(name, "d"),
    )
    assert response.status_code == 200, response.text


def test_the_list_filters_by_tags_user_and_environment_with_its_other_filters(owner, name, sent):
    owner.http.post("/api/v1/feedback", json={"agent": name, "executionId": "a", "rating": "down"})
    billing = {"tag.topic": "billing"}

    assert ids(owner, name, **billing) == ["a", "b"]
    assert ids(owner, name, **billing, **{"tag.seats": "3"}) == ["a"]
    assert ids(owner, name, **billing, error=True) == ["b"]
    assert ids(owner, name, **billing, feedback="down") == ["a"]
    assert ids(owner, name, **billing, q="Question", environment="staging") == ["b"]
    assert ids(owner, name, **billing, q="a") == ["a", "b"]
    assert ids(owner, name, **billing, show="scored") == []
    assert ids(owner, name, user="7") == ["a", "c"]
    assert ids(owner, name, **{"tag.version": "blue"}) == ["c"]
    assert ids(owner, name, **{"tag.other": "billing"}) == []
    assert len(owner.items(f"agents/{name}/feedback", **billing)) == 1
    assert owner.items(f"agents/{name}/feedback", environment="staging") == []
    for listed in ("scores", "knowledge", "nominations"):
        assert owner.items(f"agents/{name}/{listed}", **billing, user="7") == []


@pytest.mark.parametrize(
    ("tags", "named"),
    [({f"t{n}": "x" for n in range(21)}, "20 tags"), ({"a": "x" * 201}, "200 characters"), (["a"], "mapping")],
)
def test_tags_past_a_limit_are_refused_by_its_name(owner, name, tags, named):
    response = owner.send(turn(name, "a", tags=tags))

    assert (response.status_code, named in response.text) == (400, True)


def test_a_chats_metadata_are_its_tags_and_what_does_not_fit_is_counted(owner, name):
    owner.apply(agent(name))
    metadata = {"topic": "billing", "environment": "staging", "essay": "x" * 500}

    owner.chat(name, "Hello", metadata=metadata, safety_identifier="ann")

    [item] = owner.items(f"agents/{name}/executions", user="ann")
    assert tagging(item) == ({"topic": "billing", "environment": "staging"}, "ann", "staging", 1)
    assert f'driftgate_tags_dropped_total{{agent="{name}"}} 1.0' in owner.http.get("/metrics").text


def test_a_chat_by_an_application_that_is_answering_a_run_is_not_production(owner, name):
    owner.apply(agent(name))
    marks = [{"Authorization": f"Bearer measuring.{owner.token}"}, {"traceparent": new_traceparent()}]
    bodies = {
        "/v1/responses": {"input": "Hi"},
        "/v1/chat/completions": {"messages": [{"role": "user", "content": "Yo"}]},
    }

    for headers, (path, body) in zip(marks, bodies.items(), strict=True):
        assert owner.http.post(path, json={"model": name, "environment": "prod", **body}, headers=headers).is_success

    assert [is_production(item["environment"]) for item in owner.items(f"agents/{name}/executions")] == [False, False]


def test_the_sdk_adds_a_turns_tags_to_the_clients(owner, name):
    client = Client(owner.server.url, owner.token, environment="prod-eu", tags={"region": "eu"}, cache=False)

    @client.recorded(name)
    def answer(question):
        client.execution.update(tags={"topic": "billing", "cart": [1]}, user=7)
        return "Answer"

    answer("First")
    client.record(name, "Second", {"choices": [{"message": {"content": "Ans"}, "finish_reason": "length"}]})
    assert client.flush(10)

    second, first = owner.items(f"agents/{name}/executions")
    assert tagging(first) == ({"region": "eu", "topic": "billing"}, "7", "prod-eu", 1)
    assert tagging(second) == ({"region": "eu"}, None, "prod-eu", 0)
    assert (first["cutOff"], second["cutOff"]) == (False, True)


def test_a_file_brings_its_tags_and_ratings_and_may_gain_ratings_later(owner, name, tmp_path):
    path = tmp_path / "past.csv"
    path.write_text("input,output,Tag.Topic,user,environment\nOne,A,billing,17.0,prod\nTwo,B,,,\n")
    assert owner.cli("import", path, "--agent", name).code == 0

    path.write_text("input,output,Tag.Topic,feedback,label\nOne,A,billing,👎,Bad\nTwo,B,,,shipping\n")
    again = owner.cli("import", path, "--agent", name)

    two, one = owner.items(f"agents/{name}/executions")
    assert tagging(one) == ({"Topic": "billing"}, "17", "prod", 0)
    assert (one["rating"], list(one["memberLabels"].values())) == ("down", ["bad"])
    assert (two["tags"], two["rating"], two["memberLabels"]) == ({}, None, {})
    assert "Left out the label of 1 row" in again.out


def test_an_applications_token_cannot_import_labels(owner, name, tmp_path):
    path = tmp_path / "past.csv"
    path.write_text("input,output,label\nOne,A,good\n")

    ran = owner.add_member(f"{name}-app", "app").cli("import", path, "--agent", name)

    assert (ran.code, "may not label" in ran.err) == (3, True)
    assert owner.http.get(f"/api/v1/agents/{name}").status_code == 404


def test_the_page_its_export_and_the_command_line_filter_alike(owner, name, sent):
    page = f"/agents/{name}/executions"

    shown = owner.http.get(page, params={"tagName": "topic", "tagValue": "billing"}, follow_redirects=True)
    exported = owner.http.get(page, params={"tag.topic": "billing", "format": "csv"})
    printed = owner.cli("get", "executions", name, "--filter", "tag.topic=returns").out

    assert shown.url.params["tag.topic"] == "billing"
    assert ("Question b" in shown.text, "Question c" in shown.text, "=<b>" in shown.text) == (True, False, False)
    rows = list(csv.DictReader(io.StringIO(exported.text.removeprefix("\ufeff"))))
    assert [(row["id"], row["tag.topic"], row["tag.note"]) for row in rows] == [
        ("b", "billing", "'=<b>&"),
        ("a", "billing", ""),
    ]
    assert ("topic=returns" in printed, "billing" in printed) == (True, False)
    assert owner.http.get(f"{page}?tag.a=1&tag.a=2").status_code == 400


def test_approvals_filter_by_their_agent(owner, name, stand_in):
    owner.apply(tool(name, stand_in.url, approval=True), agent(name, **uses_tool(name)))
    owner.chat(name, "refund")

    assert [item["agent"] for item in owner.items("approvals", agent=name)] == [name]
    assert owner.items("approvals", agent="another") == []
