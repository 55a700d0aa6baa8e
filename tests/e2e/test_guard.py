import random
import threading
from datetime import UTC, datetime, timedelta

from tests.documents import agent, guard, rates_as_told, tool, uses_tool
from tests.e2e.harness import User
from tests.stand_ins import eventually


def worth(name, count, mean, sd=4, **fields):
    rng = random.Random(count)
    scores = (min(100, round(rng.gauss(mean, sd))) for _ in range(count))
    return [{"agent": name, "input": "q", "output": f"worth {score}"} | fields for score in scores]


def caught_up(user, name):
    return eventually(lambda: (quality := user.get(f"agents/{name}/quality"))["backlog"] == 0 and quality)


def test_good_traffic_gives_a_baseline_and_a_fall_gives_one_critical_alert(owner, name):
    owner.apply(agent(name), guard(name))
    owner.send(*worth(name, 200, 85))
    quality = caught_up(owner, name)
    assert quality["state"] == "healthy"
    assert 82 < quality["baseline"]["mean"] < 88
    assert owner.alerts(name) == [("baseline", "info")]

    owner.send(*worth(name, 250, 40))
    assert caught_up(owner, name)["state"] == "drifting"
    assert owner.alerts(name).count(("drop", "critical")) == 1


def test_recovery_is_announced_once(owner, name):
    owner.apply(agent(name), guard(name, baselineSize=5, drift={"detector": "window", "window": 5}))
    owner.send(*worth(name, 25, 90, 0), *worth(name, 50, 50, 0), *worth(name, 100, 90, 0))
    assert caught_up(owner, name)["state"] == "healthy"
    assert owner.alerts(name) == [("baseline", "info"), ("drop", "critical"), ("recovery", "info")]


def test_the_daily_cap_holds_by_the_servers_clock_whatever_times_are_sent(owner, name, stand_in):
    owner.apply(agent(name), guard(name, dailyBudget=7))
    for days in range(-5, 5):
        owner.send(*worth(name, 50, 85, time=(datetime.now(UTC) + timedelta(days)).isoformat()))
    assert caught_up(owner, name)["scoreCount"] == len(stand_in.received[f"{name}-judge"]) == 7


def test_the_code_weighs_the_criteria(owner, name, stand_in):
    stand_in.on(f"{name}-judge", {"reason": "r", "total": 3, "scores": {"Tone": 100, "facts": 60}})
    owner.apply(agent(name), guard(name, criteria=[{"name": "tone", "weight": 1}, {"name": "facts", "weight": 3}]))
    owner.send(*worth(name, 5, 0))
    caught_up(owner, name)
    assert [score["score"] for score in owner.items(f"agents/{name}/scores")] == [70]


def test_the_judge_sees_instructions_earlier_turns_tool_results_and_context(owner, name, stand_in):
    judged = stand_in.on(f"{name}-judge", rates_as_told)
    stand_in.on(f"{name}-tool", "worth 80")
    owner.apply(tool(name, stand_in.url), agent(name, "Serve {{who}}.", **uses_tool(name)), guard(name))
    id = None
    for _ in range(10):
        id = owner.chat(name, "lookup", id, extra_body={"variables": {"who": "gold members"}}).conversation
    owner.send(*worth(name, 5, 80, context=["passage one"], toolCalls=[{"name": "search", "output": "a hit"}]))
    caught_up(owner, name)
    texts = [request.last for request in judged]
    assert any("Serve gold members." in text and "<earlier-user" in text and "lookup: worth" in text for text in texts)
    assert any("passage one" in text and "search: a hit" in text for text in texts)


def test_an_unreadable_judge_gives_errors_and_no_scores(owner, name, stand_in):
    stand_in.on(f"{name}-judge", "Looks fine to me!")
    owner.apply(agent(name), guard(name))
    owner.send(*worth(name, 25, 85))
    quality = caught_up(owner, name)
    assert (quality["state"], quality["scoreCount"], quality["errorCount"]) == ("blind", 0, 5)
    assert {(s["score"], s["reply"]) for s in owner.items(f"agents/{name}/scores")} == {(None, "Looks fine to me!")}


def test_a_hung_judge_holds_up_no_execution(owner, name, stand_in):
    release = threading.Event()
    judged = stand_in.on(f"{name}-judge", lambda request: release.wait(60) and rates_as_told(request))
    owner.apply(agent(name, "worth 90"), guard(name))
    owner.send(*worth(name, 50, 85))
    eventually(lambda: judged)
    assert owner.chat(name, "hello").version == 1
    assert owner.get(f"agents/{name}/quality")["scoreCount"] == 0
    release.set()
    assert caught_up(owner, name)["scoreCount"] == 10


def test_errors_and_older_versions_are_not_scored(owner, name):
    owner.apply(agent(name, "first"))
    owner.apply(agent(name, "second"), guard(name))
    owner.send(*worth(name, 50, 10, version=1), *worth(name, 50, 10, error="timeout"))
    assert caught_up(owner, name)["scoreCount"] == 0


def test_a_new_guard_starts_from_recent_traffic_and_new_criteria_start_afresh(owner, name):
    owner.send(*worth(name, 300, 85))
    owner.apply(guard(name))
    assert caught_up(owner, name)["state"] == "healthy"
    owner.apply(guard(name, dailyBudget=50))
    assert caught_up(owner, name)["state"] == "healthy"
    assert "afresh" in owner.apply(guard(name, criteria=[{"name": "clarity"}])).out
    assert caught_up(owner, name)["baseline"] is None


def test_scoring_resumes_after_a_kill_and_scores_nothing_twice(new_server, name, stand_in, tmp_path):
    release = threading.Event()
    judged = stand_in.on(f"{name}-judge", lambda request: release.wait(60) and rates_as_told(request))
    with new_server() as server:
        owner = User(server, tmp_path)
        owner.apply(agent(name), guard(name))
        owner.send(*worth(name, 100, 85))
        eventually(lambda: judged)
        server.crash_and_restart()
        release.set()
        quality = caught_up(owner, name)
        assert (quality["scoreCount"], quality["spentToday"], quality["state"]) == (20, 20, "healthy")
