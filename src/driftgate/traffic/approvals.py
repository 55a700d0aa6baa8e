"""Holds calls until a member decides on them. An approved call is sent once, and a crash never sends it again."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.alerts import outbox
from driftgate.alerts.facts import ApprovalFacts
from driftgate.alerts.inbox import raise_alert
from driftgate.alerts.models import NewAlert, Severity
from driftgate.alerts.wording import CommandAdvice, TextPart
from driftgate.errors import Conflict, NotFound
from driftgate.gate import masking, versions
from driftgate.llm.messages import CallStatus, Message, ToolCall, exchange
from driftgate.manifests.agents import Snapshot
from driftgate.records import Page, Record
from driftgate.runtime.effects import REJECTED, Invocation
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import approvals
from driftgate.store.tables.executions import executions
from driftgate.store.tables.traffic import ApprovalRow
from driftgate.store.transaction import Job, Transaction, new_id
from driftgate.traffic.executions import filters


class ApprovalStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    SENDING = "sending"
    UNKNOWN = "unknown"  # It may or may not have reached the tool.
    DONE = "done"
    FAILED = "failed"
    REJECTED = "rejected"


UNDECIDED = (ApprovalStatus.PENDING, ApprovalStatus.UNKNOWN)

_UNREADABLE = (
    "The call was not sent. Its masked arguments were encrypted with a key that this server does not have, "
    "as after a restore or a change of the database's password."
)

_ENDINGS = {
    ApprovalStatus.DONE: CallStatus.DONE,
    ApprovalStatus.FAILED: CallStatus.FAILED,
    ApprovalStatus.REJECTED: CallStatus.REJECTED,
}


class Approval(Record):
    id: str
    agent: str
    version: int
    conversation_id: str
    function: str
    arguments: dict[str, Any]
    variables: dict[str, Any]
    status: ApprovalStatus
    result: str | None
    created_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    execution_id: str | None
    """The turn that asked for the call."""
    asked_by: str | None
    """The member whose token sent that turn."""
    times_approved: int

    def was_decided(self, *, by: str, approve: bool, seen: int) -> bool:
        """Tells whether its latest decision is this one, by a member who had seen it approved `seen` times."""
        if self.decided_by != by:
            return False
        if self.status is ApprovalStatus.REJECTED:
            return not approve and self.times_approved == seen
        return approve and self.times_approved == seen + 1


def request(tx: Transaction, agent: str, version: int, conversation_id: str, invocation: Invocation) -> None:
    """Asks for a member's approval on behalf of the conversation's latest turn, which must already be stored.

    A model that repeats a call which is still open makes no second request.
    """
    name = invocation.function.name
    still_open = approvals.select().where(
        approvals.c.conversation_id == conversation_id, approvals.c.function == name, approvals.c.finished_at.is_(None)
    )
    call = {"arguments": invocation.arguments, "variables": invocation.variables}
    open_calls = [_read(tx, row) for row in tx.rows(still_open)]
    if any(call == {"arguments": each.arguments, "variables": each.variables} for each in open_calls):
        return

    id = new_id("apr")
    execution_id, sender = _latest_turn(tx, agent, conversation_id)
    row = {
        "id": id,
        "agent": agent,
        "version": version,
        "conversation_id": conversation_id,
        "execution_id": execution_id,
        "asked_by": sender,
        "function": name,
        "status": ApprovalStatus.PENDING,
        "created_at": tx.now,
    }
    tx.add(approvals, [row | _as_stored(tx, agent, invocation)])

    title = f"{agent} is waiting for approval to call {name}"
    advice = (
        f"Read it with `driftgate get approvals {id}`, then run `driftgate approve {id}` or `driftgate reject {id}`."
    )
    _alert(tx, agent, id, Severity.INFO, title, [CommandAdvice(advice=advice)])


def decide(
    tx: Transaction, member: Member, id: str, *, approve: bool, reason: str | None = None, seen: int | None = None
) -> Approval:
    """Approves or rejects a call. Of two members who decide at once, the second gets a Conflict.

    `seen` is the `times_approved` that the member saw. A call that was sent in the meantime and may have run is open to
    a decision again, but not to one that was made before it was sent.
    """
    member.require(Permission.SUPERVISE)
    before = locked(tx, id)
    if before.status not in UNDECIDED:
        decision = "rejected" if before.status is ApprovalStatus.REJECTED else "approved"
        raise Conflict(f"{before.decided_by} has already decided this call, and {decision} it.")
    if seen is not None and seen != before.times_approved:
        raise Conflict(_changed_since_seen(before))

    status = ApprovalStatus.APPROVED if approve else ApprovalStatus.REJECTED
    times_approved = before.times_approved + int(approve)
    _update(tx, id, status=status, decided_by=member.name, decided_at=tx.now, times_approved=times_approved)

    action = "approve" if approve else "reject"
    old, new = {"status": before.status}, {"status": status}
    audit.record(tx, member.name, action, f"Approval/{id}", before=old, after=new, reason=reason)

    if approve:
        tx.enqueue(Job.APPROVED_CALL, id)
    elif before.status is ApprovalStatus.UNKNOWN:
        conclude(tx, id, status, "The call may or may not have run. A person chose not to send it again.")
    else:
        conclude(tx, id, status, REJECTED.text)
    return get(tx, id)


def begin_sending(tx: Transaction, id: str) -> Invocation | None:
    """Marks an approved call as being sent, and returns it. This must commit before the call is sent.

    If the mark is already there, a crash came between it and the result. The outcome is then unknown.
    """
    approval = locked(tx, id)
    if approval.status is ApprovalStatus.SENDING:
        mark_unknown(tx, id, "The server stopped while it was sending the call.")
    if approval.status is not ApprovalStatus.APPROVED:
        return None

    sealed = tx.value(sa.select(approvals.c.sealed).where(approvals.c.id == id))
    if sealed and tx.sealer.unseal(sealed) is None:
        conclude(tx, id, ApprovalStatus.FAILED, _UNREADABLE)
        return None

    _update(tx, id, status=ApprovalStatus.SENDING)
    snapshot = _snapshot(tx, approval)
    tool, function = snapshot.functions[approval.function]
    return Invocation(tool, snapshot.tools[tool], function, approval.arguments, approval.variables)


def mark_unknown(tx: Transaction, id: str, why: str) -> None:
    """Records that a call may or may not have run, and asks a member to decide again."""
    approval = get(tx, id)
    masker = masking.masker_for_storage(tx, approval.agent)
    _update(tx, id, status=ApprovalStatus.UNKNOWN, result=masker.mask(why) if masker else why)

    title = f"It is unknown whether {approval.agent}'s call to {approval.function} ran"
    advice = (
        f"`driftgate approve {id}` sends it again with the same idempotency key, and `driftgate reject {id}` closes it."
    )
    _alert(tx, approval.agent, id, Severity.WARNING, title, ["Look in the tool.", CommandAdvice(advice=advice)])


def conclude(tx: Transaction, id: str, status: ApprovalStatus, result: str) -> None:
    """Records how a call ended, and tells the Agent's webhook. A failure also raises an alert."""
    _update(tx, id, status=status, result=result, finished_at=tx.now, sealed=None)
    _mask_if_asked(tx, get(tx, id))
    approval = get(tx, id)

    if status is ApprovalStatus.FAILED:
        title = f"{approval.agent}'s approved call to {approval.function} failed"
        text = f"{approval.decided_by} approved it, and it is not sent again. The user may still be waiting for it."
        advice = f"`driftgate get approvals {id}` shows why it failed."
        _alert(tx, approval.agent, id, Severity.WARNING, title, [text, CommandAdvice(advice=advice)])

    webhook = _snapshot(tx, approval).agent.webhook
    if webhook:
        payload = {"type": f"approval.{status}", **approval.model_dump(mode="json")}
        outbox.post(tx, outbox.Channel.WEBHOOK, webhook.url, payload, approval_id=id)


