"""Nominates good answers as few-shot examples. Each holds one customer's words, so a member reads it first."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.bakeoff.inputs import input_digest
from driftgate.errors import Conflict, NotFound
from driftgate.gate import candidates, documents, masking, runs, superseding, versions
from driftgate.gate.models import AgentVersion, GateStatus, RunStatus, VersionOrigin
from driftgate.manifests.agents import ExampleSpec
from driftgate.manifests.fields import Body, Words
from driftgate.masking.masker import WITHHELD
from driftgate.records import Page
from driftgate.remedy import origins
from driftgate.remedy.examples.eligibility import ScoredAnswerRow, is_ineligible
from driftgate.remedy.examples.masked import masked_example
from driftgate.remedy.models import Nomination, NominationStatus
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import nominations
from driftgate.store.tables.declaring import selecting
from driftgate.store.tables.remedy import NominationRow
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters
from driftgate.traffic.executions.segments import EVERYTHING, Segment

MOST_OPEN = 50


class _NominationWithTextRow(NominationRow):
    execution_id: str
    input: str
    output: str


_COLUMNS = (nominations, filters.ID.label("execution_id"), filters.INPUT, filters.OUTPUT)
_ELIGIBLE = filters.join(selecting(_NominationWithTextRow, *_COLUMNS), nominations).where(~is_ineligible(nominations))


class Wording(Body):
    """The text that an example gets in place of the execution's own."""

    input: Words | None = None
    output: Words | None = None


def nominate(tx: Transaction, agent: str, answers: Sequence[ScoredAnswerRow]) -> None:
    """Nominates each input once, with its best answer. Only the best `MOST_OPEN` nominations stay open."""
    for answer in answers:
        if answer.input.strip() and answer.output.strip():
            _add_or_improve(tx, agent, answer)

    withdraw_cases(tx, agent)

    best_first = sa.select(nominations.c.id).where(_is_open(agent))
    best_first = best_first.order_by(nominations.c.score.desc(), nominations.c.id)
    tx.execute(nominations.delete().where(_is_open(agent), nominations.c.id.not_in(best_first.limit(MOST_OPEN))))


def withdraw_cases(tx: Transaction, agent: str) -> None:
    """Deletes the open nominations that are ineligible, or whose input is an Eval's case.

    A case must not be an example, or the Eval would test what the model has been shown.
    """
    case_digests = _case_input_digests(tx, agent)
    open_rows = tx.rows(nominations.select().where(_is_open(agent)))
    is_case = nominations.c.id.in_([row.id for row in open_rows if row.digest in case_digests])

    tx.execute(nominations.delete().where(_is_open(agent), is_ineligible(nominations) | is_case))


def list_nominations(tx: Transaction, agent: str, paging: Paging, segment: Segment = EVERYTHING) -> Page[Nomination]:
    """Lists the open nominations, the newest first."""
    versions.require_agent(tx, agent)
    query = _ELIGIBLE.where(_is_open(agent), *segment.conditions_on(nominations))
    masker = masking.masker_of(tx, agent)
    return read_page(
        tx, query, [nominations.c.id], paging, lambda row: masked_example(Nomination.model_validate(row), masker)
    )


def accept(tx: Transaction, member: Member, agent: str, id: int, wording: Wording) -> GateStatus:
    """Makes a candidate that has the nomination as an example.

    Several that are accepted in a row build on each other, and any that is left out is open again.
    """
    member.require(Permission.APPLY)
    nomination = _lock_open_nomination(tx, agent, id)

    obstacle = candidates.reason_to_wait(tx, agent, VersionOrigin.NOMINATION)
    if obstacle:
        raise Conflict(f"The nomination must wait, because {obstacle}.")

    base = _base_version(tx, agent)
    if base is None:
        raise Conflict(f"{agent} has no current version to add an example to.")

    example = ExampleSpec(input=wording.input or nomination.input, output=wording.output or nomination.output)
    if WITHHELD in (example.input, example.output):
        raise Conflict("A masking pattern ran past its time limit on this nomination, so give it your own wording.")
    if input_digest(example.input) in _case_input_digests(tx, agent):
        raise Conflict("That input is a case of an Eval, so it cannot be an example.")

    snapshot = versions.snapshot_of(tx, base)
    with_example = snapshot.changed(examples=(*snapshot.agent.examples, example))
    added = superseding.add_version(tx, agent, with_example, VersionOrigin.NOMINATION, member.name)
    number = added.version.number

    _record_decision(tx, member, nomination, agent, NominationStatus.ACCEPTED, number)
    origins.record_example(tx, agent, number, nomination.execution_id)
    candidates.measure(tx, added.version, member.name)

    notes = [added.note] if added.note else []
    return candidates.gate_status(tx, agent, number).model_copy(update={"notes": notes})


def dismiss(tx: Transaction, member: Member, agent: str, id: int) -> None:
    """Closes a nomination without using it. Its input is not nominated again."""
    member.require(Permission.APPLY)
    nomination = _lock_open_nomination(tx, agent, id)
    _record_decision(tx, member, nomination, agent, NominationStatus.DISMISSED, version=None)


def _add_or_improve(tx: Transaction, agent: str, answer: ScoredAnswerRow) -> None:
    """Nominates an answer, or puts it in the place of a worse one that is open for the same input."""
    new_values = {"number": answer.number, "score": answer.score}
    insert = tx.upsert(nominations).values(
        agent=agent, digest=input_digest(answer.input), status=NominationStatus.OPEN, **new_values
    )

    is_worse = (nominations.c.status == NominationStatus.OPEN) & (nominations.c.score < answer.score)
    tx.execute(insert.on_conflict_do_update(index_elements=["agent", "digest"], set_=new_values, where=is_worse))


def _base_version(tx: Transaction, agent: str) -> AgentVersion | None:
    """Picks the version that gets the example. After a failure, that is the last one with examples that passed."""
    pending = versions.pending(tx, agent)
    if pending is None or pending.origin is not VersionOrigin.NOMINATION:
        return versions.current(tx, agent)
    if not candidates.is_blocked(tx, pending):
        return pending

    for version in superseding.carried_by(tx, pending):
        verdicts = {run.status for run in runs.latest(tx, version).values()}
        if version.origin is VersionOrigin.NOMINATION and verdicts == {RunStatus.PASSED}:
            return version
    return versions.current(tx, agent)


def _is_open(agent: str) -> sa.ColumnElement[bool]:
    return (nominations.c.agent == agent) & (nominations.c.status == NominationStatus.OPEN)


def _case_input_digests(tx: Transaction, agent: str) -> set[str]:
    """Returns the digest of every user's turn in the cases of the Agent's Evals."""
    cases = [case for eval in documents.evals_of(tx, agent) for case in eval.spec.cases]
    return {input_digest(turn) for case in cases for turn in case.input}


def _lock_open_nomination(tx: Transaction, agent: str, id: int) -> Nomination:
    versions.lock_gate(tx)
    row = tx.row(_ELIGIBLE.where(_is_open(agent), nominations.c.id == id))
    if row is None:
        raise NotFound(f"{agent} has no open nomination {id}. `driftgate get nominations {agent}` lists them.")
    return masked_example(Nomination.model_validate(row), masking.masker_of(tx, agent))


def _record_decision(
    tx: Transaction, member: Member, nomination: Nomination, agent: str, status: NominationStatus, version: int | None
) -> None:
    tx.execute(nominations.update().where(nominations.c.id == nomination.id).values(status=status, version=version))

    after = {"execution": nomination.execution_id, "status": status, "version": version}
    audit.record(tx, member.name, "decide nomination", f"Agent/{agent}", after=after)
