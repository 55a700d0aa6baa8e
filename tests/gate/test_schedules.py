"""Tests scheduled Evals. The test acts as the poller and the worker, so that it chooses the time and each outcome."""

from datetime import UTC, datetime, timedelta

import pytest

from driftgate.access.roles import Member, Role
from driftgate.alerts import inbox
from driftgate.apply.applying import apply
from driftgate.errors import DriftgateError
from driftgate.gate import runs, schedules, versions
from driftgate.gate.models import RunKind
from driftgate.manifests.documents import parse_documents
from driftgate.store.paging import Paging
from tests.documents import cases, eval_of
from tests.gate.test_confirming import Gate

NEW_YEAR = datetime(datetime.now(UTC).year + 1, 1, 1, tzinfo=UTC)


@pytest.fixture
def gate(store, provider_keys, name):
    gate = Gate(store, name)
    gate.do(apply, Member("operator", Role.OPERATOR), parse_documents([gate.eval(schedule="0 0 1 1 *")]))
    return gate


def poll(gate, now):
    """Polls twice, as two workers would, and returns the runs on the current version, newest first."""
    with gate.store.writing() as tx:
        tx.now = now
        for agent in schedules.due(tx, known={}) * 2:
            schedules.start_due(tx, agent)
        return [run for run in runs.list_runs(tx, Paging(), gate.name).items if run.kind is RunKind.CURRENT]


def test_an_eval_runs_once_at_its_time_on_the_current_version_and_not_on_a_candidate(gate):
    gate.apply("a candidate")

    assert poll(gate, NEW_YEAR - timedelta(seconds=1)) == []
    (run,) = poll(gate, NEW_YEAR)
    assert (run.version, run.reused) == (1, 0)

    gate.play(run.id, "++++")
    assert len(poll(gate, NEW_YEAR + timedelta(days=300))) == 1


def test_missed_times_give_one_run_and_none_starts_while_one_is_under_way(gate):
    (run,) = poll(gate, NEW_YEAR + timedelta(days=1000))
    assert len(poll(gate, NEW_YEAR + timedelta(days=2000))) == 1

    gate.play(run.id, "++++")
    assert len(poll(gate, NEW_YEAR + timedelta(days=2000))) == 2


def test_runs_that_keep_failing_alert_once_a_day_and_leave_the_version_current(gate):
    for days in (0, 400):
        gate.play(poll(gate, NEW_YEAR + timedelta(days=days))[0].id, "----")

    with gate.store.reading() as tx:
        alerts = inbox.list_alerts(tx, Paging(), agent=gate.name).items
        assert [(alert.kind, alert.severity) for alert in alerts] == [("eval", "critical")]
        assert versions.current_number(tx, gate.name) == 1


@pytest.mark.parametrize(
    ("schedule", "message"),
    [("daily", "five fields"), ("* * * * * *", "five fields"), ("0 25 * * *", "bad hour"), ("0 0 30 2 *", "bad day")],
)
def test_a_schedule_that_cannot_run_is_refused_with_the_reason(schedule, message):
    with pytest.raises(DriftgateError, match=message):
        parse_documents([eval_of("support", cases(1), schedule=schedule)])