def outcomes(tx: Transaction, conversation_id: str) -> list[tuple[datetime, list[Message]]]:
    """Returns each finished call as the messages that it adds to the conversation, with the time of its end."""
    query = approvals.select().where(approvals.c.conversation_id == conversation_id, approvals.c.status.in_(_ENDINGS))

    finished = []
    for row in tx.rows(query):
        assert row.finished_at is not None  # `conclude` sets it, and the result, with the status.
        assert row.result is not None
        call = ToolCall(id=row.id, name=row.function, arguments=row.arguments)
        finished.append((row.finished_at, exchange(call, row.result, _ENDINGS[ApprovalStatus(row.status)])))
    return finished


def get(tx: Transaction, id: str) -> Approval:
    """Returns an approval, or raises `NotFound`."""
    row = tx.row(approvals.select().where(approvals.c.id == id))
    if row is None:
        raise NotFound(f"There is no approval {id}. `driftgate get approvals` lists them.")
    return _read(tx, row)


def list_approvals(
    tx: Transaction, paging: Paging, statuses: Collection[ApprovalStatus] = (), agent: str | None = None
) -> Page[Approval]:
    """Lists approvals, the newest first. With no `statuses`, it lists those of any status."""
    query = approvals.select()
    if statuses:
        query = query.where(approvals.c.status.in_(statuses))
    if agent:
        query = query.where(approvals.c.agent == agent)
    return read_page(tx, query, [approvals.c.position], paging, lambda row: _read(tx, row))


