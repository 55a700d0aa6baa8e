"""Looks up what else happened around the time that drift began."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from driftgate.detection.events import Drifted
from driftgate.detection.models import Release
from driftgate.gate.publications import replacements_since
from driftgate.guard.models import ScoreStatus
from driftgate.guard.store import Guard
from driftgate.store.tables import scores
from driftgate.store.tables.declaring import Col, Row, selecting
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters
from driftgate.traffic.executions.activity import usual_model

LOOK_BACK = timedelta(hours=12)
"""Only a sample is scored, so the cause can come this long before the first low score."""
EXECUTIONS_BEFORE = 400
"""How many executions from before the drift tell which model was usual then."""
LATEST_EXECUTIONS = 20
"""How many of the latest executions tell which model is usual now."""
MOST_WORST = 3


@dataclass(frozen=True)
class DriftContext:
    """What an alert says about a drift, beside its scores. Times are the executions' own."""

    began: datetime
    found_at: datetime
    release: Release | None
    """The release that came in at about the time that the drift began."""
    models: tuple[str, str] | None
    """The model's name before and after, if the provider began to report another."""
    worst: list[tuple[str, float]]
    """The id and the score of each of the lowest-scoring executions."""


class _WorstRow(Row):
    id: Col[str]
    label: Col[str | None]
    score: Col[float]


def around(tx: Transaction, guard: Guard, event: Drifted) -> DriftContext:
    """Returns the context of a drift that the Guard has just found, among the executions of its slice."""
    drift = event.drift
    traffic = filters.in_production(guard.spec.environments)
    if event.slice:
        traffic &= filters.in_slice(*event.slice)

    began = datetime.fromtimestamp(drift.began.time, UTC)
    worst = _worst_since(tx, guard.agent, drift.began.number, traffic)

    return DriftContext(
        began=began,
        found_at=datetime.fromtimestamp(guard.watch.sampler.now, UTC),
        release=_release_of_worst(guard, worst) or _new_release(tx, guard, began),
        models=_model_change(tx, guard, drift.began.number, traffic),
        worst=[(row.id, row.score) for row in worst],
    )


def _worst_since(tx: Transaction, agent: str, first_number: int, traffic: filters.Condition) -> Sequence[_WorstRow]:
    query = filters.join(selecting(_WorstRow, filters.ID, filters.LABEL, scores.c.score), scores)
    query = query.where(scores.c.agent == agent, scores.c.number >= first_number, scores.c.status == ScoreStatus.SCORED)
    return tx.rows(query.where(traffic).order_by(scores.c.score).limit(MOST_WORST))


def _release_of_worst(guard: Guard, worst: Sequence[_WorstRow]) -> Release | None:
    """Returns the release that gave most of the worst executions, unless it is the one that the Guard follows.

    A bad release can be found before it has enough of the traffic to take over.
    """
    if not worst:
        return None

    label = Counter(row.label for row in worst).most_common(1)[0][0]
    if not label or label == guard.releases.label:
        return None
    return Release(guard.release.version, label)


def _new_release(tx: Transaction, guard: Guard, began: datetime) -> Release | None:
    """Returns the release that is answering now, if it has no baseline of its own or replaced another near then."""
    release = guard.release
    if guard.watch.uses_earlier_baseline:
        return release

    since = began - LOOK_BACK
    takeovers = guard.releases.takeovers[1:]  # The first label replaced none.
    if takeovers and takeovers[-1].time >= since.timestamp():
        return release

    if any(each.version == release.version for each in replacements_since(tx, guard.agent, since)):
        return release
    return None


def _model_change(
    tx: Transaction, guard: Guard, first_number: int, traffic: filters.Condition
) -> tuple[str, str] | None:
    """Returns the usual model's name before the drift and now, if they differ."""
    before = usual_model(tx, guard.agent, first_number - EXECUTIONS_BEFORE, first_number - 1, traffic)
    now = usual_model(tx, guard.agent, max(first_number, guard.cursor - LATEST_EXECUTIONS), guard.cursor, traffic)

    if before and now and before != now:
        return before, now
    return None
