"""A candidate's replay and canary, through the command line and the pages."""

import re
from xml.etree import ElementTree

import pytest

from tests.documents import agent, document, eval_of, guard, rollout, tool, uses_tool
from tests.e2e.shop import Shop
from tests.stand_ins import Calls, Raw, eventually, refused

SAME, EQUAL, WORSE = "Answer, worth 80.", "Reply, worth 80.", "Answer, worth 40."


def conversations(name, count, **fields):
    """Reported executions. Each is a conversation by itself."""
    return [
        {"agent": name, "input": f"question {n}", "output": "recorded, worth 80", "conversationId": f"c{n}"} | fields
        for n in range(count)
    ]


@pytest.fixture
def shop(owner, name):
    """An Agent with a paused Guard, a replay, no Eval and some traffic."""
    assert owner.apply(agent(name, SAME), guard(name, paused=True), rollout(name)).code == 0
    assert owner.send(*conversations(name, 24)).is_success


def replay_of(user, name):
    return user.get(f"agents/{name}/rollout")["stages"][0]


def test_with_no_eval_a_worse_prompt_is_blocked_for_good_and_an_equal_one_is_published(
    owner, operator, shop, name, asked, tmp_path
):
    reports = ("--markdown", tmp_path / "report.md", "--junit", tmp_path / "report.xml")
    worse = operator.apply(agent(name, WORSE), options=reports)
    assert worse.code == 1
    assert "The replay failed, because the candidate is 40.0 points worse." in worse.out
    assert re.search(r"Input: question \d+\n +Version 1, 80: .*\n.*\n +Candidate, 40: ", worse.out)

    markdown = (tmp_path / "report.md").read_text()
    assert "40.0 points worse" in markdown
    assert "question" not in markdown, "a pull request must not quote customers"
    assert ElementTree.parse(tmp_path / "report.xml").find("testsuite").get("failures") == "1"

    page = owner.http.get(f"/agents/{name}").text
    assert "Version 2 is blocked." in page
    assert "Where the candidate lost most" in page

    calls = len(asked)
    assert operator.apply(agent(name, WORSE)).code == 1
    assert operator.cli("rollout", "status", name).code == 1
    assert len(asked) == calls

    assert operator.apply(agent(name, EQUAL)).code == 0
    assert replay_of(owner, name)["failuresBefore"] == 1
    assert owner.statuses(name) == {3: "current", 2: "superseded", 1: "retired"}
    assert owner.alerts(name).count(("rollout", "warning")) == 1
    assert {cost["purpose"] for cost in owner.items("costs") if cost["agent"] == name} >= {"rollout"}
    assert owner.get(f"agents/{name}")["executionCount"] == 24


def test_only_production_conversations_that_no_operator_sent_are_replayed_and_too_few_hold_the_candidate(
    owner, operator, name, asked
):
    owner.apply(agent(name, SAME), guard(name, paused=True), rollout(name))
    operator.send(*conversations(name, 30, input="by the operator"))
    owner.send(*conversations(name, 30, input="from staging", environment="staging"))
    owner.send(*conversations(name, 30, input="one customer", conversationId="long"))

    held = operator.apply(agent(name, EQUAL))
    assert held.code == 1
    assert "production has only 1 conversation" in held.out
    assert owner.statuses(name)[2] == "held"
    assert {request.last for request in asked} == {"one customer"}

    owner.send(*[each | {"conversationId": None} for each in conversations(name, 24)])
    assert operator.cli("rollout", "retry", name, "--wait").code == 0
    assert sum(request.last == "one customer" for request in asked) == 2


def test_a_judge_that_fails_passes_nothing_and_applying_again_goes_on(owner, shop, name, stand_in):
    working = stand_in.scripts[f"{name}-judge"]
    stand_in.on(f"{name}-judge", lambda request: refused() if EQUAL in request.last else working(request))

    held = owner.apply(agent(name, EQUAL))
    assert held.code == 1
    assert "the judge failed on 20 of 20 inputs" in held.out
    assert owner.statuses(name)[2] == "held"

    stand_in.on(f"{name}-judge", working)
    assert owner.apply(agent(name, EQUAL)).code == 0


