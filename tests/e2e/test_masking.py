"""Planted addresses, numbers and keys, followed through the whole loop and into the database."""

import json
import re

import pytest

from driftgate.sdk import Client, Masking
from tests import spans
from tests.documents import agent, eval_of, guard, model, rollout, tool, uses_tool
from tests.e2e.harness import User
from tests.e2e.shop import Shop
from tests.e2e.test_guard import caught_up, worth
from tests.maintenance.searching import files_holding, tables_holding
from tests.stand_ins import Calls, eventually

EMAIL, CARD = "planted@example.com", "4111 1111 1111 1111"
PLANTED = [EMAIL, "+1 415 555 0132", CARD, "GB82WEST12345698765432", "sk-" + "Planted7" * 4, "MEMBER-77123"]
ALL = ", ".join(PLANTED)
PATTERNS = {"patterns": {"member": r"MEMBER-\d+"}}
IN_EVERY_FIELD = {
    "context": [f"About {ALL}", {"owner": ALL}],
    "toolCalls": [{"name": "lookup", "arguments": {"note": f"see\n{ALL}"}, "output": ALL}],
    "tags": {"contact": EMAIL},
}


def leaked(text):
    return [value for value in PLANTED if value in text]


def sent_to(requests):
    return "".join(request.raw.decode() for request in requests)


@pytest.fixture(scope="module")
def private_server(new_server):
    """A server of its own, since its whole database is searched."""
    with new_server() as server:
        yield server


@pytest.fixture
def keeper(private_server, tmp_path, asked):
    return User(private_server, tmp_path)


def places_holding(server, values):
    url = server.environment.get("DRIFTGATE_DATABASE_URL")
    found = {value: tables_holding(value, server.home, url) | files_holding(value, server.home) for value in values}
    return {value: places for value, places in found.items() if places}


def test_no_planted_value_reaches_a_judge_a_refiner_an_example_or_an_alert(owner, name, stand_in):
    shop = Shop(owner, name, stand_in)
    hooks = stand_in.on(f"{name}-hook", "ok")
    settings = {
        "remediation": {"model": model(f"{name}-refiner")},
        "alerts": {"webhooks": [f"{stand_in.url}/{name}-hook"]},
    }
    served = agent(name, "Help.", masking=PATTERNS)
    assert owner.apply(served, guard(name, baselineSize=5, **settings), rollout(name), eval_of(name)).code == 0

    shop.traffic(100, 90, ALL, output=f"{ALL} worth 90", **IN_EVERY_FIELD)
    ids = shop.traffic(100, 50, ALL, output=f"{ALL} worth 50", **IN_EVERY_FIELD)
    for id in ids[-10:]:
        owner.http.post("/api/v1/feedback", json={"agent": name, "executionId": id, "rating": "down", "comment": ALL})
    shop.reaches(2, "held")

    assert shop.listed("bakeoffs")[0]["winner"] == "proposed"
    assert [stage["status"] for stage in owner.get(f"agents/{name}/rollout")["stages"]] == ["passed"]
    assert leaked(sent_to(shop.answered)) == PLANTED, "the Agent itself reads the real text"

    examples = [shop.listed("knowledge"), shop.listed("nominations")]
    shown = [sent_to(shop.judged), sent_to(shop.refined), *map(json.dumps, examples)]
    for text in shown:
        assert leaked(text) == []
        assert len(set(re.findall(r"\[(?:phone|card|iban|key|member) \w+\]", text))) == 5
    assert leaked(sent_to(hooks) + json.dumps(owner.items("alerts", agent=name))) == []


def test_a_variable_has_the_same_placeholder_in_the_instructions_as_in_the_answer(owner, name, stand_in):
    stand_in.on(name, f"I wrote to {EMAIL} and not to other@example.com, worth 90")
    owner.apply(agent(name, "Help {{customer}}."), guard(name, sampleRate=1))
    owner.chat(name, "Hello", extra_body={"variables": {"customer": EMAIL}})

    [request] = eventually(lambda: stand_in.received[f"{name}-judge"])
    in_instructions, right, wrong = re.findall(r"\[email \w+\]", request.last)
    assert in_instructions == right != wrong
    assert "Equal placeholders stand for equal values" in request.system


