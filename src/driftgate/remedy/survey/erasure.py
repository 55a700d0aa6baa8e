"""Removes what surveys hold of executions that are erased or have expired."""

from collections.abc import Collection, Sequence
from datetime import datetime

import sqlalchemy as sa

from driftgate.alerts.rewording import forget_failure_groups
from driftgate.guard.models import ScoreStatus
from driftgate.remedy.survey import store
from driftgate.remedy.survey.known_groups import quoted
from driftgate.store.tables import failure_groups, proposed_cases, survey_scores, surveys
from driftgate.store.transaction import Transaction


def remove_from_surveys(tx: Transaction, agent: str, numbers: Sequence[int]) -> None:
    """Removes the judge's reasons and the proposed cases of these executions, and what a model wrote on reading them.

    A score and its place in a group hold no text, and stay for as long as the execution's row does.
    """
    store.lock(tx, agent)
    theirs = (survey_scores.c.agent == agent) & survey_scores.c.number.in_(numbers)
    sampled_by = sa.select(survey_scores.c.survey_id).where(theirs).distinct()

    touched = tx.values(sampled_by)
    if not touched:
        return

    tx.execute(surveys.update().where(surveys.c.id.in_(touched)).values(erasures=surveys.c.erasures + 1))
    _clear_wording(tx, agent, tx.values(sampled_by.where(survey_scores.c.times_read > 0)))

    tx.execute(proposed_cases.delete().where(proposed_cases.c.agent == agent, proposed_cases.c.number.in_(numbers)))
    tx.execute(survey_scores.delete().where(theirs, survey_scores.c.status == ScoreStatus.PENDING))
    tx.execute(survey_scores.update().where(theirs).values(reason=None))


def clear_ended_before(tx: Transaction, agent: str, cutoff: datetime) -> bool:
    """Removes the names of old surveys' groups, and returns whether there were any. All that they read is as old."""
    is_named = sa.exists().where(failure_groups.c.survey_id == surveys.c.id, failure_groups.c.name.is_not(None))
    old = tx.values(sa.select(surveys.c.id).where(surveys.c.agent == agent, surveys.c.finished_at < cutoff, is_named))
    if old:
        store.lock(tx, agent)
        _clear_wording(tx, agent, old)
    return bool(old)


def _clear_wording(tx: Transaction, agent: str, ids: Collection[str]) -> None:
    """Removes the groups' names and the cases' criteria of these surveys. Any may quote any text that was read."""
    of_surveys = failure_groups.c.survey_id.in_(ids)
    named = tx.rows(failure_groups.select().where(of_surveys))
    new_names = {group.name: store.name_of_group(group.id, None) for group in named if group.name}
    if new_names:
        forget_failure_groups(tx, agent, new_names, quoted)

    tx.execute(failure_groups.update().where(of_surveys).values(name=None, description=None))
    tx.execute(proposed_cases.update().where(proposed_cases.c.survey_id.in_(ids)).values(criteria=None))
    tx.execute(surveys.update().where(surveys.c.id.in_(ids)).values(model_error=None))
