"""Takes in executions that an application ran by itself."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Annotated, Any, Self

import pydantic_core
from pydantic import AliasChoices, AliasPath, BeforeValidator, Field, field_validator, model_validator

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.costs import ledger
from driftgate.errors import TooLarge
from driftgate.gate import publishing, versions
from driftgate.gate.views import Origin, Status, Version
from driftgate.llm.messages import ToolCall, exchange
from driftgate.manifests.agents import AgentSpec, Snapshot
from driftgate.manifests.fields import Body, Invalid, Name, Spec, Text
from driftgate.records import Record, UtcTime
from driftgate.store.transaction import Transaction, new_id
from driftgate.text import as_text
from driftgate.traffic import executions
from driftgate.traffic.executions import Fault, NewExecution

MAX_BATCH = 1000
MAX_EXECUTION_BYTES = 2_000_000

AnyAsText = Annotated[str, BeforeValidator(as_text, json_schema_input_type=Any)]
Label = Annotated[Text, Field(min_length=1, max_length=200)]


def _tokens(*names: str) -> Any:
    return Field(0, ge=0, le=10**9, validation_alias=AliasChoices(*names))


class ReportedUsage(Record):
    """Takes OpenAI's and Anthropic's names too, so that an application can pass on what it got."""

    input_tokens: int = _tokens("inputTokens", "input_tokens", "promptTokens", "prompt_tokens", "input")
    output_tokens: int = _tokens("outputTokens", "output_tokens", "completionTokens", "completion_tokens", "output")
    total_tokens: int = _tokens("totalTokens", "total_tokens", "tokens")


class ReportedCall(Record):
    name: str = Field(validation_alias=AliasChoices("name", AliasPath("function", "name"), "function"))
    arguments: dict[str, Any] | str = Field(
        default={}, validation_alias=AliasChoices("arguments", AliasPath("function", "arguments"), "input")
    )
    output: AnyAsText = Field("", validation_alias=AliasChoices("output", "result"))


class Reported(Spec):
    agent: Name
    input: AnyAsText
    output: AnyAsText | None = None
    id: Label | None = None
    time: UtcTime | None = None
    version: Label | None = None
    conversation_id: Label | None = None
    context: Any = None
    tool_calls: tuple[ReportedCall, ...] = ()
    usage: ReportedUsage | None = None
    model: Label | None = None
    error: AnyAsText | None = None

    @field_validator("error", mode="before")
    @classmethod
    def _false_is_no_error(cls, error: object) -> object:
        return error or None

    @model_validator(mode="after")
    def _ended_somehow(self) -> Self:
        if self.output is None and self.error is None:
            raise Invalid("is required, unless the execution has an `error`", "output")
        if len(pydantic_core.to_json(self)) > MAX_EXECUTION_BYTES:
            raise TooLarge(f"An execution of {self.agent} is past the limit of {MAX_EXECUTION_BYTES // 10**6} MB.")
        return self


class Batch(Body):
    executions: tuple[Reported, ...] = Field(max_length=MAX_BATCH)

    @field_validator("executions", mode="before")
    @classmethod
    def _within_limit(cls, sent: object) -> object:
        if isinstance(sent, list) and len(sent) > MAX_BATCH:
            raise TooLarge(f"A batch of {len(sent):,} is past the limit of {MAX_BATCH:,} executions.")
        return sent


class Receipt(Record):
    """`ids` are in the order of the batch. A duplicate is an id that was already stored."""

    stored: int
    duplicates: int
    ids: list[str]


def receive(tx: Transaction, member: Member, batch: Sequence[Reported]) -> Receipt:
    member.require(Permission.CALL)
    ids = [reported.id or new_id("exe") for reported in batch]
    by_agent: defaultdict[str, dict[str, Reported]] = defaultdict(dict)
    for id, reported in zip(ids, batch, strict=True):
        by_agent[reported.agent].setdefault(id, reported)
    stored = sum(_store(tx, member, agent, by_agent[agent]) for agent in sorted(by_agent))
    return Receipt(stored=stored, duplicates=len(batch) - stored, ids=ids)


def _store(tx: Transaction, member: Member, agent: str, sent: dict[str, Reported]) -> int:
    history = versions.history(tx, agent) or _create_external(tx, member, agent)
    numbers = {str(version.number): version.number for version in history}
    current = next((version.number for version in history if version.status is Status.CURRENT), None)
    known = executions.known_ids(tx, agent, [id for id, reported in sent.items() if reported.id])
    batch = []
    reports: Counter[date] = Counter()
    tokens: Counter[date] = Counter()
    for id, reported in sent.items():
        if id in known:
            continue
        version = numbers.get(reported.version or "", current)
        calls = (
            (ToolCall(id=f"call_{index}", name=call.name, arguments=call.arguments), call.output)
            for index, call in enumerate(reported.tool_calls)
        )
        execution = NewExecution(
            id=id,
            time=reported.time or tx.now,
            version=version,
            label=None if reported.version in numbers else reported.version,
            served=False,
            conversation_id=reported.conversation_id,
            input=reported.input,
            output=reported.output,
            steps=[message for call, output in calls for message in exchange(call, output)] or None,
            context=reported.context,
            model=reported.model,
            error=reported.error,
            fault=Fault.ERROR if reported.error else None,
        )
        if usage := reported.usage:
            execution.input_tokens, execution.output_tokens = usage.input_tokens, usage.output_tokens
            reports[execution.time.date()] += 1
            tokens[execution.time.date()] += max(usage.total_tokens, usage.input_tokens + usage.output_tokens)
        batch.append(execution)
    executions.append(tx, agent, batch)
    for day in sorted(reports):
        ledger.record_reported(tx, day, agent, reports[day], tokens[day])
    return len(batch)


def _create_external(tx: Transaction, member: Member, agent: str) -> list[Version]:
    versions.lock_gate(tx)
    if not versions.exists(tx, agent):
        snapshot = Snapshot(agent=AgentSpec(external=True))
        audit.record(tx, member.name, "create", f"Agent/{agent}", after=snapshot.agent.plain())
        publishing.settle(tx, versions.add(tx, agent, snapshot, Origin.TRAFFIC, member.name))
    return versions.history(tx, agent)
