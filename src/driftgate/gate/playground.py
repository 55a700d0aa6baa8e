"""Lets a member talk to any version. Its effects are simulated, and none of it counts as production."""

from pydantic import Field

from driftgate.access.roles import Member, Permission
from driftgate.costs import ledger, limit
from driftgate.costs.meter import MeteredClient
from driftgate.errors import BadInput, UpstreamFailed
from driftgate.evals import validation
from driftgate.evals.conversation import CaseConversation, history_of, run_conversation
from driftgate.gate import documents, versions
from driftgate.gate.runners.relay import relaying
from driftgate.llm.messages import Message
from driftgate.llm.models import ModelClient, RecordingClient
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.cases import Case, HistoryMessage, Mocks, ToolMock
from driftgate.manifests.fields import Body, Items, Variables, Words
from driftgate.manifests.tools import ConstantBinding, Effect, Function
from driftgate.records import Record
from driftgate.runtime.targets.players import NoRunner
from driftgate.runtime.tools.http import HttpTools
from driftgate.store.database import Store
from driftgate.store.transaction import Transaction


class PlaygroundRequest(Body):
    input: Words | None = None
    history: Items[HistoryMessage] = ()
    variables: Variables = Field(default={})


class PlaygroundReply(Record):
    turn: list[Message]
    """From the user's message to the answer, or as far as it got before the `error`."""
    error: str | None = None


async def try_version(
    store: Store,
    models: ModelClient,
    tools: HttpTools,
    member: Member,
    agent: str,
    number: int,
    request: PlaygroundRequest,
    runner_timeout: float,
) -> PlaygroundReply:
    """Plays one turn against a version, and records its cost as an Eval's."""
    member.require(Permission.APPLY)
    snapshot, mocks, allowance = await store.read(_set_up, agent, number)

    inputs = (request.input,) if request.input else ()
    case = Case(input=inputs, history=request.history, variables=request.variables)
    fault = validation.uncallable(agent, snapshot.agent)
    if fault:
        raise BadInput(f"{fault}.")

    meter = MeteredClient(RecordingClient(models), allowance)
    conversation = CaseConversation(history_of(case))

    error = None
    try:
        async with relaying(store, runner_timeout, agent) as player:
            await run_conversation(snapshot, case, mocks, meter, tools, conversation, player=player)
    except (UpstreamFailed, NoRunner) as failure:
        error = str(failure)
    finally:
        await store.write(ledger.record, agent, ledger.Purpose.EVAL, meter.take_calls())
    return PlaygroundReply(turn=conversation.turns[0], error=error)


def _set_up(tx: Transaction, agent: str, number: int) -> tuple[Snapshot, list[Mocks], int | None]:
    """Returns the snapshot, the mocks and the tokens that may be spent. The Evals' shared mocks answer first."""
    snapshot = versions.snapshot_at(tx, agent, number)
    writes = (function for _, function in snapshot.functions.values() if function.effect is not Effect.READ)
    fallback = tuple(_mock_of_write(function) for function in writes)
    shared = [eval.spec.mocks for eval in documents.evals_of(tx, agent)]
    return snapshot, [*shared, Mocks(tools=fallback)], limit.allowance(tx)


def _mock_of_write(function: Function) -> ToolMock:
    """Returns a mock that gives the function's constant output, or else says that the call worked."""
    binding = function.binding
    if isinstance(binding, ConstantBinding):
        return ToolMock(function=function.name, output=binding.output)
    return ToolMock(function=function.name, output="Done.")
