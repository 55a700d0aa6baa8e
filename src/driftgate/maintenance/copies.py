"""Removes every copy of some executions' text that other tables hold."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.bakeoff.erasure import clear_histories
from driftgate.gate import versions
from driftgate.guard.models import ScoreStatus
from driftgate.guard.store import lock_guard
from driftgate.remedy import origins
from driftgate.remedy.erasure import clear_refinements, delete_bakeoff_inputs
from driftgate.remedy.survey.erasure import remove_from_surveys
from driftgate.rollout import store as replay_store
from driftgate.store import images, scrubbing, tables
from driftgate.store.tables import feedback, judge_check_scores, scores, trace_executions
from driftgate.store.transaction import Transaction
from driftgate.traces import assembling, staging
from driftgate.traffic import conversations, executions
from driftgate.traffic.executions import filters


def lock(tx: Transaction, agent: str) -> None:
    """Takes the lock of everything that could make a new copy, until the commit."""
    assembling.lock_traces(tx)
    versions.lock_gate(tx)
    lock_guard(tx, agent)


def rows_of(table: sa.Table, agent: str, numbers: Sequence[int]) -> sa.ColumnElement[bool]:
    """Selects the rows of `table` that belong to these executions."""
    return (table.c.agent == agent) & table.c.number.in_(numbers)


def remove(tx: Transaction, agent: str, numbers: Sequence[int]) -> list[str]:
    """Removes the copies, and leaves the executions themselves to the caller.

    Returns the other conversations that had this text as their history.
    """
    traces = sa.select(trace_executions.c.trace_id).where(rows_of(trace_executions, agent, numbers))
    staging.erase(tx, set(tx.values(traces)))
    images.remove_unused(tx, images.unlink(tx, agent, numbers))

    tx.execute(feedback.update().where(rows_of(feedback, agent, numbers)).values(comment=None))
    tx.execute(scores.update().where(rows_of(scores, agent, numbers)).values(fresh=None))
    for table in (tables.knowledge, tables.nominations):
        tx.execute(table.delete().where(rows_of(table, agent, numbers)))
    remove_model_outputs(tx, agent, numbers)

    branch_ids = conversations.forget_text(tx, agent, numbers)
    turns = executions.keys(tx, filters.with_numbers(agent, numbers))
    own_ids = {turn.conversation_id for turn in turns if turn.conversation_id is not None}
    clear_histories(tx, agent, own_ids.union(branch_ids))

    scrubbing.request(tx)
    return branch_ids


def remove_model_outputs(tx: Transaction, agent: str, numbers: Sequence[int]) -> None:
    """Removes what judges, refiners, bakeoffs, replays and surveys wrote on these executions, or on reading them."""
    their_scores = rows_of(scores, agent, numbers)
    tx.execute(scores.delete().where(their_scores, scores.c.status == ScoreStatus.PENDING))
    tx.execute(scores.update().where(their_scores).values(reason=None, reply=None))

    in_checks = rows_of(judge_check_scores, agent, numbers)
    tx.execute(judge_check_scores.delete().where(in_checks, judge_check_scores.c.status == ScoreStatus.PENDING))
    tx.execute(judge_check_scores.update().where(in_checks).values(reason=None))

    ids = [execution.id for execution in executions.keys(tx, filters.with_numbers(agent, numbers))]
    clear_refinements(tx, origins.derived(tx, origins.of_executions(agent, ids)).refinement_ids)
    delete_bakeoff_inputs(tx, agent, numbers)
    replay_store.delete_inputs(tx, agent, numbers)
    remove_from_surveys(tx, agent, numbers)
