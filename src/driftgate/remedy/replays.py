"""Turns an execution into something that can be played again, with its tool results as mocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from driftgate.gate import versions
from driftgate.llm.messages import CallStatus, Message, UserMessage, paired_calls
from driftgate.manifests.cases import ApprovalMock, Case, Decision, Mocks, ToolMock
from driftgate.store.transaction import Transaction
from driftgate.text import digest
from driftgate.traffic import conversations
from driftgate.traffic.executions import messages_of

EARLIER_TURNS = 10


@dataclass(frozen=True, slots=True)
class Replay:
    """`case` is played after `history`. `number` is the execution that it came from, if any."""

    case: Case
    history: Sequence[Message] = ()
    number: int | None = None


def same_input(text: str) -> str:
    """One name for inputs that differ only in letter case and spacing."""
    return digest(text.casefold().split())


def last_turn(tx: Transaction, execution: Any) -> Replay:
    """The earlier turns stay as they were said."""
    history = conversations.before(tx, execution, EARLIER_TURNS)
    return Replay(_case(tx, execution, messages_of(execution), opens=not history), history, execution.number)


def whole_conversation(tx: Transaction, execution: Any) -> Case:
    said = [*conversations.before(tx, execution, EARLIER_TURNS), *messages_of(execution)]
    return _case(tx, execution, said, opens=True)


def _case(tx: Transaction, execution: Any, said: Sequence[Message], *, opens: bool) -> Case:
    turns = [message.text for message in said if isinstance(message, UserMessage) and message.text.strip()]
    if opens and execution.served and len(turns) == 1:
        agent = versions.snapshot_of(tx, versions.get(tx, execution.agent, execution.version)).agent
        turns = [] if agent.prompt else turns  # A recipe's first message is made from the variables.
    # No mock has a `when`: another version would word the same call's arguments differently.
    tools: list[ToolMock] = []
    approvals: dict[str, ApprovalMock] = {}
    for call, result in paired_calls(said):
        match result.status:
            case CallStatus.DONE:
                tools.append(ToolMock(function=call.name, output=result.text))
            case CallStatus.FAILED:
                tools.append(ToolMock(function=call.name, error=result.text))
            case CallStatus.WAITING | CallStatus.REJECTED:
                decision = Decision.PENDING if result.status is CallStatus.WAITING else Decision.REJECT
                approvals.setdefault(call.name, ApprovalMock(function=call.name, decision=decision))
            case CallStatus.INVALID:
                pass
    mocks = Mocks(tools=tuple(tools), approvals=tuple(approvals.values()))
    return Case(input=tuple(turns), variables=execution.variables or {}, mocks=mocks)