def test_a_candidate_that_errs_fails_and_an_outage_of_both_passes_nothing(owner, shop, name, stand_in):
    stand_in.on(name, lambda request: refused() if request.system != SAME else "fine, worth 80")
    assert "erred on 10 of 10" in owner.apply(agent(name, WORSE)).out

    stand_in.on(name, refused())
    assert "the current version itself erred" in owner.apply(agent(name, EQUAL)).out
    assert owner.statuses(name)[3] == "held"


def test_a_replay_writes_nothing_hides_the_instructions_from_the_judge_and_is_reached_by_erasure(owner, name, stand_in):
    def refunding(request):
        if not request.after_call:
            return Calls("refund", {"order": 7})
        return f"For {request.messages[1]['content']}: worth {40 if 'carelessly' in request.system else 80}"

    stand_in.on(name, refunding)
    writes, judged = stand_in.on(f"{name}-tool", Raw({"done": True})), stand_in.received[f"{name}-judge"]
    shared = (tool(name, stand_in.url), guard(name, paused=True), rollout(name))
    owner.apply(agent(name, "Refund.", **uses_tool(name)), *shared)
    for number in range(16):
        owner.chat(name, f"customer-{number}")

    assert owner.apply(agent(name, "Refund carelessly.", **uses_tool(name))).code == 1
    assert len(writes) == 16
    assert len(judged) >= 20
    assert not any(b"carelessly" in request.raw for request in judged)

    worst = f"stages/{replay_of(owner, name)['id']}/report"
    first = owner.get(worst)["worstInputs"][0]
    assert owner.cli("erase", name, first["execution"]).code == 0
    assert first["candidate"]["output"] not in str(owner.get(worst))
    assert owner.statuses(name)[2] == "candidate"


def test_any_execution_that_the_server_accepted_can_be_replayed(owner, name):
    owner.apply(agent(name, SAME), guard(name, paused=True), rollout(name))
    odd = [
        {"input": ""},
        {"input": "{{secret.SHOP}} {{missing}} \u0000"},
        {"toolCalls": [{"name": "a b.c/é", "arguments": {"x": 1}, "output": ""}]},
        {"toolCalls": [{"name": "f", "error": " "}]},
        {"context": {"page": [1, " "]}},
        {"output": None, "error": "It failed."},
    ]
    assert owner.send(*[each | odd[n % len(odd)] for n, each in enumerate(conversations(name, 24))]).is_success
    assert owner.apply(agent(name, EQUAL)).code == 0


def test_a_change_of_code_is_compared_with_the_recorded_answers(owner, name, stand_in):
    played = stand_in.on(f"{name}-app", Raw({"output": "new code, worth 40"}))
    external = document("Agent", name, external=True, endpoint=f"{stand_in.url}/{name}-app")
    owner.apply(external, guard(name, paused=True), rollout(name), options=("--revision", "old"))
    owner.send(*conversations(name, 16, version="old"))

    applied = owner.apply(external, options=("--wait", "--revision", "new"))
    assert applied.code == 1
    assert "Version 1, 80: recorded, worth 80" in applied.out
    assert {request.body["candidate"]["revision"] for request in played} == {"new"}


def test_a_dry_run_and_a_test_on_the_server_cover_the_replay_and_change_nothing(owner, operator, shop, name, asked):
    dry = operator.apply(agent(name, WORSE), options=("--dry-run",))
    assert "would be sent through a replay" in dry.out
    assert "up to 96 model calls" in dry.out
    assert not asked

    def test(*documents):
        return operator.cli("test", "--server", "-f", operator.write(*documents))

    worse = test(agent(name, WORSE))
    assert (worse.code, "would stay pending, since its replay failed" in worse.out) == (1, True)

    failing = test(agent(name, f"q0 {EQUAL}"), eval_of(name, 1))
    assert (failing.code, "The replay" in failing.out) == (1, False)

    equal = test(agent(name, EQUAL), eval_of(name, 1), rollout(name, replay={"maxDrop": 20}, canary={}))
    assert (equal.code, "would go into a canary" in equal.out) == (0, True)

    assert owner.statuses(name) == {1: "current"}
    assert {stage["failuresBefore"] for stage in owner.items(f"agents/{name}/stages")} == {0}


