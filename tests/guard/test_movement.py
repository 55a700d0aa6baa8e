import random
from datetime import UTC, datetime, timedelta

import pytest

from driftgate.gate import versions
from driftgate.gate.models import VersionOrigin
from driftgate.guard.reports import trends
from driftgate.guard.reports.movement import Movement, PeriodSample, compare
from driftgate.guard.store import set_up_guard
from driftgate.manifests.agents import AgentSpec, Snapshot
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.models import HAIKU
from driftgate.remedy import improvement_report
from driftgate.store import tables
from driftgate.traffic import executions
from driftgate.web.pages import chart
from tests.conftest import THOROUGH

END = datetime(2020, 6, 15, tzinfo=UTC)  # Long before the scores of any other test that shares the database.


def sample(scores, weights=None):
    pairs = zip(scores, weights or [1] * len(scores), strict=True)
    return sum((PeriodSample(1, w, w * w, w * s, w * s * s) for s, w in pairs), PeriodSample())


def scored(tx, agent, rows):
    """Each row is the days before END, a score and its weight."""
    versions.add(tx, agent, Snapshot(agent=AgentSpec(external=True)), VersionOrigin.APPLY, "test")
    set_up_guard(tx, GuardSpec(target={"ref": f"Agent/{agent}"}), HAIKU)
    times = [END - timedelta(days=ago) for ago, *_ in rows]
    new = [
        executions.NewExecution(id=f"e{n}", time=t, version=1, served=False, input="q", output="a")
        for n, t in enumerate(times)
    ]
    executions.append(tx, agent, new)
    shared = {"agent": agent, "epoch": 1, "version": 1, "status": "scored"}
    tx.add(
        tables.scores,
        [
            shared
            | {"number": n + 1, "time": times[n], "score": score, "weight": weight, "criteria": {"tone": score}}
            | {"drift": "critical" if score == 0 else None}
            for n, (_, score, weight) in enumerate(rows)
        ],
    )


def test_the_report_matches_figures_worked_out_by_hand(store, name):
    def week(ago, *scores, weight=1):
        return [(ago, score, weight) for score in scores]

    usual = week(10, 78, 82) * 5  # A mean of 80. The variance of that mean is 4 / 9.
    with store.writing() as tx:
        scored(tx, f"{name}-up", usual + week(3, 88, 92) * 5)
        scored(tx, f"{name}-down", usual + week(3, 50, weight=1) * 5 + week(3, 70, weight=3) * 5)  # 1300 / 20 = 65
        scored(tx, f"{name}-flat", usual + week(7, 79, 83) * 5 + week(0, 0) + week(14.1, 0))  # On and past the edges.
        scored(tx, f"{name}-few", usual + week(3, 20) * 9)
        scored(tx, f"{name}-wild", usual + week(3, 50, 100) * 5)
        report = improvement_report.report(tx, until=END)
        tx.connection.rollback()
    by_name = {each.agent.removeprefix(f"{name}-"): each for each in report.agents}
    figures = {key: (by_name[key].movement, by_name[key].change) for key in ("up", "down", "flat", "few", "wild")}
    assert figures == {
        "up": ("improved", 10),
        "down": ("degraded", -15),
        "flat": ("held", 1),
        "few": ("notEnoughData", None),
        "wild": ("notEnoughData", -5),
    }
    assert by_name["up"].margin == pytest.approx(2.1 * (8 / 9) ** 0.5)
    # The weights make 10 scores worth 400 / 50 = 8, and their spread is 75.
    assert by_name["down"].margin == pytest.approx(2.1 * (4 / 9 + 75 / 7) ** 0.5)
    assert (report.improved, report.held, report.degraded) == (1, 1, 1)
    assert report.average_change == pytest.approx((10 - 15 + 1) / 3)


def test_noise_is_seldom_called_a_change():
    rng = random.Random(1)

    def noise():
        size = rng.choice((10, 30, 140))
        return sample([min(100, rng.gauss(80, 15)) for _ in range(size)], [rng.randint(1, 40) for _ in range(size)])

    verdicts = [compare(noise(), noise()).movement for _ in range(1000)]
    assert verdicts.count(Movement.IMPROVED) + verdicts.count(Movement.DEGRADED) < 70


@pytest.mark.parametrize("count", [1, 3, 400, 30_000 if THOROUGH else 3000])
def test_a_trend_of_any_size_fits_its_frame_and_keeps_a_single_critical_score(store, name, count):
    rng = random.Random(count)
    rows = [(100 + 14 * (1 - n / count), 0 if n == count // 2 else rng.randint(70, 100), 1) for n in range(count)]
    with store.writing() as tx:
        scored(tx, name, rows)
        trend = trends.trend(tx, name, END - timedelta(days=115))
        tx.connection.rollback()
    assert sum(point.scores for point in trend.points) == count
    assert sum(point.score * point.scores for point in trend.points) == pytest.approx(sum(row[1] for row in rows))
    drawn = chart.lay_out(trend.points, None, END - timedelta(days=100), trend.changes)
    assert len(drawn.dots) <= 400
    assert [mark.label for mark in drawn.drifts] == ["critical"]
    assert 3 <= len(drawn.dates) <= 9
    assert all(0 < mark.x < 100 and drawn.frame.top <= mark.y <= drawn.frame.bottom for mark in drawn.dots + drawn.line)
