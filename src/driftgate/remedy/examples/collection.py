"""Adds each newly scored answer that is good enough to the knowledge base and the nominations."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.gate import masking
from driftgate.guard.store import lock_guard
from driftgate.remedy.examples import knowledge, nominations
from driftgate.remedy.examples.eligibility import ScoredAnswerRow
from driftgate.store.tables import scores
from driftgate.store.tables.declaring import selecting
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters

BATCH_SIZE = 200

_IS_UNCOLLECTED = scores.c.fresh == sa.true()
_SCORED_ANSWERS = filters.join(
    selecting(
        ScoredAnswerRow, scores.c.id.label("score_id"), scores.c.score, scores.c.number, filters.INPUT, filters.OUTPUT
    ),
    scores,
)


def due(tx: Transaction) -> Sequence[str]:
    """Returns the Agents that have scores which `collect` has not seen."""
    return tx.values(sa.select(scores.c.agent).where(_IS_UNCOLLECTED).distinct())


def collect(tx: Transaction, agent: str) -> None:
    """Goes through one batch of an Agent's new scores, and marks them as seen."""
    guard = lock_guard(tx, agent)

    query = _SCORED_ANSWERS.where(scores.c.agent == agent, _IS_UNCOLLECTED).order_by(scores.c.id)
    answers = tx.rows(query.limit(BATCH_SIZE))
    score_ids = [answer.score_id for answer in answers]
    tx.execute(scores.update().where(scores.c.id.in_(score_ids)).values(fresh=None))

    if guard is None:
        return

    remediation = guard.spec.remediation
    masker = masking.masker_of(tx, agent)
    for answer in answers:
        if answer.score >= remediation.knowledge_min_score:
            knowledge.add(tx, agent, answer, masker)

    nominees = [answer for answer in answers if answer.score >= remediation.few_shot_min_score]
    if nominees:
        nominations.nominate(tx, agent, nominees)
