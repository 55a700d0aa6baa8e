"""The tables of conversations, open turns, feedback and approvals, and the count of executions."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Boolean, Index, Integer, UniqueConstraint

from driftgate.store.columns import Json, Serial, Text, Time
from driftgate.store.tables.declaring import (
    Col,
    Row,
    column,
    of_execution,
    optional,
    part_of,
    primary_key,
    table,
)
from driftgate.store.tables.executions import index_where_set


class ExecutionCountRow(Row):
    agent: Col[str] = primary_key(Text, part_of("agents.name"))
    executions: Col[int] = column(BigInteger)
    """The last number that was given out, which counts the withdrawn executions too."""
    withdrawn: Col[int] = column(BigInteger, server_default="0")
    tags_dropped: Col[int] = column(BigInteger, server_default="0")
    """How many tags its executions lost on arrival, because they did not fit."""


execution_counts = table("execution_counts", ExecutionCountRow)


class ConversationRow(Row):
    id: Col[str] = primary_key(Text)
    agent: Col[str] = column(Text, part_of("agents.name"), index=True)
    version: Col[int] = column(Integer)
    publication: Col[int] = column(BigInteger)
    """The id of the last publish or rollback that `version` takes into account."""
    variables: Col[Any] = column(Json)
    earlier: Col[Any] = optional(Json)
    """The messages that the client began it with, as far as no execution holds them."""
    active_at: Col[datetime] = column(Time)
    member: Col[str | None] = optional(Text)
    """Whose it is. Earlier releases did not store it."""
    turns: Col[int] = column(Integer, server_default="0")
    last_answer: Col[int | None] = optional(BigInteger)
    """The number of its latest execution that did not fail."""
    left_out: Col[int] = column(Integer, server_default="0")
    """How many of its oldest turns did not fit the model's context window the last time."""
    branch_of: Col[int | None] = optional(BigInteger)
    """The number of the latest execution that its opening history includes."""
    inherited: Col[int] = column(Integer, server_default="0")
    """How many exchanges, up to and including that execution, come before `earlier`."""


conversations = table(
    "conversations",
    ConversationRow,
    index_where_set("branch_of", "branches", "agent", "branch_of"),
)


class HistoryKeyRow(Row):
    agent: Col[str] = primary_key(Text)
    key: Col[int] = primary_key(BigInteger)
    """A hash of some messages, by which a later request is found to follow the execution."""
    scope: Col[int] = primary_key(BigInteger)
    """A hash of the member, the user and the variables of the request."""
    number: Col[int] = primary_key(BigInteger)


history_keys = table(
    "history_keys",
    HistoryKeyRow,
    of_execution(),
    Index(None, "agent", "number"),
    sqlite_with_rowid=False,
)


class OpenTurnRow(Row):
    id: Col[str] = primary_key(Text)
    """The id of its execution, once that is recorded."""
    agent: Col[str] = column(Text, part_of("agents.name"))
    conversation_id: Col[str] = column(Text, index=True)
    fingerprint: Col[str] = column(Text, index=True)
    """A digest that the request shares with its repeats."""
    locks: Col[str | None] = optional(Text, unique=True)
    """The conversation's id, for as long as this turn holds that. Being unique makes it a lock."""
    keyed_fingerprint: Col[str | None] = optional(Text, unique=True)
    """The fingerprint again, if the request had an Idempotency-Key, so that only one turn can have that key."""
    has_acted: Col[bool] = column(Boolean)
    """Whether it has sent a write or asked for an approval."""
    ending: Col[str | None] = optional(Text)
    """Its `TurnEnding`, once it is recorded."""
    worked_at: Col[datetime | None] = optional(Time)
    """When its server last renewed its lease. It is None once that server has given it up."""
    client: Col[str | None] = optional(Text, index=True)
    """The id of the request that waits for it, if one does."""
    awaited_at: Col[datetime] = column(Time)
    """When a client was last known to wait for it."""


open_turns = table("open_turns", OpenTurnRow)


class FeedbackRow(Row):
    id: Col[int] = primary_key(Serial)
    agent: Col[str] = column(Text)
    number: Col[int] = column(BigInteger)
    rating: Col[str] = column(Text)
    comment: Col[str | None] = optional(Text)
    member: Col[str] = column(Text)
    time: Col[datetime] = column(Time)
    counts_before: Col[int | None] = optional(BigInteger)
    """The number that the next execution was to get when the first thumb down came. The guard counts it there."""


feedback = table(
    "feedback",
    FeedbackRow,
    of_execution(),
    UniqueConstraint("agent", "number"),
    Index(None, "agent", "counts_before"),
)


class ApprovalRow(Row):
    position: Col[int] = primary_key(Serial)
    id: Col[str] = column(Text, unique=True)
    agent: Col[str] = column(Text)
    version: Col[int] = column(Integer)
    conversation_id: Col[str] = column(Text, part_of("conversations.id"), index=True)
    function: Col[str] = column(Text)
    arguments: Col[Any] = column(Json)
    variables: Col[Any] = column(Json)
    status: Col[str] = column(Text, index=True)
    result: Col[str | None] = optional(Text)
    created_at: Col[datetime] = column(Time)
    decided_by: Col[str | None] = optional(Text)
    decided_at: Col[datetime | None] = optional(Time)
    finished_at: Col[datetime | None] = optional(Time, index=True)
    execution_id: Col[str | None] = optional(Text)
    """The turn that asked for the call."""
    asked_by: Col[str | None] = optional(Text)
    """The member whose token sent that turn."""
    times_approved: Col[int] = column(Integer, server_default="0")
    sealed: Col[str | None] = optional(Text)
    """The real arguments and variables, encrypted, while the call is open and the two columns are masked."""


approvals = table("approvals", ApprovalRow)


class OpenWriteRow(Row):
    idempotency_key: Col[str] = primary_key(Text)
    agent: Col[str] = column(Text)
    function: Col[str] = column(Text)
    time: Col[datetime] = column(Time)


open_writes = table("open_writes", OpenWriteRow)
