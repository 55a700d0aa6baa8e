"""Reads an Agent's labels as one verdict for each answer, with the weight that the review queue gave it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from driftgate.guard.labelling import sampling
from driftgate.guard.labelling.sampling import Draw, Stratum
from driftgate.store.tables import labels, result_labels, review_offers
from driftgate.store.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Labelled:
    """An execution, which has a `number`, or else a result."""

    good: bool | None
    """What most members said. None if they are evenly split."""
    time: datetime
    """When it was last labelled."""
    number: int | None = None
    result_id: int | None = None
    weight: float | None = None
    """None if it did not come from the queue."""


def of_executions(tx: Transaction, agent: str) -> list[Labelled]:
    query = sa.select(labels.c.number, labels.c.good, labels.c.time).where(labels.c.agent == agent)
    verdicts = _by_majority(tx.tuples(query.order_by(labels.c.time, labels.c.number)))

    decided = {number for number, (good, _) in verdicts.items() if good is not None}
    weights = sampling.weights(_draws(tx, agent), decided)
    return [Labelled(good, time, number, weight=weights.get(number)) for number, (good, time) in verdicts.items()]


def of_results(tx: Transaction, agent: str) -> list[Labelled]:
    given = result_labels.c
    query = sa.select(given.result_id, given.good, given.time).where(given.agent == agent)
    verdicts = _by_majority(tx.tuples(query.order_by(given.time, given.result_id)))
    return [Labelled(good, time, result_id=id) for id, (good, time) in verdicts.items()]


def _by_majority(votes: Iterable[tuple[int, bool, datetime]]) -> dict[int, tuple[bool | None, datetime]]:
    """Returns each answer's verdict and the time of its last vote. The votes come in order of time."""
    leads: Counter[int] = Counter()
    times = {}
    for answer, good, time in votes:
        leads[answer] += 1 if good else -1
        times[answer] = time

    return {answer: (lead > 0 if lead else None, times[answer]) for answer, lead in leads.items()}


def _draws(tx: Transaction, agent: str) -> list[Draw]:
    rows = tx.rows(review_offers.select().where(review_offers.c.agent == agent))
    return [Draw(row.number, Stratum(row.stratum), row.among, row.pool, row.newest, row.chance) for row in rows]