def test_a_canary_exits_4_an_operator_stops_it_and_only_an_admin_skips_it(owner, operator, name):
    owner.apply(agent(name, SAME), guard(name, paused=True), rollout(name, canary={}))
    assert operator.apply(agent(name, EQUAL)).code == 4
    assert operator.cli("rollout", "status", name).code == 4
    assert owner.statuses(name) == {2: "canary", 1: "current"}
    assert "Version 2 is in its canary." in owner.http.get(f"/agents/{name}").text

    assert operator.cli("rollout", "stop", name).code == 0
    assert operator.apply(agent(name, EQUAL)).code == 1
    assert owner.statuses(name)[2] == "held"

    skip = ("rollout", "skip", name, "canary", "--reason", "It is urgent.")
    assert operator.cli(*skip).code == 3
    assert owner.cli(*skip).code == 0
    assert owner.cli("rollout", "status", name, "--wait").code == 0
    assert ("override", "warning") in owner.alerts(name)


def test_a_remedys_fix_is_replayed_and_the_button_that_approves_it_starts_its_canary(owner, name, stand_in):
    drifting = Shop(owner, name, stand_in)
    drifting.open(rollout(name, replay={}, canary={}))
    drifting.drift()
    drifting.reaches(2, "held")
    assert replay_of(owner, name)["status"] == "passed"

    page = f"/alerts/{drifting.listed('refinements')[0]['alertId']}"
    assert "Start its canary" in owner.http.get(page).text
    assert "Version 2 is in its canary" in owner.http.post(f"{page}/publish/2", follow_redirects=True).text

    stop = f"/agents/{name}/rollout/stop"
    assert owner.http.post(stop, data={"seen": replay_of(owner, name)["id"]}).status_code == 409
    stopped = owner.http.post(
        stop, data={"seen": owner.get(f"agents/{name}/rollout")["stages"][1]["id"]}, follow_redirects=True
    )
    assert "Skip the canary" in stopped.text

    owner.http.post(f"/agents/{name}/versions/2/skip", data={"stage": "canary", "reason": "It is urgent."})
    assert "Canary skipped" in owner.http.get(f"/agents/{name}/versions/2").text
    assert owner.statuses(name)[2] == "current"


def test_a_canary_whose_hours_run_out_holds_its_candidate(owner, name):
    owner.apply(agent(name, SAME), guard(name, paused=True), rollout(name, canary={"maxHours": 0.00001}))
    owner.apply(agent(name, EQUAL), options=())
    eventually(lambda: owner.statuses(name)[2] == "held")
    assert "hours ran out" in owner.cli("rollout", "status", name).out


def test_a_rollout_is_exported_needs_its_guard_and_is_deleted_by_an_admin(owner, operator, name):
    assert "Add one" in owner.apply(agent(name, SAME), rollout(name)).err
    owner.apply(agent(name, SAME), guard(name, paused=True), rollout(name, replay={}))

    exported = owner.folder / "exported.yaml"
    exported.write_text(owner.cli("get", "rollout", name, "-o", "yaml").out)
    assert "replay: {}" in exported.read_text()
    assert "unchanged" in operator.cli("apply", "-f", exported).out

    assert f"Rollout/{name}" in owner.cli("delete", "guard", name).err
    assert operator.cli("baseline", "reset", name).code == 3
    assert operator.cli("delete", "rollout", name).code == 3
    assert owner.cli("delete", "rollout", name).code == 0
    assert ("weakening", "warning") in owner.alerts(name)
