"""A Guard's checks run on every execution, and alert on a required one's failure or on a clear rise."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from driftgate.apply.deleting import delete
from driftgate.errors import BadInput
from driftgate.guard.checks.rise import Outcome, find_rise
from driftgate.guard.checks.running import CheckRunner
from driftgate.manifests.documents import Kind, parse_documents
from driftgate.traffic import executions
from tests.documents import guard
from tests.guard.driving import OPERATOR, OWNER, Watched

NO_EXCUSES = {"notRegex": "(?i)as an ai", "required": True}
SIGNED = {"contains": "Regards"}


class Checked:
    """An Agent whose Guard has checks. They run outside any transaction, so each step here commits."""

    def __init__(self, store, name):
        self.store, self.name, self.runner = store, name, CheckRunner(store)

    def do(self, step):
        with self.store.writing() as tx:
            return step(Watched(tx, self.name, settings={}))

    def start(self, *checks, **settings):
        self.do(lambda watched: watched.start(checks=list(checks), **settings))

    def send(self, count, output, **fields):
        self.do(lambda watched: watched.receive(count, output=output, **fields))
        self.run()

    def run(self):
        while self.runner.step():
            pass

    @property
    def alerts(self):
        return self.do(lambda watched: watched.alerts("check"))

    @property
    def statuses(self):
        return self.do(lambda watched: watched.quality.checks)


@pytest.fixture
def checked(store, provider_keys, name):
    checked = Checked(store, name)
    yield checked
    checked.do(lambda watched: delete(watched.tx, OWNER, Kind.GUARD, name))


def test_a_required_check_alerts_at_its_first_failure_and_then_after_the_cooldown(checked, monkeypatch):
    checked.start(NO_EXCUSES)
    checked.send(3, "Here you are.")
    checked.send(1, "As an AI, I keep the secret 4711.", id="first")
    checked.send(2, "as an ai")

    [alert] = checked.alerts
    assert (alert.severity, alert.facts.problem, alert.facts.executions) == ("critical", "failed", ["first"])
    assert "4711" not in alert.model_dump_json()
    assert [(each.checked, each.failed) for each in checked.statuses] == [(6, 3)]

    monkeypatch.setattr(checked.store, "clock", lambda: datetime.now(UTC) + timedelta(hours=7))
    checked.send(1, "As an AI")
    assert len(checked.alerts) == 2


def test_staging_history_and_what_came_before_the_check_raise_nothing(checked):
    checked.start()
    checked.send(2, "As an AI")
    checked.start(NO_EXCUSES)
    checked.send(60, "As an AI", environment="staging")
    checked.send(3, "As an AI", time="2025-01-01T00:00:00Z")

    assert checked.alerts == []
    assert [(each.failed, each.backlog) for each in checked.statuses] == [(5, 0)]


def test_another_check_alerts_only_when_its_failures_clearly_rise(checked):
    checked.start(SIGNED)
    for _ in range(5):
        checked.send(38, "Regards")
        checked.send(2, "Bye")
    checked.send(40, None, error="The provider is down.")
    checked.send(40, "Bye", user="stuck")
    assert checked.alerts == []

    checked.send(30, "Bye")
    [alert] = checked.alerts
    assert (alert.facts.problem, alert.facts.check) == ("rise", "contains: Regards")


def test_a_slow_pattern_holds_up_no_other_check_and_is_reported(checked):
    checked.start({"notRegex": "(a|aa)+$", "required": True}, NO_EXCUSES)
    checked.do(lambda watched: watched.receive(150, output="a" * 80 + "!"))
    checked.send(1, "As an AI")

    slow, sound = checked.statuses
    assert (slow.undecided, slow.backlog) == (1, 150)
    assert (sound.checked, sound.failed) == (151, 1)
    assert sorted(alert.facts.problem for alert in checked.alerts) == ["failed", "undecided"]


def test_checks_read_calls_amounts_and_python(checked):
    checked.start(
        {"notCalls": "refund"}, {"maxTokens": 10}, {"python": "len(output) < 3"}, {"notContains": "\\{{name}}"}
    )
    usage = {"inputTokens": 8, "outputTokens": 8}
    checked.send(1, "Dear {{name}}", toolCalls=[{"name": "refund"}], usage=usage)
    checked.send(1, "ok")

    assert [(each.failed, each.undecided) for each in checked.statuses] == [(1, 0), (1, 1), (1, 0), (1, 0)]


def test_a_failure_goes_with_its_execution(checked):
    checked.start(SIGNED)
    checked.send(1, "Bye", id="erased")
    assert checked.statuses[0].latest_failures == ["erased"]

    checked.do(lambda watched: executions.withdraw(watched.tx, checked.name, ["erased"]))
    assert checked.statuses[0].latest_failures == []


def test_an_operator_may_set_checks_and_the_admins_hear_when_one_is_loosened(watched):
    watched.start()
    watched.change(OPERATOR, checks=[NO_EXCUSES, SIGNED, {"calls": {"function": "find", "times": 1}}])
    assert watched.alerts("weakening") == []

    watched.change(OPERATOR, checks=[NO_EXCUSES | {"required": False}])
    [alert] = watched.alerts("weakening")
    assert "stopped requiring the check notRegex" in alert.text
    assert "removed the check contains: Regards" in alert.text


@pytest.mark.parametrize(
    ("check", "reason"),
    [
        ({"similar": "Hello"}, "call no model"),
        ({"maxCost": 1}, "no price"),
        ({"contains": "a", "turn": 2}, "each turn by itself"),
        ({"notContains": "{{email}}"}, "fills in no variable"),
    ],
)
def test_a_check_that_a_guard_could_not_run_is_refused(check, reason):
    with pytest.raises(BadInput, match=reason):
        parse_documents([guard("support", checks=[check])])


@pytest.mark.parametrize("share", [0.02, 0.3])
def test_a_steady_share_of_failing_conversations_is_no_rise(share):
    rng = random.Random(share)
    outcomes = []
    for conversation in range(400):
        outcomes[:0] = [Outcome(rng.random() < share, 0, None, str(conversation))] * rng.randint(1, 8)
        if outcomes[0].failed:
            assert find_rise(outcomes[:1300], [], len(outcomes)) is None


def test_an_id_that_most_traffic_shares_does_not_hide_a_rise():
    failing, passing = Outcome(True, 0, "service"), Outcome(False, 0, "service")

    assert find_rise([failing] * 10 + [passing] * 200, [], 210).failed == 10
