"""Answers one production turn, and records it before the answer ends."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from driftgate.access.roles import Member, Permission
from driftgate.costs import ledger
from driftgate.errors import Conflict, UpstreamFailed
from driftgate.llm.client import Call, ModelClient, Recording
from driftgate.llm.messages import AssistantMessage, CallStatus, Message, UserMessage
from driftgate.manifests.template import placeholders
from driftgate.manifests.tools import Effect
from driftgate.runtime.effects import WAITING, Answer, InvalidOutput, Invocation
from driftgate.runtime.http_tools import HttpTools, ToolError
from driftgate.runtime.listening import HungUp, Listened, Listener
from driftgate.runtime.turn import opening_message, take_turn, user_message
from driftgate.store.database import Store
from driftgate.store.outages import StoreUnavailable
from driftgate.store.transaction import Transaction, new_id
from driftgate.text import listed
from driftgate.traffic import approvals, conversations, executions, writes
from driftgate.traffic.conversations import Conversation
from driftgate.traffic.executions import Fault, NewExecution


@dataclass(frozen=True, slots=True)
class Question:
    """`earlier` is the client's own history, which is used only to begin a conversation."""

    agent: str
    text: str
    earlier: Sequence[UserMessage | AssistantMessage] = ()
    variables: dict[str, Any] = field(default_factory=dict)
    conversation_id: str | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    """One that is about to be answered. `id` will be its execution's."""

    id: str
    time: datetime
    conversation: Conversation
    asked: UserMessage
    variables: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Served:
    execution: NewExecution
    ending: AssistantMessage | UpstreamFailed


@dataclass(slots=True)
class _RealEffects:
    """`written` has the function of each write that was sent, by its idempotency key."""

    store: Store
    tools: HttpTools
    agent: str
    awaiting_approval: list[Invocation] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)

    async def perform(self, invocation: Invocation) -> Answer:
        function, key = invocation.function, new_id("call")
        if function.approval:
            self.awaiting_approval.append(invocation)
            return WAITING
        if function.path and function.effect is not Effect.READ:
            await self.store.append(writes.note, self.agent, function.name, key)
            self.written[key] = function.name
        try:
            return await self.tools.call(invocation, idempotency_key=key)
        except ToolError as error:  # The model is told, so that the user still gets an answer.
            return Answer(str(error), CallStatus.FAILED)


def begin(tx: Transaction, member: Member, question: Question) -> Turn:
    member.require(Permission.CALL)
    conversation = conversations.resume(tx, question.agent, question.conversation_id)
    agent = conversation.snapshot.agent
    if agent.external:
        raise Conflict(
            f"{question.agent} is an external Agent. It runs in your application, and cannot be called here."
        )
    variables = conversation.variables | question.variables
    history = question.earlier if conversation.is_new else conversation.history
    asked = user_message(question.text) if history else opening_message(agent, question.text, variables)
    # A recipe's stored input is its filled prompt. What the user wrote is kept too, to replay the turn with.
    written = {"input": question.text} if not history and "input" in placeholders(agent.prompt) else {}
    conversation = replace(conversation, variables=variables, history=history)
    return Turn(new_id("exe"), tx.now, conversation, asked, written | variables)


async def serve(
    store: Store, models: ModelClient, tools: HttpTools, turn: Turn, listener: Listener | None = None
) -> Served:
    """A `listener` hears the answer as it is written, unless it has an outputSchema to meet first."""
    effects = _RealEffects(store, tools, turn.conversation.agent)
    try:
        return await _serve(store, Recording(models), effects, turn, listener)
    except StoreUnavailable as outage:
        if not effects.written:
            raise
        called = listed(list(effects.written.values()))
        raise writes.Unrecorded(f"{outage} The turn had called {called} by then, so do not send it again.") from None


async def _serve(
    store: Store, recording: Recording, effects: _RealEffects, turn: Turn, listener: Listener | None
) -> Served:
    conversation = turn.conversation
    streams = conversation.snapshot.agent.output_schema is None
    client: ModelClient = Listened(recording, listener, streams) if listener else recording
    started = time.perf_counter()
    steps: list[Message] = []
    ending: AssistantMessage | UpstreamFailed | None = None
    is_cut_short = False
    try:
        said = [*conversation.history, turn.asked]
        async for step in take_turn(conversation.snapshot, said, conversation.variables, client, effects):
            if isinstance(step, AssistantMessage) and not step.calls:
                ending = step
            else:
                steps.append(step)
    except UpstreamFailed as error:
        ending = error
    except HungUp as hung_up:
        ending, is_cut_short = AssistantMessage(text=hung_up.heard), True
    assert ending is not None

    usages = [call.usage for call in recording.calls if call.usage]
    execution = NewExecution(
        id=turn.id,
        time=turn.time,
        version=conversation.version,
        served=True,
        conversation_id=conversation.id,
        input=turn.asked.text,
        output=ending.text or None if isinstance(ending, AssistantMessage) else None,
        steps=steps or None,
        variables=turn.variables or None,
        model=recording.calls[-1].reported_model or None if recording.calls else None,
        input_tokens=sum(usage.input for usage in usages) if usages else None,
        output_tokens=sum(usage.output for usage in usages) if usages else None,
        seconds=time.perf_counter() - started,
        incomplete=is_cut_short,
    )
    if isinstance(ending, UpstreamFailed):
        execution.error = str(ending)
        execution.fault = Fault.INVALID_OUTPUT if isinstance(ending, InvalidOutput) else Fault.ERROR
    await store.append(_record, conversation, execution, recording.calls, effects)
    return Served(execution, ending)


def _record(
    tx: Transaction,
    conversation: Conversation,
    execution: NewExecution,
    calls: Sequence[Call],
    effects: _RealEffects,
) -> None:
    conversations.save(tx, conversation)
    executions.append(tx, conversation.agent, [execution])
    ledger.record(tx, conversation.agent, ledger.Purpose.PRODUCTION, calls)
    writes.close(tx, effects.written)
    for invocation in effects.awaiting_approval:
        approvals.request(tx, conversation.agent, conversation.version, conversation.id, invocation)
