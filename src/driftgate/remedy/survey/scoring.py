"""Hands a survey's sample to the judge, and saves what it says."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.gate import masking
from driftgate.guard.models import ScoreStatus
from driftgate.guard.scoring import Pick, ScoredPick, sections_of
from driftgate.remedy.survey import store
from driftgate.store.tables import survey_scores
from driftgate.store.transaction import Transaction
from driftgate.traffic import executions
from driftgate.traffic.executions import filters

AT_ONCE = 16
FAILURES_TO_STOP = 10
"""A judge that fails this many calls in a row is not given the rest."""
JUDGE_KEEPS_FAILING = "the judge keeps failing"

_IS_PENDING = survey_scores.c.status == ScoreStatus.PENDING


def pending(tx: Transaction, id: str) -> Sequence[int]:
    """Returns the ids of the scores that a survey still lacks."""
    query = sa.select(survey_scores.c.id).where(survey_scores.c.survey_id == id, _IS_PENDING)
    return tx.values(query.order_by(survey_scores.c.id))


def pick(tx: Transaction, score_id: int) -> Pick | None:
    """Returns what the judge is shown for one score, or None if its execution has lost its text."""
    row = tx.row(survey_scores.select().where(survey_scores.c.id == score_id, _IS_PENDING))
    if row is None:
        return None

    found = executions.rows(tx, filters.with_number(row.agent, row.number), filters.HAS_TEXT)
    if not found:
        return None

    setup = store.setup_of(store.survey_row(tx, row.survey_id))
    return Pick(
        score_id=score_id,
        number=row.number,
        epoch=0,
        judge=setup.judge,
        criteria=setup.criteria,
        sections=list(sections_of(tx, found[0])),
        masker=masking.masker_of(tx, row.agent),
    )


def save(tx: Transaction, id: str, results: Sequence[ScoredPick]) -> None:
    """Stores the judge's results. An erasure has deleted the row of any that must not be kept."""
    store.lock_survey(tx, id)
    for result in results:
        status = ScoreStatus.ERROR if result.score is None else ScoreStatus.SCORED
        values = {"status": status, "score": result.score, "criteria": result.criteria, "reason": result.reason}
        tx.execute(survey_scores.update().where(survey_scores.c.id == result.score_id, _IS_PENDING), values)
