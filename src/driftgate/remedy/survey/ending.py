"""Ends a survey with the changes that its scores show."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.remedy.survey import store
from driftgate.remedy.survey.models import LevelChange, SurveyStatus
from driftgate.store.tables import survey_scores
from driftgate.store.transaction import Transaction


def search(tx: Transaction, id: str) -> list[LevelChange]:
    """Finds where the level of a survey's scores changed."""
    from driftgate.remedy.survey import changes  # It loads NumPy.

    query = sa.select(survey_scores.c.time, survey_scores.c.score).where(survey_scores.c.survey_id == id)
    rows = tx.tuples(query.order_by(survey_scores.c.id))
    return changes.find_changes([changes.TimedScore(time, score) for time, score in rows if score is not None])


def finish(tx: Transaction, id: str, stop_reason: str | None, changes: Sequence[LevelChange] | None = None) -> None:
    """Ends a survey that is running: in error if it has a reason to stop early, or if it has no score."""
    if not store.is_running(store.lock_survey(tx, id)):
        return

    scored = survey_scores.select().where(survey_scores.c.survey_id == id, store.IS_SCORED)
    if stop_reason is None and tx.row(scored.limit(1)) is None:
        stop_reason = "nothing could be scored"

    status = SurveyStatus.ERROR if stop_reason else SurveyStatus.DONE
    store.update_survey(tx, id, status=status, stop_reason=stop_reason, changes=changes, finished_at=tx.now)
