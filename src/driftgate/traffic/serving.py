"""Answers one production turn, and records it before the answer leaves."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from driftgate.access.roles import Member, Permission
from driftgate.costs import ledger
from driftgate.errors import Conflict, UpstreamFailed
from driftgate.llm.client import Call, ModelClient, Recording
from driftgate.llm.messages import AssistantMessage, CallStatus, Message, UserMessage
from driftgate.manifests.template import placeholders
from driftgate.runtime.effects import WAITING, Answer, InvalidOutput, Invocation
from driftgate.runtime.http_tools import HttpTools, ToolError
from driftgate.runtime.turn import opening_message, take_turn, user_message
from driftgate.store.database import Store
from driftgate.store.transaction import Transaction, new_id
from driftgate.traffic import approvals, conversations, executions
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
class Served:
    execution: NewExecution
    ending: AssistantMessage | UpstreamFailed


@dataclass(slots=True)
class _RealEffects:
    tools: HttpTools
    awaiting_approval: list[Invocation] = field(default_factory=list)

    async def perform(self, invocation: Invocation) -> Answer:
        if invocation.function.approval:
            self.awaiting_approval.append(invocation)
            return WAITING
        try:
            return await self.tools.call(invocation, idempotency_key=new_id("call"))
        except ToolError as error:  # The model is told, so that the user still gets an answer.
            return Answer(str(error), CallStatus.FAILED)


async def serve(store: Store, models: ModelClient, tools: HttpTools, member: Member, question: Question) -> Served:
    member.require(Permission.CALL)
    conversation = await store.fetch(conversations.resume, question.agent, question.conversation_id)
    conversation, asked = _open_turn(conversation, question)
    client, effects = Recording(models), _RealEffects(tools)
    began, started = store.clock(), time.perf_counter()
    steps: list[Message] = []
    ending: AssistantMessage | UpstreamFailed | None = None
    try:
        said = [*conversation.history, asked]
        async for step in take_turn(conversation.snapshot, said, conversation.variables, client, effects):
            if isinstance(step, AssistantMessage) and not step.calls:
                ending = step
            else:
                steps.append(step)
    except UpstreamFailed as error:
        ending = error
    assert ending is not None
    usages = [call.usage for call in client.calls if call.usage]
    execution = NewExecution(
        id=new_id("exe"),
        time=began,
        version=conversation.version,
        served=True,
        conversation_id=conversation.id,
        input=asked.text,
        output=ending.text if isinstance(ending, AssistantMessage) else None,
        steps=steps or None,
        variables=_variables(conversation, question) or None,
        model=client.calls[-1].reported_model if client.calls else None,
        input_tokens=sum(usage.input for usage in usages),
        output_tokens=sum(usage.output for usage in usages),
        seconds=time.perf_counter() - started,
    )
    if isinstance(ending, UpstreamFailed):
        execution.error = str(ending)
        execution.fault = Fault.INVALID_OUTPUT if isinstance(ending, InvalidOutput) else Fault.ERROR
    await store.append(_record, conversation, execution, client.calls, effects.awaiting_approval)
    return Served(execution, ending)


def _open_turn(conversation: Conversation, question: Question) -> tuple[Conversation, UserMessage]:
    agent = conversation.snapshot.agent
    if agent.external:
        raise Conflict(
            f"{question.agent} is an external Agent. It runs in your application, and cannot be called here."
        )
    variables = conversation.variables | question.variables
    history = question.earlier if conversation.is_new else conversation.history
    asked = user_message(question.text) if history else opening_message(agent, question.text, variables)
    return replace(conversation, variables=variables, history=history), asked


def _variables(conversation: Conversation, question: Question) -> dict[str, Any]:
    """A recipe's stored input is its filled prompt. What the user wrote is kept here, to replay the turn with."""
    uses_input = not conversation.history and "input" in placeholders(conversation.snapshot.agent.prompt)
    return {"input": question.text} | conversation.variables if uses_input else conversation.variables


def _record(
    tx: Transaction,
    conversation: Conversation,
    execution: NewExecution,
    calls: Sequence[Call],
    awaiting_approval: Sequence[Invocation],
) -> None:
    conversations.save(tx, conversation)
    executions.append(tx, conversation.agent, [execution])
    ledger.record(tx, conversation.agent, ledger.Purpose.PRODUCTION, calls)
    for invocation in awaiting_approval:
        approvals.request(tx, conversation.agent, conversation.version, conversation.id, invocation)
