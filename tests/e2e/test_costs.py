import pytest

from tests.documents import agent, eval_of, guard, model
from tests.e2e.harness import User
from tests.e2e.test_guard import caught_up, worth
from tests.stand_ins import eventually


def costs(user, name):
    return {item["purpose"]: item for item in user.items("costs") if item["agent"] == name}


def test_each_call_is_recorded_by_purpose_with_its_price_or_as_unknown(owner, name, stand_in):
    stand_in.on("claude-haiku-4-5", "right, worth 90")
    owner.apply(agent(name, model=model("claude-haiku-4-5", "anthropic")), eval_of(name), guard(name))
    for _ in range(5):
        owner.chat(name, "hello")
    caught_up(owner, name)
    spent = costs(owner, name)
    assert {purpose: item["tokens"] for purpose, item in spent.items()} == {
        "eval": 1000,
        "production": 500,
        "guard": 100,
    }
    assert spent["eval"]["cost"] == pytest.approx(10 * (70 * 1 + 30 * 5) / 1e6)
    assert spent["guard"]["cost"] is None
    assert "unknown" in owner.cli("get", "costs").out


def test_the_limit_stops_runs_and_scoring_but_not_production(new_server, name, asked, tmp_path):
    with new_server() as server:
        owner = User(server, tmp_path)
        owner.apply(agent(name, "worth 80"), guard(name))
        owner.http.patch("/api/v1/settings", json={"dailyTokenLimit": 1000})
        owner.send({"agent": "elsewhere", "input": "i", "output": "o", "usage": {"prompt_tokens": 50_000}})
        assert costs(owner, "elsewhere")["production"]["tokens"] == 50_000

        # Half of the cases would be enough to pass, but a run that was stopped has no verdict.
        stopped = owner.apply(agent(name, "second"), eval_of(name, 16, concurrency=1, passThreshold=0.5))
        assert (stopped.code, len(asked)) == (1, 10)
        assert "daily token limit" in stopped.out
        assert (owner.items("runs")[0]["status"], owner.statuses(name)[2]) == ("error", "candidate")
        assert ("tokenLimit", "critical") in [(alert["kind"], alert["severity"]) for alert in owner.items("alerts")]

        assert owner.chat(name, "hello").version == 1
        owner.send(*worth(name, 9, 80))
        paused = owner.get(f"agents/{name}/quality")
        assert (paused["state"], "token limit" in paused["detail"]) == ("blind", True)

        owner.cli("settings", "--daily-token-limit", 100_000)
        eventually(lambda: owner.get(f"agents/{name}/quality")["scoreCount"] == 2)
        assert owner.cli("eval", "run", name, "--wait").code == 0
        assert [request.last for request in asked[11:]] == [f"q{n}" for n in range(10, 16)]
        assert owner.statuses(name)[2] == "current"
