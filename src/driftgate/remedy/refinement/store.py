"""Stores refinements, and finds the scored executions that one can learn from."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from driftgate.bakeoff.models import JobStatus
from driftgate.errors import Conflict, NotFound
from driftgate.gate import versions
from driftgate.guard.models import ScoreStatus
from driftgate.llm.messages import Message
from driftgate.records import Page
from driftgate.remedy.models import Refinement, describe_status
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import alerts, bakeoffs, feedback, guards, refinements, scores
from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.tables.remedy import RefinementRow
from driftgate.store.transaction import Job, Transaction, new_id
from driftgate.text import diff
from driftgate.traffic import executions
from driftgate.traffic.executions import filters, messages_of
from driftgate.traffic.executions.segments import Segment

RECENT_SCORES = 60


@dataclass(frozen=True, slots=True)
class JudgedExecution:
    """An execution, with what the judge and its user said of it."""

    id: str
    input: str
    messages: Sequence[Message]
    score: float
    reason: str
    """The judge's reason for the score."""
    comment: str | None
    """What the user wrote with their feedback."""


class _JudgementRow(Row):
    number: int
    score: float
    reason: str
    comment: str | None


class _RefinementWithBakeoffRow(RefinementRow):
    bakeoff_id: str | None
    """The id of its latest bakeoff."""


_LATEST_BAKEOFF_ID = (
    sa.select(bakeoffs.c.id)
    .where(bakeoffs.c.refinement_id == refinements.c.id)
    .order_by(bakeoffs.c.position.desc())
    .limit(1)
    .scalar_subquery()
)
_WITH_BAKEOFF = selecting(_RefinementWithBakeoffRow, refinements, _LATEST_BAKEOFF_ID.label("bakeoff_id"))


def why_not_refinable(tx: Transaction, agent: str) -> str | None:
    """Returns why the Agent cannot be refined now, or None if it can."""
    current = versions.current(tx, agent)
    if current is None or versions.snapshot_of(tx, current).agent.instructions is None:
        return f"{agent} has no current version with instructions to refine."

    has_guard = tx.only_value(sa.select(sa.exists().where(guards.c.agent == agent)))
    if not has_guard or not _recent_score_ids(tx, agent, current.number):
        return f"A refinement reads a Guard's scores, and version {current.number} of {agent} has none yet."
    return None


def add_refinement(tx: Transaction, agent: str, by: str, *, alert_id: int | None, with_bakeoff: bool) -> str:
    """Stores a refinement of the current version, queues its job, and returns its id."""
    obstacle = why_not_refinable(tx, agent)
    if obstacle:
        raise Conflict(obstacle)

    id = new_id("ref")
    refinement = {
        "id": id,
        "agent": agent,
        "version": versions.current_number(tx, agent),
        "alert_id": alert_id,
        "with_bakeoff": with_bakeoff,
        "status": JobStatus.RUNNING,
        "created_by": by,
        "created_at": tx.now,
    }
    tx.add(refinements, [refinement])

    tx.enqueue(Job.REFINE, id)
    return id


def update_refinement(tx: Transaction, id: str, **values: object) -> None:
    tx.execute(refinements.update().where(refinements.c.id == id).values(values))


def refinement_row(tx: Transaction, id: str) -> _RefinementWithBakeoffRow:
    row = tx.row(_WITH_BAKEOFF.where(refinements.c.id == id))
    if row is None:
        raise NotFound(f"There is no refinement {id}.")
    return row


def get_refinement(tx: Transaction, id: str) -> Refinement:
    return _to_refinement(tx, refinement_row(tx, id))


def list_refinements(tx: Transaction, agent: str, paging: Paging) -> Page[Refinement]:
    versions.require_agent(tx, agent)
    query = _WITH_BAKEOFF.where(refinements.c.agent == agent)
    return read_page(tx, query, [refinements.c.position], paging, lambda row: _to_refinement(tx, row))


def find_refinements(tx: Transaction, agent: str | None, *conditions: sa.ColumnElement[bool]) -> list[Refinement]:
    """Returns an Agent's refinements that meet some conditions on their table, the newest first."""
    query = _WITH_BAKEOFF.where(refinements.c.agent == agent, *conditions).order_by(refinements.c.position.desc())
    return [_to_refinement(tx, row) for row in tx.rows(query)]


def instructions_before(tx: Transaction, refinement: RefinementRow) -> str:
    """Returns the instructions that a refinement set out to improve."""
    return versions.snapshot_at(tx, refinement.agent, refinement.version).agent.instructions or ""


def fallen_segment(tx: Transaction, refinement: RefinementRow) -> Segment:
    """Returns the slice whose fall started a refinement, or else all of the traffic."""
    fallen = tx.value(sa.select(alerts.c.slice).where(alerts.c.id == refinement.alert_id))
    return Segment(tags=fallen or {})


def recently_judged(tx: Transaction, agent: str, version: int, segment: Segment) -> list[JudgedExecution]:
    """Returns the latest scored executions of a version in a segment, the last to be sampled first."""
    same_execution = (feedback.c.agent == scores.c.agent) & (feedback.c.number == scores.c.number)
    query = (
        selecting(_JudgementRow, scores.c.number, scores.c.score, scores.c.reason, feedback.c.comment)
        .select_from(scores.outerjoin(feedback, same_execution))
        .where(scores.c.id.in_(_recent_score_ids(tx, agent, version, *segment.conditions_on(scores))))
        .order_by(scores.c.id.desc())
    )
    judgements = tx.rows(query)

    numbers = [judgement.number for judgement in judgements]
    by_number = {row.number: row for row in executions.rows(tx, filters.with_numbers(agent, numbers))}

    judged = []
    for judgement in judgements:
        execution = by_number.get(judgement.number)
        if execution is None:  # It was erased between the two queries.
            continue

        judged.append(
            JudgedExecution(
                id=execution.id,
                input=execution.input,
                messages=messages_of(execution),
                score=judgement.score,
                reason=judgement.reason,
                comment=judgement.comment,
            )
        )
    return judged


def _recent_score_ids(tx: Transaction, agent: str, version: int, *conditions: filters.Condition) -> Sequence[int]:
    query = sa.select(scores.c.id).where(
        *conditions,
        scores.c.agent == agent,
        scores.c.version == version,
        scores.c.status == ScoreStatus.SCORED,
        scores.c.reason.is_not(None),  # A score loses its reason when its execution's text expires.
    )
    return tx.values(query.order_by(scores.c.time.desc(), scores.c.id.desc()).limit(RECENT_SCORES))


def _to_refinement(tx: Transaction, row: _RefinementWithBakeoffRow) -> Refinement:
    proposed = row.instructions
    outcome = row.outcome
    candidate_status = None
    if row.candidate is not None:
        version = versions.get(tx, row.agent, row.candidate)
        candidate_status = version.status
        outcome = f"{outcome} {describe_status(version.number, version.status)}"
        # Its own text may be removed with the text that it read. Whoever may publish the version still needs the diff.
        proposed = proposed or versions.snapshot_of(tx, version).agent.instructions

    return Refinement(
        id=row.id,
        agent=row.agent,
        version=row.version,
        alert_id=row.alert_id,
        status=JobStatus(row.status),
        analysis=row.analysis,
        instructions=row.instructions,
        diff=proposed and diff(instructions_before(tx, row), proposed),
        outcome=outcome,
        bakeoff_id=row.bakeoff_id,
        candidate=row.candidate,
        candidate_status=candidate_status,
        created_by=row.created_by,
        created_at=row.created_at,
    )
