"""Finds the turns that a client of the Responses API names by id. Only the member who was served can name one."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from driftgate.errors import NotFound, TooLarge
from driftgate.store.tables import conversations
from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.tables.executions import executions
from driftgate.store.transaction import Transaction
from driftgate.text import excerpt
from driftgate.traffic.executions import filters

AT_A_TIME = 100
MAX_CHARS = 20_000_000  # A request could not have held more of them written out.


class NoSuchResponse(NotFound):
    code = "previous_response_not_found"

    def __init__(self, agent: str, member: str, id: str) -> None:
        super().__init__(f"{agent} has given {member} no response {excerpt(id, 100)}, or it has been erased.")


class EarlierTurn(Row):
    number: int
    conversation_id: str
    variables: Any


def find(tx: Transaction, agent: str, member: str, id: str) -> EarlierTurn:
    """Raises NoSuchResponse."""
    query = selecting(EarlierTurn, executions.c.number, executions.c.conversation_id, executions.c.variables)
    turn = tx.row(query.where(filters.with_id(agent, id), _was_served_to(member)))
    if turn is None:
        raise NoSuchResponse(agent, member, id)
    return turn


def texts_of(tx: Transaction, agent: str, member: str, ids: Sequence[str]) -> dict[str, str]:
    """Returns the answer of each execution, which is empty if its text has expired. Raises NoSuchResponse."""
    query = sa.select(executions.c.id, executions.c.output).where(_was_served_to(member))
    times = Counter(ids)
    wanted = list(times)

    texts: dict[str, str] = {}
    size = 0
    for start in range(0, len(wanted), AT_A_TIME):
        part = wanted[start : start + AT_A_TIME]
        texts |= {id: output or "" for id, output in tx.tuples(query.where(filters.with_ids(agent, part)))}

        missing = [id for id in part if id not in texts]
        if missing:
            raise NoSuchResponse(agent, member, missing[0])

        size += sum(len(texts[id]) * times[id] for id in part)
        if size > MAX_CHARS:
            raise TooLarge(f"The answers that the request refers to are past the limit of {MAX_CHARS // 10**6} MB.")
    return texts


def _was_served_to(member: str) -> filters.Condition:
    is_theirs = sa.exists().where(conversations.c.id == executions.c.conversation_id, conversations.c.member == member)
    return executions.c.served & is_theirs
