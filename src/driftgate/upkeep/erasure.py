"""Erases one conversation with every copy of its text, and names what members have made from it."""

import asyncio

import sqlalchemy as sa
from pydantic import computed_field

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.errors import NotFound
from driftgate.gate import versions
from driftgate.records import Record
from driftgate.remedy import fixes
from driftgate.remedy.views import Progress
from driftgate.store.database import Store
from driftgate.store.tables import added_cases, conversations, executions, nominations, refinements
from driftgate.store.transaction import Transaction
from driftgate.text import counted
from driftgate.traces import staging
from driftgate.traffic.executions import withdraw
from driftgate.upkeep import copies

AT_A_TIME = 500


class NamedCase(Record):
    eval: str
    case: str


class Erased(Record):
    """What stays: `cases`, the versions that took an example from it, and those whose instructions may quote it."""

    executions: int
    cases: list[NamedCase]
    example_versions: list[int]
    refined_versions: list[int]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def text(self) -> str:
        kept = [
            *(f"the case {each.case} of Eval/{each.eval}" for each in self.cases),
            *(f"the example added in version {number}" for number in self.example_versions),
            *(
                f"the instructions of version {number}, written by a model that read it"
                for number in self.refined_versions
            ),
        ]
        rest = f" These were made from it, and stay: {'; '.join(kept)}." if kept else " Nothing was made from it."
        return f"{counted(self.executions, 'execution')} erased.{rest}"


async def erase(store: Store, member: Member, agent: str, id: str, reason: str | None = None) -> Erased:
    """`id` is the conversation's, or that of any execution in it."""
    erased = await store.change(_erase, member, agent, id, reason)
    await asyncio.to_thread(store.scrub)
    return erased


def _erase(tx: Transaction, member: Member, agent: str, id: str, reason: str | None) -> Erased:
    member.require(Permission.ADMINISTER)
    versions.require_agent(tx, agent)
    copies.lock(tx, agent)
    mine = sa.select(*executions.c["id", "number", "conversation_id"]).where(executions.c.agent == agent)
    named = tx.row(mine.where(executions.c.id == id))
    conversation = named.conversation_id if named else id
    turns = tx.rows(mine.where(executions.c.conversation_id == conversation)) if conversation else [named]
    staged = staging.forget_conversation(tx, conversation) if conversation else 0
    if not (turns or staged):
        raise NotFound(f"{agent} has no conversation or execution {id}.")

    cases: list[NamedCase] = []
    examples: list[int] = []
    refined: list[int] = []
    for start in range(0, len(turns), AT_A_TIME):
        part = turns[start : start + AT_A_TIME]
        numbers = [turn.number for turn in part]
        made = added_cases.select().where(added_cases.c.agent == agent, added_cases.c.number.in_(numbers))
        cases += map(NamedCase.model_validate, tx.rows(made))
        accepted = sa.select(nominations.c.version).where(
            nominations.c.agent == agent, nominations.c.number.in_(numbers)
        )
        examples += filter(None, tx.values(accepted))
        refined += copies.remove(tx, agent, numbers)
        withdraw(tx, agent, [turn.id for turn in part])
    tx.execute(conversations.delete().where(conversations.c.agent == agent, conversations.c.id == conversation))
    reading = sa.select(refinements.c.id).where(refinements.c.agent == agent, refinements.c.status == Progress.RUNNING)
    for refinement in tx.values(reading):
        fixes.after_refinement(tx, refinement, "a conversation that it may have read was erased")
    copies.drop_from_index(tx)

    erased = Erased(
        executions=len(turns), cases=cases, example_versions=sorted(examples), refined_versions=sorted(set(refined))
    )
    audit.record(tx, member.name, "erase", f"Agent/{agent}", before={"id": id}, after=erased, reason=reason)
    return erased
