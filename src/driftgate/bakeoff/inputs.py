"""Turns an execution into a case that can be run again, with its tool results as mocks."""

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

from driftgate.bakeoff.plan import BakeoffInput
from driftgate.gate import versions
from driftgate.llm.messages import CallStatus, Message, paired_calls
from driftgate.manifests.case_images import STORED, CaseImage
from driftgate.manifests.cases import ApprovalMock, Case, Decision, HistoryMessage, Mocks, ToolMock
from driftgate.runtime.context import Context
from driftgate.store.transaction import Transaction
from driftgate.text import digest
from driftgate.traffic import conversations, executions
from driftgate.traffic.environments import production_of
from driftgate.traffic.executions import ExecutionRow, filters, messages_of
from driftgate.traffic.executions.segments import EVERYTHING, Segment

EARLIER_TURNS = 10
RECENT_EXECUTIONS = 500


def input_digest(text: str) -> str:
    """Returns a digest that is equal for inputs that differ only in letter case and spacing."""
    return digest(text.casefold().split())


def recent_inputs(
    tx: Transaction, agent: str, excluded_digests: Collection[str] = (), *, favouring: Segment = EVERYTHING
) -> Iterator[BakeoffInput]:
    """Yields the recent inputs of an Agent's production, the newest first. Each comes once, as a repeat is no evidence.

    An input is left out if it, or a user's earlier turn in its conversation, has one of `excluded_digests`.
    Every other input is from `favouring` while that has any, so a fix for one slice is tested on it and on the rest.
    """
    production = production_of(tx, agent)
    latest = executions.latest_scorable_inputs(tx, agent, RECENT_EXECUTIONS, production)
    if not favouring.is_everything:
        favoured = executions.latest_scorable_inputs(tx, agent, RECENT_EXECUTIONS, production, *favouring.conditions())
        latest = [each for pair in zip_longest(favoured, latest) for each in pair if each]

    seen = set(excluded_digests)
    for number, text in latest:
        text_digest = input_digest(text)
        if text_digest in seen:
            continue
        seen.add(text_digest)

        rows = executions.rows(tx, filters.with_number(agent, number), filters.IS_SCORABLE)
        if not rows:  # A trace that grew has replaced the execution since the first query.
            continue

        found = from_execution(tx, rows[0])
        earlier_inputs = (message.text for message in found.history if message.role == "user")
        if not any(input_digest(earlier) in excluded_digests for earlier in earlier_inputs):
            yield found


def from_execution(tx: Transaction, execution: ExecutionRow) -> BakeoffInput:
    """Returns the input that runs an execution's turn again. The earlier turns stay as they were said."""
    history = conversations.before(tx, execution, EARLIER_TURNS)

    turns: tuple[str, ...] = ()
    is_rendered_prompt = not history and _opens_with_prompt(tx, execution)
    if execution.input.strip() and not is_rendered_prompt:  # Each arm renders its prompt from the variables.
        turns = (execution.input,)

    case = Case(
        input=turns,
        variables=execution.variables or {},
        context=Context.of(execution.context).passages,
        mocks=mocks_from(messages_of(execution)),
    )
    return BakeoffInput(case, history, execution.number)


def as_case(tx: Transaction, execution: ExecutionRow) -> Case:
    """Returns an execution as a case for an Eval's manifest.

    A manifest's history holds only text. So the earlier turns' tool results become mocks, should they be needed.
    """
    turn = from_execution(tx, execution)

    history = []
    for message in turn.history:
        if message.role == "tool" or not message.text.strip():
            continue
        if message.role == "user":
            history.append(HistoryMessage(user=message.text))
        else:
            history.append(HistoryMessage(agent=message.text))

    mocks = mocks_from([*messages_of(execution), *turn.history])
    case = turn.case.model_copy(update={"history": tuple(history), "mocks": mocks})

    images = tuple(CaseImage(source=STORED + digest) for digest in case.placed_images())
    return case.model_copy(update={"images": images})


def mocks_from(messages: Sequence[Message]) -> Mocks:
    """Returns mocks that give each recorded tool call its recorded result.

    No mock has a `when`, because another version would word the same call's arguments differently.
    """
    tools: list[ToolMock] = []
    approvals: dict[str, ApprovalMock] = {}
    for call, result in paired_calls(messages):
        match result.status:
            case CallStatus.DONE:
                tools.append(ToolMock(function=call.name, output=result.text))
            case CallStatus.FAILED:
                tools.append(ToolMock(function=call.name, error=result.text.strip() or "It failed."))
            case CallStatus.WAITING:
                approvals.setdefault(call.name, ApprovalMock(function=call.name, decision=Decision.PENDING))
            case CallStatus.REJECTED:
                approvals.setdefault(call.name, ApprovalMock(function=call.name, decision=Decision.REJECT))
            case CallStatus.INVALID:
                pass

    return Mocks(tools=tuple(tools), approvals=tuple(approvals.values()))


def _opens_with_prompt(tx: Transaction, execution: ExecutionRow) -> bool:
    """Returns whether driftgate served the execution with a version whose `prompt` writes the first message."""
    if not execution.served or execution.version is None:
        return False
    return bool(versions.snapshot_at(tx, execution.agent, execution.version).agent.prompt)
