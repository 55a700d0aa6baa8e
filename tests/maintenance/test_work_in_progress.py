"""Today's code takes up the work of a released server that was killed. released/make_0007_in_progress.py tells how."""

import json
import math
from contextlib import closing
from dataclasses import dataclass

import pytest
import standardwebhooks

from driftgate.config import Config
from driftgate.guard.store import load_guard
from driftgate.store.database import Store
from tests.documents import scripted_agent, scripted_judge
from tests.e2e.harness import Server, User
from tests.e2e.test_guard import caught_up, worth
from tests.maintenance.dumps import IN_PROGRESS, contents, install
from tests.stand_ins import StandIn, eventually


@dataclass
class Upgraded:
    """`before` holds the rows that the release left, and `guard` its Guard as today's code loads it."""

    owner: User
    received: dict
    before: dict
    guard: object


@pytest.fixture(scope="module")
def upgraded(new_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    home, url = folder / "home", new_database()
    install(IN_PROGRESS, home, url)
    before = contents(home, url)
    with closing(Store(Config(home=home, database_url=url))) as store, store.reading() as tx:
        guard = load_guard(tx, "watched")

    with StandIn() as stand_in:
        for name in ("till", "talker", "measured"):
            stand_in.on(name, scripted_agent)
        stand_in.on("watched-judge", scripted_judge)
        stand_in.on("tool", {"refund": "R-1"})
        stand_in.on("hook", "ok")

        settings = {
            "DRIFTGATE_DATABASE_URL": url,
            "DRIFTGATE_SECRET_TILL": f"{stand_in.url}/tool",
            "DRIFTGATE_SECRET_HOOK": f"{stand_in.url}/hook",
        }
        with Server(home, stand_in.environment() | settings) as server:
            yield Upgraded(User(server, folder), stand_in.received, before, guard)


def test_the_detector_keeps_its_evidence(upgraded):
    """Likelihood ratios are no longer stored, since they are worked out again from the scores and their weights."""
    (row,) = upgraded.before["guards"]
    watch = json.loads(row["watch"])
    old, whole = watch["evidence"], upgraded.guard.watch.whole
    odds = whole.evidence.odds

    scores = [(each["score"]["total"], sum(each["stakes"].values())) for each in old["recent"]]
    assert [(each.total, each.weight) for each in whole.evidence.recent] == scores
    assert whole.evidence.open == old["waiting"] > 0

    assert odds["ranks"] + odds["points"] == sum(old["odds"]["by_kind"].values()) > 0
    assert {test: math.log(odds[test]) for test in old["levels"]} == pytest.approx(old["levels"])
    assert whole.evidence.hint == watch["doubt"]["odds"] > 0
    assert (whole.drift.mean, whole.drift.usual) == (watch["drift"]["mean"], watch["drift"]["usual"])


def test_the_drift_goes_on_without_a_second_alert_and_then_recovers(upgraded):
    owner = upgraded.owner
    quality = caught_up(owner, "watched")
    assert quality["drifting"]
    assert quality["scoreCount"] == len(upgraded.before["scores"])
    assert quality["baseline"]["mean"] == pytest.approx(84.95)

    owner.send(*worth("watched", 150, 88, sd=2, time=None))

    assert caught_up(owner, "watched")["state"] == "healthy"
    kinds = [kind for kind, _ in owner.alerts("watched")]
    assert (kinds.count("drop"), kinds.count("recovery")) == (1, 1)


def test_the_waiting_call_is_sent_once_when_it_is_approved(upgraded):
    owner, writes = upgraded.owner, upgraded.received["tool"]
    (approval,) = owner.items("approvals")
    assert (approval["status"], writes) == ("pending", [])

    assert owner.cli("approve", approval["id"]).code == 0
    eventually(lambda: owner.get(f"approvals/{approval['id']}")["status"] == "done")

    assert owner.cli("approve", approval["id"]).code == 3
    assert [(write.body, write.headers["idempotency-key"]) for write in writes] == [({"order": 7}, approval["id"])]


def test_the_run_finishes_without_doing_finished_cases_again(upgraded):
    eventually(lambda: upgraded.owner.statuses("measured") == {1: "current"})

    finished = [row["case"].replace("c", "q") for row in upgraded.before["results"]]
    asked = [request.last for request in upgraded.received["measured"]]
    assert len(finished) == 4
    assert sorted(finished + asked) == [f"q{number}" for number in range(10)]


def test_the_same_manifests_apply_as_unchanged(upgraded):
    eventually(lambda: upgraded.owner.statuses("measured") == {1: "current"})

    applied = upgraded.owner.cli("apply", "-f", IN_PROGRESS.with_suffix(".yaml"), "--json")

    assert [document["action"] for document in applied.json["documents"]] == ["unchanged"] * 7
    for agent in ("watched", "till", "talker", "measured"):
        assert upgraded.owner.statuses(agent) == {1: "current"}


@pytest.mark.parametrize(("words", "turns"), [("resent", 4), ("by id", 3)])
def test_a_conversation_goes_on_with_all_that_was_said(upgraded, words, turns):
    (last,) = (row for row in upgraded.before["executions"] if row["input"] == f"{words} {turns}")

    upgraded.owner.chat("talker", "And now?", last["conversation_id"])

    sent = [message["content"] for message in upgraded.received["talker"][-1].body["messages"]]
    said = [text for number in range(1, turns + 1) for text in (f"{words} {number}", "right, by Be good.")]
    assert sent == ["Be good.", *said, "And now?"]


def test_the_refinement_keeps_its_proposal(upgraded):
    (refinement,) = upgraded.owner.items("agents/watched/refinements")
    assert (refinement["analysis"], refinement["instructions"]) == ("The answers are vague.", "Help. Be specific.")


def test_the_undelivered_webhook_arrives_once_and_is_signed_with_the_same_key(upgraded):
    (waiting,) = (row for row in upgraded.before["deliveries"] if row["state"] == "waiting")
    (key,) = (json.loads(row["value"]) for row in upgraded.before["settings"] if row["name"] == "webhookSecret")

    def arrivals():
        return [request for request in upgraded.received["hook"] if request.headers["webhook-id"] == waiting["id"]]

    (request,) = eventually(arrivals)
    assert standardwebhooks.Webhook(key).verify(request.raw, request.headers)["type"] == "alert.drop"


def test_the_staged_spans_become_an_execution(upgraded):
    eventually(lambda: upgraded.owner.http.get("/api/v1/agents/traced").is_success)

    (execution,) = upgraded.owner.items("agents/traced/executions")
    assert (execution["input"], execution["output"]) == ("Is it staged?", "It was.")
    assert [call["name"] for call in execution["toolCalls"]] == ["lookup"]
