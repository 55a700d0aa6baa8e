"""A new release gets a baseline of its own only when its scores show that it is as good."""

import pytest

from driftgate.detection.backtest import start_watch
from driftgate.detection.baseline import Score, summarise
from driftgate.detection.baseline_promotion import ActiveBaseline
from driftgate.detection.drift import Drift, DriftKind
from driftgate.detection.events import BaselineOrigin, BaselineSet
from driftgate.detection.models import Moment, Release
from driftgate.detection.reference import MAX_REFERENCE, Reference
from driftgate.detection.scoring import Pick
from driftgate.detection.stream import Stream
from tests.detection.streams import guard

OLD, NEW = Release(1), Release(2)
SPEC = guard(baselineSize=20)


def scores(total, depth=80, count=20):
    """Makes scores that lie 10 either side of the given means."""
    offsets = [10, -10] * (count // 2)
    return [Score(number, total + offset, {"depth": depth + offset}) for number, offset in enumerate(offsets)]


def collect(stream, release, given):
    return [event for score in given for event in stream.collect_successor(score, release, SPEC)]


@pytest.fixture
def stream():
    return Stream(ActiveBaseline.of(OLD, scores(80)))


@pytest.mark.parametrize("detector", ["sequential", "window"])
@pytest.mark.parametrize(
    ("total", "depth", "is_promoted"),
    [
        pytest.param(80, 80, True, id="the same"),
        pytest.param(88, 88, True, id="better"),
        pytest.param(75, 80, True, id="lower, and surely by less than warningDrop"),
        pytest.param(72.5, 80, False, id="lower, and perhaps by warningDrop"),
        pytest.param(80, 65, True, id="a criterion is lower, and surely by less than criticalDrop"),
        pytest.param(80, 62.5, False, id="a criterion is lower, and perhaps by criticalDrop"),
    ],
)
def test_the_lack_of_drift_is_not_enough_for_a_baseline(detector, total, depth, is_promoted):
    watch = start_watch("support", 0)
    watch.whole = Stream(ActiveBaseline.of(OLD, scores(80, count=MAX_REFERENCE)))  # So full that it cannot grow.
    watch.change_release(NEW)

    events = []
    for score in scores(total, depth):
        watch.picks.append(Pick(score.number, 0))
        events += watch.add_score(score, guard(detector, baselineSize=20))

    promotion = BaselineSet(summarise(scores(total, depth)), NEW, BaselineOrigin.SUCCESSION)
    assert events == ([promotion] if is_promoted else [])
    assert watch.uses_earlier_baseline != is_promoted


def test_a_release_with_a_baseline_collects_nothing(stream):
    assert collect(stream, Release(1), scores(80)) == []
    assert stream.collected == []


@pytest.mark.parametrize("release", [NEW, Release(0), Release(1, "blue"), Release(None)])
def test_any_other_version_or_label_earns_its_own_baseline(stream, release):
    collect(stream, release, scores(80))

    assert stream.active.release == release


def test_no_release_is_promoted_during_drift(stream):
    stream.drift = Drift(DriftKind.DROP, False, 60, 5, 10, 80, Moment(0, 0), {}, ())

    assert collect(stream, NEW, scores(80)) == []


def test_a_release_that_is_not_yet_sure_is_promoted_once_more_scores_make_it_so(stream):
    assert collect(stream, NEW, scores(73)) == []

    (event,) = collect(stream, NEW, scores(80, count=10))

    assert 20 < event.baseline.size <= 30


def test_a_release_that_stays_worse_keeps_only_its_latest_scores(stream):
    given = scores(60, count=MAX_REFERENCE + 10)

    assert collect(stream, NEW, given) == []
    assert stream.collected == given[10:]


@pytest.mark.parametrize(("total", "keeps_reference"), [(80, True), (76, True), (84, True), (88, False)])
def test_a_release_that_is_alike_keeps_the_reference_and_its_evidence(stream, total, keeps_reference):
    old, evidence = stream.active, stream.evidence

    collect(stream, NEW, scores(total))

    assert stream.active.reference == (old.reference if keeps_reference else Reference.of(scores(total)))
    assert stream.active.reference is not old.reference
    assert (stream.evidence is evidence) == keeps_reference
    assert (stream.retired, stream.collected) == ([old], [])


@pytest.mark.parametrize("detector", ["sequential", "window"])
def test_a_new_releases_scores_do_not_join_a_small_reference_before_it_is_promoted(detector):
    watch = start_watch("support", 0)
    watch.whole = Stream(ActiveBaseline.of(OLD, scores(80)))
    watch.change_release(NEW)

    for score in scores(72.5, count=100):
        watch.picks.append(Pick(score.number, 0))
        watch.add_score(score, guard(detector))

    assert watch.uses_earlier_baseline
    assert watch.whole.reference == Reference.of(scores(80))