def test_a_canarys_judge_reads_masked_text(owner, name, stand_in):
    owner.apply(agent(name, "Answer, worth 80."), guard(name, paused=True), rollout(name, canary={"percent": 50}))
    owner.apply(agent(name, "Reply, worth 80."))
    for number in range(12):
        owner.chat(name, f"I am {EMAIL}", user=f"user-{number}")

    judged = sent_to(eventually(lambda: stand_in.received[f"{name}-judge"]))
    assert ("I am [email " in judged, EMAIL in judged) == (True, False)


def test_a_tags_value_is_masked_in_its_alert_and_in_the_metrics(owner, name, stand_in):
    hooks = stand_in.on(f"{name}-hook", "ok")
    alerts = {"webhooks": [f"{stand_in.url}/{name}-hook"]}
    owner.apply(agent(name), guard(name, sampleRate=1, dailyBudget=2000, baselineSize=80, alerts=alerts))

    for mean in (90, 20):
        executions = worth(name, 120, 90, tags={"contact": "nobody"})
        executions[::4] = worth(name, 30, mean, tags={"contact": EMAIL})
        owner.send(*executions)
        caught_up(owner, name)

    [alert, *_] = [each for each in owner.items("alerts", agent=name) if "slice" in each]
    eventually(lambda: any("slice" in hook.body for hook in hooks))
    placeholder, metrics = alert["slice"]["contact"], owner.http.get("/metrics").text
    assert placeholder in alert["title"]
    assert f'value="{placeholder}"' in metrics
    assert "planted" not in json.dumps(alert) + sent_to(hooks) + metrics


def test_masking_is_an_admins_takes_effect_at_once_and_is_no_part_of_a_version(owner, operator, name):
    def knowledge():
        return owner.items(f"agents/{name}/knowledge")[0]["input"]

    owner.apply(agent(name, "First."), guard(name, sampleRate=1))
    owner.apply(agent(name, "Second."))
    assert owner.cli("rollback", name, "--to", 1, "--reason", "worse").code == 0
    owner.send(*worth(name, 1, 99, 0, input=f"{EMAIL} MEMBER-77123"))
    eventually(lambda: owner.items(f"agents/{name}/knowledge"))
    assert re.fullmatch(r"\[email \w+\] MEMBER-77123", knowledge())

    changed = agent(name, "Second.", masking={"kinds": []} | PATTERNS)
    versions = owner.statuses(name)
    assert "changes the Agent's masking" in operator.apply(changed).err
    applied = owner.apply(changed)
    assert (applied.code, "takes effect at once" in applied.out) == (0, True)
    assert owner.statuses(name) == versions
    assert re.fullmatch(rf"{EMAIL} \[member \w+\]", knowledge())

    assert "MEMBER-" in owner.cli("get", "agent", name, "-o", "yaml").out
    assert "MEMBER-" in operator.http.get(f"/manifests/Agent/{name}").text
    operator.apply(agent(name, "Third.", masking={"kinds": []} | PATTERNS))
    assert 3 in owner.statuses(name)
    assert "is not a regular expression" in owner.apply(agent(name, masking={"patterns": {"a": "("}})).err


def test_a_pattern_that_runs_out_of_time_sends_the_judge_nothing(owner, name, stand_in):
    owner.apply(agent(name, masking={"patterns": {"slow": "(a|aa)+$"}}), guard(name, sampleRate=1))
    [id] = owner.send(*worth(name, 1, 90, input="a" * 60 + "!")).json()["ids"]
    caught_up(owner, name)

    assert "slow ran past its time limit" in owner.http.get(f"/agents/{name}/executions/{id}").text
    assert stand_in.received[f"{name}-judge"] == []