def list_open(tx: Transaction, paging: Paging, agent: str | None, *, or_ended_since: datetime) -> Page[Approval]:
    """Lists the calls that wait or are being sent, and those that have only just ended."""
    unfinished = [status for status in ApprovalStatus if status not in _ENDINGS]
    positions = sa.select(approvals.c.position).correlate(None)
    wanted = sa.union_all(
        positions.where(approvals.c.status.in_(unfinished)), positions.where(approvals.c.finished_at >= or_ended_since)
    )

    query = approvals.select().where(approvals.c.position.in_(wanted))
    if agent:
        query = query.where(approvals.c.agent == agent)
    return read_page(tx, query, [approvals.c.position], paging, lambda row: _read(tx, row))


def of_conversation(tx: Transaction, agent: str, conversation_id: str) -> list[Approval]:
    """Lists a conversation's approvals, the oldest first."""
    query = approvals.select().where(approvals.c.agent == agent, approvals.c.conversation_id == conversation_id)
    return [_read(tx, row) for row in tx.rows(query.order_by(approvals.c.position))]


def of_execution(tx: Transaction, agent: str, conversation_id: str | None, execution_id: str) -> list[Approval]:
    """Lists the calls that one turn asked a member to approve."""
    if conversation_id is None:
        return []
    return [each for each in of_conversation(tx, agent, conversation_id) if each.execution_id == execution_id]


def undecided(tx: Transaction) -> Counter[str]:
    """Counts, for each Agent, the calls that wait for a decision."""
    query = sa.select(approvals.c.agent, sa.func.count()).where(approvals.c.status.in_(UNDECIDED))
    return Counter(dict(tx.tuples(query.group_by(approvals.c.agent))))


def locked(tx: Transaction, id: str) -> Approval:
    """Reads an approval that nobody else can change before the commit."""
    tx.lock(id)
    return get(tx, id)


def _as_stored(tx: Transaction, agent: str, invocation: Invocation) -> dict[str, Any]:
    """Returns the columns of a call. The tool needs the real values, so those that are masked are kept encrypted."""
    real = [dict(invocation.arguments), dict(invocation.variables)]
    masker = masking.masker_for_storage(tx, agent)
    arguments, variables = masker.mask_json(real) if masker else real

    if [arguments, variables] == real:
        return {"arguments": arguments, "variables": variables}
    return {"arguments": arguments, "variables": variables, "sealed": tx.sealer.seal(real)}


def _read(tx: Transaction, row: ApprovalRow) -> Approval:
    """Returns an approval. While it is open it has its real values, so that a member sees what they approve."""
    approval = Approval.model_validate(row)
    real = row.sealed and tx.sealer.unseal(row.sealed)
    if not real:
        return approval
    return approval.model_copy(update={"arguments": real[0], "variables": real[1]})


def _mask_if_asked(tx: Transaction, ended: Approval) -> None:
    masker = masking.masker_for_storage(tx, ended.agent)
    if masker:
        arguments, variables, result = masker.mask_json([ended.arguments, ended.variables, ended.result])
        _update(tx, ended.id, arguments=arguments, variables=variables, result=result)


def _changed_since_seen(approval: Approval) -> str:
    if approval.status is ApprovalStatus.PENDING:
        return f"{approval.id} has not been approved yet. Read it again before you decide."
    return (
        f"{approval.decided_by} has approved {approval.id} since you read it, and it may have run. "
        "Look in the tool, and read it again before you decide."
    )


def _latest_turn(tx: Transaction, agent: str, conversation_id: str) -> tuple[str | None, str | None]:
    """Returns the id and the sender of the conversation's latest served execution, if it has one."""
    query = sa.select(executions.c.id, executions.c.sender)
    query = query.where(filters.in_conversation(agent, conversation_id), executions.c.served)
    return tx.first_tuple(query.order_by(executions.c.number.desc()).limit(1)) or (None, None)


def _update(tx: Transaction, id: str, **values: object) -> None:
    tx.execute(approvals.update().where(approvals.c.id == id).values(values))


def _snapshot(tx: Transaction, approval: Approval) -> Snapshot:
    return versions.snapshot_at(tx, approval.agent, approval.version)


def _alert(tx: Transaction, agent: str, id: str, severity: Severity, title: str, text: list[TextPart]) -> None:
    """Raises an alert about a call. Erasure cannot reach it, so it must quote no arguments, variables or reply."""
    raise_alert(tx, NewAlert(agent=agent, severity=severity, title=title, text=text, facts=ApprovalFacts(approval=id)))
