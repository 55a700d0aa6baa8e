"""An Agent, its judge and a bakeoff's arm on three servers, each with a key of its own."""

from contextlib import ExitStack

import pytest

from tests.documents import agent, eval_of, guard
from tests.e2e.harness import run_cli
from tests.stand_ins import KEY, StandIn

NAMES = ("first", "second", "third")


@pytest.fixture(scope="module")
def servers():
    with ExitStack() as stack:
        yield {name: stack.enter_context(StandIn()) for name in NAMES}


@pytest.fixture(scope="module")
def server(new_server, servers):
    variables = {}
    for name, each in servers.items():
        variables[f"DRIFTGATE_CONNECTION_{name.upper()}_URL"] = each.url + ("" if name == "second" else "/v1")
        variables[f"DRIFTGATE_CONNECTION_{name.upper()}_KEY"] = f"key-of-the-{name}"
    with new_server(**variables) as server:
        yield server


def on(connection, provider="openai", **fields):
    return {"provider": provider, "name": "same-name", "connection": connection} | fields


def test_each_server_sees_only_its_own_key(owner, name, servers, stand_in):
    def judge(request):
        return {"reason": "fine", "pass": True, "scores": {"help": 80}}

    scripts = {"first": "right", "second": judge, "third": "right, too"}
    asked = {each: servers[each].on("same-name", script) for each, script in scripts.items()}
    judged_by = {"model": on("second", "anthropic")}
    documents = (
        agent(name, model=on("first", price={"input": 1000, "output": 2000}, options={"seed": 7})),
        eval_of(name, 6, judge=judged_by | {"rubric": "It helps."}),
        guard(name, judge=judged_by, criteria=[{"name": "help", "weight": 1}]),
    )

    assert owner.apply(*documents).code == 0
    assert owner.chat(name, "hello").answer == "right"
    ran = owner.cli("bakeoff", name, "--model", "openai:responses@third/same-name", "--eval", name, "--wait")
    assert ran.code == 0, ran.err

    for each, requests in asked.items():
        assert {request.headers["authorization"] for request in requests} == {f"Bearer key-of-the-{each}"}
        others = [KEY, *(f"key-of-the-{other}" for other in NAMES if other != each)]
        assert not any(key in f"{request.headers} {request.raw}" for request in requests for key in others)
    assert (asked["first"][0].body["seed"], asked["third"][0].path) == (7, "/v1/responses")
    assert stand_in.received["same-name"] == []

    findings = {each["subject"]: each["health"] for each in owner.cli("doctor", "--json").json["items"]}
    assert findings["openai@first/same-name"] == findings["anthropic@second/same-name"] == "ok"
    assert [subject for subject in findings if subject.startswith("connection")] == ["connection third"]

    [served] = [day for day in owner.items("costs") if (day["agent"], day["purpose"]) == (name, "production")]
    assert served["cost"] / served["calls"] == pytest.approx((70 * 1000 + 30 * 2000) / 1e6)


def test_a_missing_connection_is_refused_by_its_variable(owner, name):
    documents = (agent(name, model=on("not-set")), eval_of(name, 1))

    for ran in (owner.apply(*documents), run_cli("test", "-f", owner.write(*documents))):
        assert ran.code != 0
        assert "DRIFTGATE_CONNECTION_NOT_SET_URL is not set" in ran.err


def test_an_operator_cannot_bring_an_admins_option_in_by_a_manifest_or_a_bakeoff(owner, operator, name):
    searching = on("first", options={"web_search_options": {}})
    assert operator.apply(agent(name, model=on("first", options={"seed": 1}))).code == 0

    assert "option web_search_options" in operator.apply(agent(name, model=searching)).err
    for arm, judge in (({"model": searching}, on("first")), ({"instructions": "Be brief."}, searching)):
        reply = operator.http.post(f"/api/v1/agents/{name}/bakeoffs", json={"arms": [{}, arm], "judges": [judge]})
        assert (reply.status_code, "options.web_search_options" in reply.text) == (403, True)