def test_with_stored_masking_the_database_holds_none_and_a_conversation_still_works(keeper, name, stand_in):
    def answer(request):
        if request.after_call or request.last != "refund":
            return f"Noted {ALL}, worth 90"
        return Calls("refund", {"to": request.messages[1]["content"]})

    asked, paid = stand_in.on(name, answer), stand_in.on(f"{name}-tool", f"Paid {ALL}")
    stored = agent(name, "Help {{customer}}.", masking={"stored": True} | PATTERNS, **uses_tool(name))
    assert keeper.apply(tool(name, stand_in.url, approval=True), stored, guard(name, sampleRate=1)).code == 0

    options = {"user": EMAIL, "metadata": {"contact": EMAIL}, "extra_body": {"variables": {"customer": ALL}}}
    messages = [{"role": "user", "content": f"I am {ALL}"}]
    first = keeper.chat(name, messages, **options)
    messages += [{"role": "assistant", "content": first.answer}, {"role": "user", "content": "refund"}]
    second = keeper.chat(name, messages, **options)
    assert (leaked(first.answer), second.conversation) == (PLANTED, first.conversation)
    assert [message["content"] for message in asked[1].messages[1:]] == [each["content"] for each in messages]

    keeper.chat(name, [{"role": "user", "content": CARD}, *messages[1:2], {"role": "user", "content": "hi"}], **options)
    [id] = keeper.send(*worth(name, 1, 90, input=ALL, error=ALL, user=EMAIL, **IN_EVERY_FIELD)).json()["ids"]
    keeper.http.post("/api/v1/feedback", json={"agent": name, "executionId": id, "rating": "up", "comment": ALL})
    child = spans.model_span("call", "root", input=ALL, output=ALL, more={"user.id": EMAIL})
    for span in (child, spans.agent_span("root", agent=name, input=ALL, output=f"{ALL} worth 90")):
        assert keeper.http.post("/v1/traces", json=spans.export(name, span)).is_success
    eventually(lambda: keeper.get(f"agents/{name}")["executionCount"] == 5)
    caught_up(keeper, name)
    assert places_holding(keeper.server, PLANTED) == {}

    [approval] = [each for each in keeper.items("approvals") if each["agent"] == name]
    assert approval["arguments"] == {"to": f"I am {ALL}"}, "a member reads what they approve"
    keeper.cli("approve", approval["id"])
    eventually(lambda: keeper.get(f"approvals/{approval['id']}")["status"] == "done")
    assert [request.body for request in paid] == [approval["arguments"]]

    # By its id alone, the conversation has only placeholders, and none may reach a tool.
    keeper.chat(name, "refund", first.conversation)
    assert "Ask the user for it again" in asked[-1].last
    assert places_holding(keeper.server, PLANTED) == {}

    assert keeper.cli("erase", name, "--user", EMAIL, "--json").json["executions"] == 6


def test_erasure_by_user_takes_their_conversations_tags_and_waiting_spans_and_nothing_else(keeper, name):
    theirs = {"agent": name, "input": "their words", "output": "a", "user": "ann/17", "tags": {"plan": "their-plan"}}
    keeper.send(
        theirs,
        theirs | {"conversationId": "c1"},
        {"agent": name, "input": "their words again", "output": "a", "conversationId": "c1"},
        {"agent": name, "input": "another's", "output": "a", "user": "ann/170"},
    )
    orphan = spans.model_span("call", "late", input="their words", more={"user.id": "ann/17"})
    keeper.http.post("/v1/traces", json=spans.export(name, orphan, service=name))

    assert keeper.cli("erase", name).code == 2
    assert keeper.cli("erase", name, "--user", "ann/17", "--json").json["executions"] >= 3
    assert [each["input"] for each in keeper.items(f"agents/{name}/executions")] == ["another's"]
    assert places_holding(keeper.server, ["their words", "their-plan"]) == {}
    assert "ann/17" not in json.dumps(keeper.items("audit"))
    assert keeper.cli("erase", name, "--user", "ann/17").code == 2

    [other] = keeper.items(f"agents/{name}/executions")
    form = {"execution": other["id"], "user": other["user"]}
    assert "1 execution erased" in keeper.http.post(f"/agents/{name}/erase", data=form, follow_redirects=True).text


def test_the_sdk_masks_before_anything_leaves(owner, name):
    client = Client(owner.server.url, owner.token, masking=Masking(**PATTERNS), cache=False)
    fields = {"context": IN_EVERY_FIELD["context"], "tool_calls": IN_EVERY_FIELD["toolCalls"], "user": EMAIL}

    id = client.record(name, ALL, ALL, error=ALL, tags={"contact": "x" * 190 + " a@b.co"}, **fields)
    client.feedback(name, id, "down", ALL)
    assert client.flush(30)

    [execution], [feedback] = (owner.items(f"agents/{name}/{kind}") for kind in ("executions", "feedback"))
    assert leaked(json.dumps([execution, feedback])) == []
    assert execution["input"] == execution["toolCalls"][0]["output"] == feedback["comment"]
    assert (execution["id"], len(execution["tags"]["contact"])) == (id, 200)
