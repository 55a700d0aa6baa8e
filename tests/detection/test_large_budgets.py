"""A large budget is spent in rounds, and has no more prior weight than a small one."""

import random

import pytest
from pydantic import TypeAdapter

from driftgate.detection.backtest import BacktestRow, run_backtest, start_watch
from driftgate.detection.prior import WEIGHT_A_DAY
from driftgate.detection.recheck import pay_for_recheck
from driftgate.detection.sampling.pacing import DAY
from driftgate.detection.watch import Watch
from tests.detection.streams import guard, score, seen

LARGE = guard(sampleRate=1, dailyBudget=100_000)
STORED = TypeAdapter(Watch)


def busy_minutes():
    """An execution a second, in conversations and topics. One topic falls half way."""
    rng, rows = random.Random(1), []
    for second in range(900):
        topic = rng.choice("abc")
        total = rng.gauss(40 if topic == "a" and second > 500 else 80, 6)
        rows.append(BacktestRow(second, total, conversation=str(second * 3 // 4), tags={"topic": topic}))
    return rows


def test_rounds_that_are_scored_in_any_order_across_restarts_give_what_a_backtest_gives():
    rows, rng = busy_minutes(), random.Random(2)
    watch, events, sizes = start_watch("support", 0), [], []

    for number, row in enumerate(rows):
        picks = watch.observe(seen(number, row), LARGE)
        sizes.append(len(picks))
        while picks:
            for event in watch.add_score(score(picks.pop(rng.randrange(len(picks))), rows), LARGE):
                events.append(event)
                pay_for_recheck(watch.sampler, event, LARGE)
            if rng.random() < 0.05:
                watch = STORED.validate_json(STORED.dump_json(watch))
            picks += watch.follow_up(LARGE)

    expected = run_backtest("support", rows, LARGE, 0)
    assert max(sizes) > 16
    assert [alert.slice for alert in expected.alerts] == [("topic", "a")]
    assert events == [event for _, event in expected.events]
    assert watch == expected.watch


def test_a_round_is_taken_in_when_its_last_pick_is_given_up():
    rows, watch = busy_minutes(), start_watch("support", 0)
    for number, row in enumerate(rows):
        first, *others = watch.observe(seen(number, row), LARGE) or [None]
        for pick in others:
            watch.add_score(score(pick, rows), LARGE)
        if others:
            break
        if first is not None:
            watch.add_score(score(first, rows), LARGE)
    assert list(watch.awaited) == [first]
    assert not watch.whole.evidence.recent or watch.whole.evidence.recent[-1].number not in others

    watch.skip(first, LARGE)

    assert not watch.picks
    assert watch.whole.evidence.recent[-1].number == others[-1]


@pytest.mark.parametrize("per_day", [20, 200, 2000])
def test_a_day_has_the_same_weight_at_any_budget(per_day):
    spec = guard(sampleRate=1, dailyBudget=per_day)
    sampler = start_watch("support", 0).sampler

    weights = [sampler.earn(n * DAY / per_day, spec) * sampler.tick_weight for n in range(3 * per_day)]

    assert 0.8 * WEIGHT_A_DAY < sum(weights[-per_day:]) < 1.01 * WEIGHT_A_DAY
