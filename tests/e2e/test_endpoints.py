"""External Agents that are gated through their application."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.documents import document, eval_of, guard, model
from tests.e2e.harness import run_cli
from tests.e2e.shop import FIXED, Shop
from tests.e2e.test_guard import caught_up, worth
from tests.stand_ins import Raw

EXAMPLE = Path(__file__).parents[2] / "examples" / "endpoint"


@pytest.fixture
def external(name, stand_in):
    def external(**spec):
        endpoint = {"url": f"{stand_in.url}/{name}-app/play"} | spec.pop("endpoint", {})
        return document("Agent", name, external=True, endpoint=endpoint, **spec)

    return external


@contextmanager
def running(source, port, revision, folder):
    (folder / "app.py").write_text(source)
    with subprocess.Popen([sys.executable, folder / "app.py", str(port), revision], stdout=subprocess.PIPE) as app:
        try:
            yield int(app.stdout.readline().split()[-1])
        finally:
            app.terminate()


def test_a_change_to_the_code_alone_is_blocked_when_it_fails_its_eval(owner, operator, tmp_path):
    def apply(user, revision):
        return user.cli("apply", "-f", manifests, "--revision", revision, "--wait")

    source, manifests = (EXAMPLE / "app.py").read_text(), tmp_path / "agent.yaml"
    with running(source, 0, "good", tmp_path) as port:
        manifests.write_text((EXAMPLE / "agent.yaml").read_text().replace(":9000", f":{port}"))
        assert run_cli("test", "-f", manifests).code == 0
        assert apply(operator, "good").code == 3  # Where an endpoint points is for an admin to say.
        assert apply(owner, "good").code == 0
        not_deployed = apply(operator, "bad")
        assert (not_deployed.code, "runs the revision good, not bad" in not_deployed.out) == (1, True)
    with running(source.replace("30 days", "3 days"), port, "bad", tmp_path):
        blocked = apply(operator, "bad")
    assert (blocked.code, "1 of 2" in blocked.out) == (1, True)
    assert owner.statuses("help-desk") == {1: "current", 2: "candidate"}
    assert owner.get("agents/help-desk/current")["revision"] == "good"


def test_the_endpoint_gets_the_candidate_the_turns_and_the_mocks_and_its_tokens_are_not_limited(
    owner, name, stand_in, external
):
    reply = {"output": {"said": "right"}, "usage": {"prompt_tokens": 7, "completion_tokens": 3}}
    played = stand_in.on(f"{name}-app", reply)
    spec = external(
        instructions="Help {{who}}.", model=model("theirs"), endpoint={"headers": {"X-Key": "{{secret.SHOP}}"}}
    )
    case = {"input": ["one", "two"], "variables": {"who": "c-17"}, "checks": [{"contains": "right"}]}
    case["mocks"] = {"tools": [{"function": "own", "output": 1}]}
    shared = {"tools": [{"function": "shared", "error": "down"}]}
    assert owner.apply(spec, eval_of(name, [case], mocks=shared), options=("--wait", "--revision", "r1")).code == 0
    request = played[-1].body
    assert [message["content"] for message in request["messages"]] == ["Help c-17.", "one", '{"said": "right"}', "two"]
    assert (request["input"], request["variables"], played[-1].headers["x-key"]) == (
        "two",
        {"who": "c-17"},
        "the-shops-secret",
    )
    assert (request["candidate"]["revision"], request["candidate"]["model"]["name"]) == ("r1", "theirs")
    assert [mock["function"] for mock in request["mocks"]["tools"]] == ["own", "shared"]
    (cost,) = (each for each in owner.items("costs") if each["agent"] == name)
    assert (cost["purpose"], cost["tokens"], cost["reportedTokens"], cost["cost"]) == ("eval", 20, 20, None)
    assert owner.get(f"agents/{name}")["executionCount"] == 0


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Raw("right", 500), "errored"),
        (Raw({"output": "right"}, 404), "errored"),
        (Raw("right"), "errored"),
        (Raw(["right"]), "errored"),
        (Raw({"answer": "right"}), "errored"),
        (Raw(status=None), "errored"),
        (Raw({"output": "right", "error": "It broke."}), "failed"),
    ],
)
def test_a_reply_that_is_not_an_answer_is_never_a_pass_and_is_not_asked_for_again(
    owner, name, stand_in, external, reply, outcome
):
    played = stand_in.on(f"{name}-app", reply)
    ran = owner.apply(external(), eval_of(name, 1), options=("--wait", "--json"))
    assert (ran.code, ran.json["agents"][0]["runs"][0]["cases"][0]["outcome"], len(played)) == (1, outcome, 1)


def test_a_new_revision_keeps_a_published_fix_and_an_apply_with_none_keeps_the_revision(
    owner, name, stand_in, external
):
    shop = Shop(owner, name, stand_in)
    stand_in.on(f"{name}-app", lambda request: {"output": f"right, worth {90 if FIXED in str(request.body) else 50}"})
    settings = {"model": model(f"{name}-refiner"), "autoPublish": True}
    files = (
        external(instructions="Help.", endpoint={"sideEffectFree": True}),
        eval_of(name),
        guard(name, baselineSize=5, remediation=settings),
    )
    owner.apply(*files, options=("--wait", "--revision", "r1"))
    shop.drift()
    shop.reaches(2, "current")
    assert owner.apply(*files, options=("--wait", "--revision", "r2")).code == 0
    assert owner.apply(*files).code == 0
    current = owner.get(f"agents/{name}/current")
    assert (current["version"], current["revision"], current["instructions"]) == (3, "r2", f"Help. {FIXED}")


def test_drift_calls_no_endpoint_that_was_not_declared_free_of_side_effects(owner, name, stand_in, external):
    shop, played = Shop(owner, name, stand_in), stand_in.on(f"{name}-app", {"output": "worth 50"})
    owner.apply(
        external(instructions="Help."), guard(name, baselineSize=5, remediation={"model": model(f"{name}-refiner")})
    )
    shop.drift()
    assert "sideEffectFree" in shop.outcome()
    assert played == []


def test_a_label_that_takes_over_is_held_to_the_last_baseline_and_an_old_one_gets_its_own_back(owner, name):
    def send(count, mean, label):
        owner.send(*worth(name, count, mean, version=label))
        return caught_up(owner, name)

    owner.apply(document("Agent", name, external=True), guard(name, baselineSize=10))
    send(70, 70, "blue")
    assert send(150, 92, "green")["baseline"]["mean"] > 85
    assert [each["label"] for each in owner.items(f"agents/{name}/baselines")] == ["green", "blue"]
    assert send(10, 10, "blue")["notScored"]["olderVersion"] == 10
    assert send(30, 70, "blue")["baseline"]["mean"] < 75
    assert send(150, 30, "red")["state"] == "drifting"
    assert "version red came in" in owner.items("alerts", agent=name)[0]["text"]
    assert owner.statuses(name) == {1: "current"}


def test_a_bad_label_that_is_found_before_it_takes_over_is_named_in_one_alert(owner, name):
    owner.apply(document("Agent", name, external=True), guard(name, baselineSize=5))
    owner.send(*worth(name, 200, 90, 1, version="blue"))
    owner.send(*worth(name, 23, 20, 1, version="red"))
    assert caught_up(owner, name)["state"] == "drifting"
    owner.send(*worth(name, 100, 20, 1, version="red"))
    caught_up(owner, name)
    [alert] = [each for each in owner.items("alerts", agent=name) if each["kind"] == "drop"]
    assert "version red came in" in alert["text"]
