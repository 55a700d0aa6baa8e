"""Stores members' labels on the results of runs."""

import sqlalchemy as sa
from pydantic import ConfigDict, Field

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.errors import NotFound
from driftgate.gate import runs
from driftgate.manifests.fields import Text
from driftgate.records import Record
from driftgate.store import tables
from driftgate.store.tables import result_labels, results, run_results
from driftgate.store.transaction import Transaction


class NewLabel(Record):
    """A request to label something. It is no `Body`, which would take a null for a field that was left out."""

    model_config = ConfigDict(extra="forbid", defer_build=False)

    good: bool | None
    """Null takes your label back."""


class NewResultLabel(NewLabel):
    run_id: Text
    case: Text
    trial: int = Field(0, ge=0, lt=2**31)
    """From 0, as in the run's results."""


class ResultLabel(Record):
    case: str
    trial: int
    member: str
    good: bool


def label(tx: Transaction, member: Member, agent: str, new: NewResultLabel) -> None:
    """Records that a member found a result good or bad, in place of their earlier label."""
    member.require(Permission.SUPERVISE)
    result_id = _result_id(tx, agent, new)

    if new.good is None:
        own = (result_labels.c.result_id == result_id) & (result_labels.c.member == member.name)
        tx.execute(result_labels.delete().where(own))
    else:
        values = {"good": new.good, "time": tx.now}
        insert = tx.upsert(result_labels).values(result_id=result_id, member=member.name, agent=agent, **values)
        tx.execute(insert.on_conflict_do_update(index_elements=list(result_labels.primary_key), set_=values))

    after = {"run": new.run_id, "case": new.case, "trial": new.trial, "good": new.good}
    audit.record(tx, member.name, "label", f"Agent/{agent}", after=after)


def of_run(tx: Transaction, run_id: str) -> list[ResultLabel]:
    """Lists the labels on a run's results. A result that several runs share has the same labels in each."""
    runs.stored(tx, run_id)

    query = sa.select(results.c.case, results.c.trial, result_labels.c.member, result_labels.c.good)
    query = query.join_from(result_labels, results).join(run_results).where(run_results.c.run_id == run_id)
    return [ResultLabel.model_validate(row) for row in tx.execute(query.order_by(result_labels.c.time))]


def _result_id(tx: Transaction, agent: str, new: NewResultLabel) -> int:
    of_agent = sa.select(tables.runs.c.id).where(tables.runs.c.agent == agent, tables.runs.c.id == new.run_id)
    query = sa.select(results.c.id).join(run_results).where(run_results.c.run_id.in_(of_agent))

    id = tx.value(query.where(results.c.case == new.case, results.c.trial == new.trial))
    if id is None:
        raise NotFound(f"{agent} has no run {new.run_id} with a result for trial {new.trial} of {new.case}.")
    return id
