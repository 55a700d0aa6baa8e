"""Reads an Agent's past answers without their text, to count them and to draw a sample."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime

import sqlalchemy as sa

from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.tables.executions import executions
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters
from driftgate.traffic.executions.service_ids import FEWEST_EXECUTIONS, SAMPLE_SIZE
from driftgate.traffic.executions.store import last_number

_HAS_ANSWER = filters.IS_SCORABLE & executions.c.output_chars.is_not(None) & executions.c.fault.is_(None)


class PastAnswer(Row):
    number: int
    time: datetime
    conversation_id: str | None


def answers_of(agent: str, traffic: filters.Condition, since: datetime | None, until: datetime) -> filters.Condition:
    """Selects the executions of a period that have an answer which a judge could score."""
    condition = (executions.c.agent == agent) & _HAS_ANSWER & traffic & (executions.c.time <= until)
    if since is None:
        return condition
    return condition & (executions.c.time >= since)


def count_up_to(tx: Transaction, chosen: filters.Condition, most: int) -> int:
    """Counts the chosen executions, and stops at `most`."""
    some = sa.select(executions.c.number).where(chosen).limit(most)
    return tx.only_value(sa.select(sa.func.count()).select_from(some.subquery()))


def numbers(tx: Transaction, chosen: filters.Condition) -> list[int]:
    """Returns the numbers of the chosen executions, in ascending order."""
    return sorted(tx.values(sa.select(executions.c.number).where(chosen)))


def with_numbers(tx: Transaction, agent: str, wanted: Sequence[int]) -> list[PastAnswer]:
    """Returns these executions in the order given, less any that has been erased."""
    query = selecting(PastAnswer, executions.c.number, executions.c.time, executions.c.conversation_id)
    found = {row.number: row for row in tx.rows(query.where(filters.with_numbers(agent, wanted)))}
    return [found[number] for number in wanted if number in found]


def conversations(tx: Transaction, agent: str, wanted: Collection[int]) -> dict[int, str]:
    """Returns the conversation of each of these executions that is in one, by its number."""
    last = last_number(tx, agent)
    latest = range(max(0, last - SAMPLE_SIZE) + 1, last + 1)  # A few executions alone cannot show an id to be shared.
    answers = with_numbers(tx, agent, list({*wanted, *latest}))

    shared = shared_id(answers)
    ids = {each.number: each.conversation_id for each in answers}
    return {number: id for number in wanted if (id := ids.get(number)) and id != shared}


def shared_id(answers: Sequence[PastAnswer]) -> str | None:
    """Returns an id that over half of the traffic has. It is an application's constant, and no conversation."""
    if len(answers) < FEWEST_EXECUTIONS:
        return None

    [(id, count)] = Counter(answer.conversation_id for answer in answers).most_common(1)
    return id if count > len(answers) / 2 else None
