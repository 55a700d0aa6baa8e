import random

from driftgate.detection.backtest import start_watch
from driftgate.detection.baseline import Score
from driftgate.detection.models import ExecutionSignals, Release
from driftgate.detection.releases import MAX_TAKEOVERS, RECENT, Releases
from driftgate.guard.state import VERSION, GuardState, dump_state, load_state
from tests.detection.streams import guard


def follow(labels):
    releases = Releases()
    for number, label in enumerate(labels):
        predicted = releases.leader_after(label)
        releases.observe(label, number, number)
        assert releases.label == predicted
    return releases


def test_a_label_takes_over_from_where_its_rise_began():
    assert [each[:2] for each in follow([None] * 50 + ["new"] * 24).takeovers] == [(None, 0), ("new", 50)]
    assert follow([None] * 50 + ["new"] * 23).label is None


def test_a_canary_never_takes_over_and_an_even_split_seldom_does():
    rng = random.Random(1)
    canary = follow(["old", *rng.choices(["old", "new"], [3, 1], k=5000)])
    assert (len(canary.takeovers), canary.is_superseded("new")) == (1, False)
    assert len(follow(rng.choices(["old", "new"], k=5000)).takeovers) <= 4


def lead_with(state, labels, spec):
    """Shows the watch one execution for each label, as the intake does, and scores every pick."""
    for label in labels:
        number = state.traffic_gaps.executions
        release = Release(1, state.releases.leader_after(label))
        for pick in state.watch.observe(ExecutionSignals(number, number, release), spec):
            state.watch.add_score(Score(pick, 80, {}), spec)
        state.releases.observe(label, number, number)
        state.traffic_gaps.observe(number)


def test_two_labels_that_share_the_traffic_keep_their_own_baselines_through_storage():
    spec = guard(sampleRate=0.2, dailyBudget=100, baselineSize=5)
    state = GuardState(start_watch("support", 0))

    lead_with(state, ["blue", "green"] * 30, spec)
    assert state.watch.release == Release(1, "blue")

    lead_with(state, ["green"] * 60, spec)
    stream = load_state(dump_state(state), VERSION).watch.whole
    assert [each.release for each in (*stream.retired, stream.active)] == [Release(1, "blue"), Release(1, "green")]


def test_a_baseline_keeps_its_label_however_many_labels_follow():
    state = GuardState(start_watch("support", 0))
    lead_with(state, ["first"] * 30, guard(sampleRate=0.2, dailyBudget=100, baselineSize=5))

    for number in range(MAX_TAKEOVERS + 10):
        lead_with(state, [f"build {number}"] * RECENT, guard(sampleRate=0.2, dailyBudget=5))

    assert len(state.releases.takeovers) == MAX_TAKEOVERS
    assert state.watch.uses_earlier_baseline
    assert state.watch.whole.active.release == Release(1, "first")
