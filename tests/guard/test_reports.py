"""The rules behind a Guard's reports, and behind the alerts about a change to it."""

import pytest

from driftgate.guard.labelling.accuracy import Judged, roc_auc
from driftgate.guard.reports.movement import Movement, PeriodCaveats, PeriodChange, PeriodSample, compare, qualify
from driftgate.guard.sensitivity import rough_delay
from driftgate.guard.settings_changes import drops_a_recipient, loosenings
from driftgate.manifests.guards import GuardSpec
from tests.documents import guard


def sample(scores):
    count = len(scores)
    return PeriodSample(count, count, count, sum(scores), sum(score**2 for score in scores))


def spec(**fields):
    return GuardSpec.model_validate(guard("support", **fields)["spec"])


@pytest.mark.parametrize(
    ("before", "after", "movement"),
    [
        ([79, 81] * 5, [69, 71] * 5, Movement.DEGRADED),
        ([79, 81] * 5, [89, 91] * 5, Movement.IMPROVED),
        ([80] * 1000, [79] * 1000, Movement.HELD),
        ([50, 100] * 5, [50, 100] * 5, Movement.UNKNOWN),
        ([80] * 9, [20] * 100, Movement.UNKNOWN),
    ],
)
def test_a_change_counts_when_it_is_both_clear_and_large(before, after, movement):
    assert compare(sample(before), sample(after)).movement is movement


@pytest.mark.parametrize(
    ("measured", "caveats", "reported"),
    [
        (Movement.HELD, PeriodCaveats(paused_share=0.1, scores=7, judge_errors=3), Movement.HELD),
        (Movement.HELD, PeriodCaveats(paused_share=0.11), Movement.BLIND),
        (Movement.HELD, PeriodCaveats(scores=6, judge_errors=4), Movement.BLIND),
        (Movement.HELD, PeriodCaveats(was_blind=True, drift_warnings=1), Movement.ALERTED),
        (Movement.UNKNOWN, PeriodCaveats(critical_alerts=1), Movement.ALERTED),
        (Movement.IMPROVED, PeriodCaveats(critical_alerts=1), Movement.IMPROVED),
    ],
)
def test_a_period_with_alerts_or_gaps_never_reads_as_held(measured, caveats, reported):
    assert qualify(PeriodChange(measured), caveats).movement is reported


@pytest.mark.parametrize(
    ("good", "bad", "share"),
    [([90], [10], 1), ([10], [90], 0), ([50], [50], 0.5), ([90, 40], [50, 10], 0.75)],
)
def test_agreement_is_the_share_of_pairs_in_the_right_order(good, bad, share):
    assert roc_auc([Judged(True, score) for score in good], [Judged(False, score) for score in bad]) == share


@pytest.mark.parametrize(
    ("hours", "words"),
    [(1.4, "an hour or less"), (47, "roughly 47 hours"), (48, "roughly 2 days"), (None, "over 10 days")],
)
def test_a_delay_is_worded_roughly(hours, words):
    assert rough_delay(hours, horizon_hours=240) == words


@pytest.mark.parametrize(
    ("old", "new", "described"),
    [
        ({"dailyBudget": 50}, {"dailyBudget": 40}, ["lowered dailyBudget from 50 to 40"]),
        ({"dailyBudget": 50}, {"dailyBudget": 60}, []),
        ({"drift": {"warningDrop": 5}}, {"drift": {"warningDrop": 8}}, ["raised warningDrop from 5 to 8"]),
        ({"drift": {"detector": "sequential"}}, {"drift": {"detector": "window"}}, ["changed the detector to window"]),
    ],
)
def test_only_a_change_that_could_hide_a_drop_is_a_loosening(old, new, described):
    assert list(loosenings(spec(**old), spec(**new))) == described


@pytest.mark.parametrize(
    ("old", "new", "drops"),
    [([], ["a"], True), (["a", "b"], ["a"], True), (["a"], ["a", "b"], False), (["a"], [], False)],
)
def test_a_new_list_of_recipients_may_drop_someone(old, new, drops):
    assert drops_a_recipient(spec(alerts={"recipients": old}), spec(alerts={"recipients": new})) is drops
