"""Stores the conversations that a canary has drawn, their scores, and the state of its job."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa

from driftgate.gate.stage_models import Stage
from driftgate.rollout.pairing import Pair
from driftgate.split import ServiceIds
from driftgate.store.tables import canaries, canary_scores
from driftgate.store.tables.canary import CanaryRow, CanaryScoreRow
from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters


class DrawStatus(StrEnum):
    PENDING = "pending"
    SCORED = "scored"
    ERRED = "erred"
    """The version gave an error, so there is nothing for the judge to read."""
    UNJUDGED = "unjudged"
    """The judge failed to score it, or its text had expired."""


class DrawnConversation(Row):
    number: int
    conversation_id: str | None
    user: str | None


class StoredPair(NamedTuple):
    current: CanaryScoreRow
    candidate: CanaryScoreRow

    def has(self, status: DrawStatus) -> bool:
        return status in (self.current.status, self.candidate.status)


def state(tx: Transaction, stage_id: str) -> CanaryRow | None:
    return tx.row(canaries.select().where(canaries.c.stage_id == stage_id))


def update(tx: Transaction, stage_id: str, **values: object) -> None:
    tx.execute(canaries.update().where(canaries.c.stage_id == stage_id).values(values))


def note_services(tx: Transaction, stage_id: str, services: ServiceIds) -> None:
    """Stores the ids that group nothing, and with the first of them the canary's row."""
    latest = {"service_user": services.user, "service_conversation": services.conversation}
    first = {"stage_id": stage_id, "scoring": False, "pairs": 0, "looked_at": 0, "failed_rounds": 0}
    insert = tx.upsert(canaries).values(first | latest)
    tx.execute(insert.on_conflict_do_update(index_elements=["stage_id"], set_=latest))


def add_pairs(tx: Transaction, stage: Stage, drawn_before: int, pairs: Sequence[Pair]) -> None:
    rows = [
        {
            "stage_id": stage.id,
            "pair": place,
            "is_candidate": turn is pair.candidate,
            "agent": stage.agent,
            "number": turn.number,
            "slices": turn.tags,
            "status": DrawStatus.ERRED if turn.erred else DrawStatus.PENDING,
        }
        for place, pair in enumerate(pairs, drawn_before)
        for turn in pair
    ]
    tx.add(canary_scores, rows)
    update(tx, stage.id, pairs=drawn_before + len(pairs))


def drawn_conversations(tx: Transaction, stage_id: str) -> Sequence[DrawnConversation]:
    query = selecting(DrawnConversation, canary_scores.c.number, filters.CONVERSATION_ID, filters.USER)
    return tx.rows(filters.join(query, canary_scores).where(canary_scores.c.stage_id == stage_id))


def pending(tx: Transaction, stage_id: str) -> Sequence[CanaryScoreRow]:
    return tx.rows(canary_scores.select().where(_is_pending(stage_id)).order_by(canary_scores.c.id))


def save_score(tx: Transaction, stage_id: str, id: int, score: float) -> None:
    """Stores a score. Where two workers have asked for the same one, the first stands."""
    chosen = _is_pending(stage_id) & (canary_scores.c.id == id)
    tx.execute(canary_scores.update().where(chosen).values(status=DrawStatus.SCORED, score=score))


def give_up(tx: Transaction, stage_id: str, ids: Sequence[int]) -> None:
    """Stops asking for those of these scores that are still pending."""
    chosen = _is_pending(stage_id) & canary_scores.c.id.in_(ids)
    tx.execute(canary_scores.update().where(chosen).values(status=DrawStatus.UNJUDGED))


def pairs(tx: Transaction, stage_id: str) -> list[StoredPair]:
    """Lists the pairs in the order in which they were drawn, but for any that has lost a side to an erasure."""
    query = canary_scores.select().where(canary_scores.c.stage_id == stage_id)

    by_pair: defaultdict[int, list[CanaryScoreRow]] = defaultdict(list)
    for row in tx.rows(query.order_by(canary_scores.c.pair, canary_scores.c.is_candidate)):
        by_pair[row.pair].append(row)
    return [StoredPair(*sides) for sides in by_pair.values() if len(sides) == len(StoredPair._fields)]


def _is_pending(stage_id: str) -> sa.ColumnElement[bool]:
    return (canary_scores.c.stage_id == stage_id) & (canary_scores.c.status == DrawStatus.PENDING)
