"""A conversation or an end user is one piece of evidence."""

from itertools import pairwise

import pytest

from driftgate.detection.backtest import BacktestRow
from driftgate.detection.sampling.pacing import DAY, HOUR
from driftgate.detection.slice_status import SharedIds
from tests.detection.streams import Agent, guard, normal

GOOD = normal(80, 8)


def healthy(**settings):
    agent = Agent(guard(**settings))
    agent.run(3, GOOD, output_chars=2000)
    return agent


def bad_turns(agent, ids, count=60, gap=30):
    """Sends short, bad answers with thumbs down. Returns which of them were scored."""
    first = len(agent.rows)
    agent.send(BacktestRow(agent.now + gap * n, 5, 40, negative_feedback=1, **ids(n)) for n in range(count))
    return [number - first for _, number in agent.picks if number >= first]


@pytest.mark.parametrize(
    "ids",
    [lambda n: {"conversation": "stuck"}, lambda n: {"user": "stuck", "conversation": str(n)}],
    ids=["one conversation", "one user"],
)
def test_one_stuck_person_is_scored_once_and_moves_no_free_signal(ids):
    agent = healthy(sampleRate=0.2)
    agent.watch.whole.evidence.weight = 1000  # It wants every score that it can get.
    agent.watch.may_want_score = True

    assert len(bad_turns(agent, ids)) == 1
    assert not agent.alerts
    assert not agent.watch.signals.shifts_since(0)


def test_as_many_bad_answers_to_different_people_alert():
    agent = healthy()

    bad_turns(agent, lambda n: {"user": str(n), "conversation": str(n)})

    assert agent.alerts


def test_a_long_conversation_counts_again_after_an_hour():
    agent = healthy(detector="window", sampleRate=1, dailyBudget=100)

    scored = bad_turns(agent, lambda n: {"conversation": "long"}, count=24, gap=HOUR / 6)

    assert min(later - earlier for earlier, later in pairwise(scored)) == 6
    assert len(scored) >= 3


def test_late_turns_are_scored_too():
    agent = Agent()

    agent.send(BacktestRow(n * DAY / 400, GOOD(agent.rng), conversation=str(n // 10)) for n in range(2000))

    assert {number % 10 for _, number in agent.picks} == set(range(10))


@pytest.mark.parametrize("kind", ["user", "conversation"])
def test_an_id_on_all_traffic_groups_nothing_until_it_is_no_longer_most_of_it(kind):
    agent = Agent()
    agent.run(3, GOOD, **{kind: "backend"})
    assert agent.watch.shared_ids == SharedIds(user=kind == "user", conversation=kind == "conversation")

    assert len(bad_turns(agent, lambda n: {kind: "backend"})) > 2
    assert agent.alerts

    agent.run(2, GOOD)
    assert agent.watch.shared_ids == SharedIds(user=False, conversation=False)


def test_one_person_on_a_quiet_day_is_not_taken_for_a_service():
    agent = Agent(guard(sampleRate=1))
    agent.run(5, GOOD, per_day=30)

    assert len(bad_turns(agent, lambda n: {"user": "stuck"})) <= 1
    assert not agent.watch.shared_ids.user
