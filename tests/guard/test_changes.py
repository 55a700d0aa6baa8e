"""Switching a Guard on, and what the admins hear when it is paused or loosened."""

import pytest

from driftgate.guard import baselines
from driftgate.guard.store import load_guard
from driftgate.store import tables
from tests.documents import model
from tests.guard.driving import OPERATOR, OWNER, junk


@pytest.fixture
def staffed(watched):
    """The Guard's alerts go to an address of the operator's choice, and there is an admin who is not named."""
    admin = {"name": f"{watched.name}-admin", "role": "admin", "created_at": watched.tx.now}
    watched.tx.add(tables.members, [admin])
    return watched.healthy(alerts={"recipients": ["operator@example.com"]})


def told_to_admin(watched):
    return [alert for alert in watched.alerts("paused", "weakening") if f"{watched.name}-admin" in alert.recipients]


def test_the_admins_hear_once_that_an_operator_paused_a_healthy_guard(staffed):
    staffed.change(OPERATOR, paused=True)
    staffed.change(OPERATOR, paused=True, seed=2)
    staffed.change(OPERATOR, paused=False)

    assert [alert.title for alert in told_to_admin(staffed)] == [f"operator paused the Guard of {staffed.name}"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"sampleRate": 0.01}, "lowered sampleRate from 0.2 to 0.01"),
        ({"dailyBudget": 1}, "lowered dailyBudget"),
        ({"drift": {"warningDrop": 30, "criticalDrop": 50}}, "raised warningDrop from 10 to 30, raised criticalDrop"),
        ({"criteria": [{"name": "politeness"}]}, "discards the baseline"),
        ({"judge": {"model": model("lenient")}}, "discards the baseline"),
        ({"alerts": {"recipients": ["nobody@example.com"]}}, "now go to nobody@example.com"),
    ],
)
def test_the_admins_hear_of_each_other_way_to_silence_a_guard(staffed, change, words):
    staffed.change(OPERATOR, **change)
    (alert,) = told_to_admin(staffed)
    assert words in alert.text


@pytest.mark.parametrize("replace", [baselines.reset, baselines.recompute])
def test_the_admins_hear_that_an_operator_replaced_a_healthy_baseline(staffed, replace):
    replace(staffed.tx, OPERATOR, staffed.name)
    assert len(told_to_admin(staffed)) == 1


def test_a_stricter_guard_or_an_admins_own_change_is_no_news(staffed):
    staffed.change(OWNER, dailyBudget=50)
    staffed.change(OPERATOR, dailyBudget=60, drift={"warningDrop": 5})
    assert told_to_admin(staffed) == []


def test_during_drift_an_admins_loosening_is_told_and_a_new_recipient_is_not(staffed):
    staffed.send(60, 30)
    staffed.change(alerts={"recipients": ["operator@example.com", "oncall@example.com"]})
    assert told_to_admin(staffed) == []

    staffed.change(dailyBudget=1)
    assert "while it was drifting" in told_to_admin(staffed)[0].title


def test_a_guard_that_is_switched_on_for_the_first_time_starts_from_the_traffic_so_far(watched):
    watched.start(paused=True).send(50)
    watched.change(paused=False)
    watched.work()
    assert (watched.state, watched.quality.not_scored.paused) == ("healthy", 0)


def test_what_came_during_a_later_pause_is_not_scored(watched):
    watched.healthy().change(paused=True)
    watched.send(50)
    calls = watched.calls
    watched.change(paused=False)
    watched.work()
    assert (watched.calls, watched.quality.not_scored.paused) == (calls, 50)


def test_a_guard_whose_first_judge_never_worked_gives_the_next_one_the_traffic_so_far(watched):
    working, watched.judge = watched.judge, junk
    watched.start().send(100)
    watched.judge = working
    watched.change(judge={"model": model("corrected")})
    watched.work()
    assert watched.state == "healthy"


def test_a_price_for_the_same_judge_keeps_the_baseline(watched):
    watched.healthy()
    judge = load_guard(watched.tx, watched.name).judge

    watched.change(judge={"model": judge.plain() | {"price": {"input": 1, "output": 2}}})

    guard = load_guard(watched.tx, watched.name)
    assert (guard.has_baseline, guard.judge.price.output) == (True, 2)
