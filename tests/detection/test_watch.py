import random
from collections import Counter, deque
from dataclasses import astuple

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from driftgate.detection.backtest import BacktestRow, run_backtest, start_watch
from driftgate.detection.events import Event
from driftgate.detection.models import ExecutionSignals
from driftgate.detection.recheck import pay_for_recheck
from driftgate.detection.sampling.pacing import DAY
from driftgate.detection.watch import Watch
from driftgate.manifests.guards import GuardSpec
from tests.detection.streams import Agent, guard, normal, score, seen

STORED = TypeAdapter(Watch)
repeatable = settings(max_examples=25, deadline=None, derandomize=True, database=None)

specs = st.builds(
    guard,
    st.sampled_from(["sequential", "window"]),
    sampleRate=st.sampled_from([0.2, 0.13]),
    dailyBudget=st.sampled_from([100, 20, 1]),
    baselineSize=st.sampled_from([5, 20]),
    drift=st.fixed_dictionaries({"window": st.sampled_from([5, 30, 200]), "warningDrop": st.sampled_from([5, 15])}),
)


def eventful(seed: int, start: float = 0) -> list[BacktestRow]:
    """Traffic whose level, spread, pace, version and criteria all change now and then."""
    rng, rows, time = random.Random(seed), [], start
    for _ in range(4):
        scores = normal(rng.choice([100, 80, 40]), rng.choice([0, 5, 30]))
        gap, version, chars = rng.choice([0, 200, 2000]), rng.choice([1, 1, 2, 3]), rng.choice([None, 0, 900])
        names = rng.sample(["accuracy", "clarity"], rng.randrange(3))
        for _ in range(rng.randrange(30, 200)):
            time += gap * rng.random()
            total = scores(rng) if rng.random() > 0.05 else None
            criteria = {name: scores(rng) for name in names}
            rows.append(BacktestRow(time, total, chars, total is None, int(rng.random() < 0.05), version, criteria))
    return rows


def live(rows: list[BacktestRow], spec: GuardSpec, seed: int) -> tuple[list[int], list[Event], Watch]:
    """Runs ahead of the judge as far as it may, and restarts from JSON now and then."""
    watch, rng = start_watch("support", seed), random.Random(seed)
    unseen, waiting = deque(seen(number, row) for number, row in enumerate(rows)), deque[int]()
    picks: list[int] = []
    events: list[Event] = []
    while unseen or waiting:
        if rng.random() < (0.3 if waiting else 0.03):
            watch = STORED.validate_json(STORED.dump_json(watch))
        if unseen and watch.can_observe(unseen[0], spec):
            waiting += watch.observe(unseen.popleft(), spec)
        else:
            picks.append(waiting.popleft())
            for event in watch.add_score(score(picks[-1], rows), spec):
                events.append(event)
                pay_for_recheck(watch.sampler, event, spec)
            waiting += watch.follow_up(spec)
    return picks, events, watch


@repeatable
@given(specs, st.integers(0, 10_000))
def test_running_ahead_across_restarts_gives_what_a_backtest_gives(spec: GuardSpec, seed: int) -> None:
    rows = eventful(seed)
    strict = run_backtest("support", rows, spec, seed)
    picks, events, watch = live(rows, spec, seed)
    assert picks == [judged.row for judged in strict.judged]
    assert events == [event for _, event in strict.events]
    assert watch == strict.watch


def test_a_watch_runs_ahead_while_its_first_baseline_is_collected() -> None:
    spec, watch, number = guard(), start_watch("support", 0), 0
    while watch.can_observe(execution := seen(number, BacktestRow(0, 80)), spec):
        watch.observe(execution, spec)
        number += 1
    assert len(watch.awaited) == spec.baseline_size


@repeatable
@given(specs, st.integers(0, 10_000))
def test_spending_is_bounded_and_every_execution_is_accounted_for(spec: GuardSpec, seed: int) -> None:
    rows = eventful(seed)
    result = run_backtest("support", rows, spec, seed)
    assert len({judged.row for judged in result.judged}) == len(result.judged) <= len(rows) * spec.sample_rate
    assert all(count <= spec.daily_budget for count in Counter(j.time // DAY for j in result.judged).values())
    assert all(rows[judged.row].time <= judged.time for judged in result.judged)
    counts = astuple(result.watch.sampler.skipped)
    assert min(counts) >= 0
    assert sum(counts) + len(result.judged) == len(rows)


@repeatable
@given(specs, st.integers(0, 10_000))
def test_scores_that_were_not_paid_for_play_no_part(spec: GuardSpec, seed: int) -> None:
    rows = eventful(seed)
    result = run_backtest("support", rows, spec, seed)
    paid = {judged.row for judged in result.judged}
    blinded = [row if n in paid or row.score is None else row._replace(score=1) for n, row in enumerate(rows)]
    assert run_backtest("support", blinded, spec, seed) == result


@repeatable
@given(st.lists(specs, min_size=2, max_size=5), st.integers(0, 10_000))
def test_settings_may_change_between_any_two_calls(changing: list[GuardSpec], seed: int) -> None:
    agent = Agent(seed=seed)
    for row in eventful(seed):
        if agent.rng.random() < 0.05:
            agent.spec = agent.rng.choice(changing)
        agent.send([row])
    assert STORED.validate_json(STORED.dump_json(agent.watch)) == agent.watch


def test_the_state_stops_growing() -> None:
    agent, sizes = Agent(guard(sampleRate=0.2, dailyBudget=100)), []
    for version in range(30):
        agent.run(1, normal(80, 5), version=version, criteria={"accuracy": normal(80, 5)})
        sizes.append(len(STORED.dump_json(agent.watch)))
    assert max(sizes[20:]) < 1.1 * max(sizes[:20]) < 200_000


def test_feedback_that_comes_in_batches_is_read_however_heavy_the_traffic():
    spec = guard()
    watch = start_watch("support", 1)
    for number in range(20_000):
        thumbs_down = 30 * (number > 19_000 and number % 50 == 0)
        watch.observe(ExecutionSignals(number, number / 10, negative_feedback=thumbs_down), spec, may_pick=False)

    assert [shift.signal for shift in watch.signals.shifts_since(0)] == ["negative_feedback"]
