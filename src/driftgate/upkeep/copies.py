"""Removes every copy of some executions' text that other tables hold."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.gate import versions
from driftgate.guard import stored as guards
from driftgate.guard.views import ScoreStatus
from driftgate.remedy import fixes
from driftgate.remedy.contest import Setup
from driftgate.remedy.replays import same_input
from driftgate.remedy.views import Progress
from driftgate.store import tables
from driftgate.store.tables import bakeoff_inputs, bakeoffs, executions, refinements, scores, trace_executions
from driftgate.store.transaction import Transaction
from driftgate.traces import assembling

REMOVED = "The text that it read has been removed, and its own words with it."


def lock(tx: Transaction, agent: str) -> None:
    """Against all that could make a new copy meanwhile."""
    assembling.lock_traces(tx)
    versions.lock_gate(tx)
    guards.load_locked(tx, agent)


def remove(tx: Transaction, agent: str, numbers: Sequence[int]) -> list[int]:
    """Returns the versions whose instructions a model wrote after reading that text. They stay."""

    def of_these(table: sa.Table) -> sa.ColumnElement[bool]:
        return (table.c.agent == agent) & table.c.number.in_(numbers)

    traces = sa.select(trace_executions.c.trace_id).where(of_these(trace_executions))
    tx.execute(tables.spans.delete().where(tables.spans.c.trace_id.in_(traces)))
    for table in (tables.knowledge, tables.nominations, bakeoff_inputs):
        tx.execute(table.delete().where(of_these(table)))
    tx.execute(scores.delete().where(of_these(scores), scores.c.status == ScoreStatus.PENDING))
    tx.execute(scores.update().where(of_these(scores)).values(reason=None, reply=None, fresh=None))
    tx.execute(tables.feedback.update().where(of_these(tables.feedback)).values(comment=None))
    inputs = {
        same_input(text) for text in tx.execute(sa.select(executions.c.input).where(of_these(executions))).scalars()
    }
    readers = tx.rows(refinements.select().where(refinements.c.agent == agent, refinements.c.read.is_not(None)))
    touched = [row for row in readers if inputs.intersection(row.read)]
    for refinement in touched:
        _forget_proposal(tx, refinement.id)
    return [row.candidate for row in touched if row.candidate]


def drop_from_index(tx: Transaction) -> None:
    """SQLite's full-text index only notes a deletion, and keeps the words until its parts are merged."""
    if tx.connection.dialect.name == "sqlite":
        tx.execute(sa.text("INSERT INTO knowledge_search (knowledge_search) VALUES ('optimize')"))


def _forget_proposal(tx: Transaction, id: str) -> None:
    """A model may have quoted what it read, in its analysis and in the instructions that its bakeoffs played."""
    for bakeoff in tx.rows(bakeoffs.select().where(bakeoffs.c.refinement_id == id)):
        ending = {"status": Progress.ERROR, "error": REMOVED, "finished_at": tx.now}
        tx.execute(bakeoffs.update().where(bakeoffs.c.id == bakeoff.id, bakeoffs.c.status == Progress.RUNNING), ending)
        tx.execute(bakeoff_inputs.delete().where(bakeoff_inputs.c.bakeoff_id == bakeoff.id))
        digest = Setup.model_validate(bakeoff.setup).arms[fixes.PROPOSED]
        in_use = sa.exists().where(tables.versions.c.digest == digest)
        tx.execute(tables.contents.delete().where(tables.contents.c.digest == digest, ~in_use))
    tx.execute(
        refinements.update().where(refinements.c.id == id).values(analysis=None, instructions=None, outcome=REMOVED)
    )
