"""Stores and reads the ratings that end users give to executions."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum

import sqlalchemy as sa
from pydantic import Field

from driftgate.access.roles import Member, Permission
from driftgate.gate import masking, versions
from driftgate.manifests.fields import Body, Name, Text
from driftgate.records import Page, Record
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import feedback
from driftgate.store.tables.declaring import Col, selecting
from driftgate.store.tables.traffic import FeedbackRow
from driftgate.store.transaction import Transaction
from driftgate.traffic import executions
from driftgate.traffic.executions import filters
from driftgate.traffic.executions.segments import EVERYTHING, Segment

MAX_COMMENT = 10_000


class _NamedFeedbackRow(FeedbackRow):
    execution_id: Col[str]


_WITH_EXECUTION_ID = filters.join(selecting(_NamedFeedbackRow, feedback, filters.ID.label("execution_id")), feedback)


class Rating(StrEnum):
    UP = "up"
    DOWN = "down"


class NewFeedback(Body):
    agent: Name
    execution_id: Text
    rating: Rating
    comment: str | None = Field(None, max_length=MAX_COMMENT)


class Feedback(Record):
    execution_id: str
    rating: Rating
    comment: str | None
    member: str
    time: datetime


def give(tx: Transaction, member: Member, given: NewFeedback) -> Feedback:
    """Stores a rating that an application or a supervisor sends."""
    if not member.may(Permission.SUPERVISE):
        member.require(Permission.CALL)
    member.require_agent(given.agent)
    return record(tx, given.agent, given.execution_id, given.rating, given.comment, member=member.name)


def record(
    tx: Transaction, agent: str, execution_id: str, rating: Rating, comment: str | None, *, member: str
) -> Feedback:
    """Stores a rating in place of the execution's earlier one. The caller checks permission.

    The guard counts an execution's first thumb down once, as having come just before the Agent's next execution.
    """
    masker = masking.masker_for_storage(tx, agent)
    if masker and comment:
        comment = masker.mask(comment)

    execution = executions.stored(tx, agent, execution_id)
    next_number = executions.lock_count(tx, agent) + 1
    counts_before = None
    if rating is Rating.DOWN and execution.on_current:
        counts_before = next_number

    latest = {"rating": rating, "comment": comment, "member": member, "time": tx.now}
    insert = tx.upsert(feedback).values(agent=agent, number=execution.number, counts_before=counts_before, **latest)
    first = sa.func.coalesce(feedback.c.counts_before, insert.excluded.counts_before)
    tx.execute(insert.on_conflict_do_update(index_elements=["agent", "number"], set_=latest | {"counts_before": first}))

    return Feedback(execution_id=execution_id, rating=rating, comment=comment, member=member, time=tx.now)


def retract(tx: Transaction, agent: str, execution_id: str) -> None:
    """Deletes an execution's rating."""
    number = executions.stored(tx, agent, execution_id).number
    tx.execute(feedback.delete().where(feedback.c.agent == agent, feedback.c.number == number))


@contextmanager
def carried_over(tx: Transaction, agent: str, ids: Sequence[str]) -> Iterator[None]:
    """Keeps the feedback of executions that are withdrawn and stored again, under the same ids, within the block."""
    kept: Sequence[_NamedFeedbackRow] = []
    if ids:
        kept = tx.rows(_WITH_EXECUTION_ID.where(filters.with_ids(agent, ids)))

    yield

    for row in kept:
        values = {column.name: getattr(row, column.name) for column in feedback.columns if not column.primary_key}
        values["number"] = executions.stored(tx, agent, row.execution_id).number
        tx.add(feedback, [values])


def thumbs_down(
    tx: Transaction, agent: str, first: int, last: int, environments: Collection[str] = ()
) -> dict[int, int]:
    """Counts the thumbs down that arrived just before each of the executions numbered from `first` to `last`.

    Only those about production count. `environments` are the ones that a Guard names.
    """
    query = sa.select(feedback.c.counts_before, sa.func.count()).group_by(feedback.c.counts_before)
    query = filters.join(query, feedback).where(filters.in_production(environments))
    counts = tx.tuples(query.where(feedback.c.agent == agent, feedback.c.counts_before.between(first, last)))
    return {number: count for number, count in counts if number is not None}


def of_execution(tx: Transaction, agent: str, id: str) -> Feedback | None:
    """Returns an execution's rating, if it has one."""
    row = tx.row(_WITH_EXECUTION_ID.where(filters.with_id(agent, id)))
    return None if row is None else Feedback.model_validate(row)


def list_feedback(tx: Transaction, agent: str, paging: Paging, segment: Segment = EVERYTHING) -> Page[Feedback]:
    """Lists an Agent's ratings, the newest first."""
    versions.require_agent(tx, agent)
    query = _WITH_EXECUTION_ID.where(feedback.c.agent == agent, *segment.conditions())
    return read_page(tx, query, [feedback.c.id], paging, Feedback.model_validate)
