import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from driftgate.rollout.decision import CANARY_ODDS, REPLAY_ODDS, Finding, Observation, StageRule, decide, estimate

REPLAY = StageRule(5, REPLAY_ODDS)
CANARY = StageRule(10, CANARY_ODDS)


def scored(*runs, topic=None):
    slices = (("topic", topic),) if topic else ()
    return [Observation(score, slices) for count, score in runs for _ in range(count)]


@pytest.mark.parametrize(
    ("current", "candidate", "finding"),
    [
        pytest.param([], [], Finding.UNDECIDED, id="nothing measured"),
        pytest.param([(9, 10)], [(9, 100)], Finding.UNDECIDED, id="too few, however good"),
        pytest.param([(9, 100)], [(9, 0)], Finding.UNDECIDED, id="too few, however bad"),
        pytest.param([(30, 100)], [(30, 100)], Finding.UNDECIDED, id="a rare failure could still be unseen"),
        pytest.param([(46, 100)], [(46, 100)], Finding.NOT_WORSE, id="equal for long enough"),
        pytest.param([(20, 100)], [(19, 100), (1, 0)], Finding.UNDECIDED, id="one failure is not proof"),
        pytest.param([(12, 90)], [(12, 55)], Finding.WORSE, id="far worse"),
        pytest.param([(200, 90)], [(200, 88)], Finding.NOT_WORSE, id="surely worse, by little"),
        pytest.param([(200, 90)], [(200, 87)], Finding.WORSE, id="failing comes before passing"),
        pytest.param([(12, 50)], [(12, 90)], Finding.NOT_WORSE, id="far better"),
        pytest.param([(200, 90)], [(5, 90)], Finding.UNDECIDED, id="a surplus on one side waits"),
        pytest.param([(8, 90)], [(8, None)], Finding.MORE_ERRORS, id="only the candidate errs"),
        pytest.param([(200, None)], [(200, 90)], Finding.UNDECIDED, id="only the current version errs"),
        pytest.param([(200, None)], [(200, None)], Finding.UNDECIDED, id="both always err"),
        pytest.param([(50, 90)], [(47, 90), (3, None)], Finding.UNDECIDED, id="a few errors count against it"),
        pytest.param([(3, None), (50, 90)], [(50, 90), (3, None)], Finding.NOT_WORSE, id="as many errors on each side"),
    ],
)
def test_a_replay_decides_only_when_the_scores_show_it(current, candidate, finding):
    assert decide(scored(*current), scored(*candidate), REPLAY).finding is finding


def test_a_slice_that_is_worse_fails_a_candidate_that_is_better_on_the_whole():
    current = scored((60, 70), topic="returns") + scored((12, 90), topic="billing")
    candidate = scored((60, 90), topic="returns") + scored((12, 40), topic="billing")

    assert decide(current, candidate, REPLAY) == (Finding.WORSE_IN_SLICE, ("topic", "billing"))


def test_each_earlier_failure_makes_a_pass_take_longer():
    equal = scored((46, 100))
    longer = scored((60, 100))
    after_a_failure = StageRule(5, REPLAY_ODDS, earlier_failures=1)

    assert decide(equal, equal, after_a_failure).finding is Finding.UNDECIDED
    assert decide(longer, longer, after_a_failure).finding is Finding.NOT_WORSE


def test_there_is_no_estimate_without_a_pair_of_scores():
    assert estimate(scored((3, None)), scored((3, 80)), CANARY) is None


def test_rare_failures_seldom_pass_though_the_stage_is_asked_after_every_score():
    rng = random.Random(1)
    passes = 0
    for _ in range(100):
        candidate = [Observation(100 * (rng.random() >= 0.12)) for _ in range(100)]
        findings = (decide(scored((count, 100)), candidate, REPLAY).finding for count in range(1, 101))
        passes += next((finding for finding in findings if finding is not Finding.UNDECIDED), None) is Finding.NOT_WORSE

    assert passes <= 2


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.floats(0, 100), st.floats(0, 100)), min_size=10, max_size=60), st.integers(0, 3))
def test_the_interval_agrees_with_the_decision(pairs, earlier_failures):
    rule = StageRule(10, CANARY_ODDS, earlier_failures)
    current = [Observation(score) for score, _ in pairs]
    candidate = [Observation(score) for _, score in pairs]

    finding = decide(current, candidate, rule).finding
    interval = estimate(current, candidate, rule)

    assert -100 <= interval.low <= interval.difference <= interval.high <= 100
    if finding.passes:
        assert interval.low > -10.1
    if finding.fails:
        assert interval.high < 0.1
    if finding is Finding.UNDECIDED:
        assert interval.low < -10
