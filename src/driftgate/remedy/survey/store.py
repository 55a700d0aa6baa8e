"""The queries that the steps of a survey share."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.errors import NotFound
from driftgate.guard.models import ScoreStatus
from driftgate.guard.store import Guard, has_same_scale
from driftgate.remedy.survey.models import LOW_BELOW, SurveySetup, SurveyStatus
from driftgate.store.tables import failure_groups, survey_scores, surveys
from driftgate.store.tables.surveys import FailureGroupRow, SurveyRow
from driftgate.store.transaction import Transaction

IS_SCORED = survey_scores.c.status == ScoreStatus.SCORED
IS_LOW = survey_scores.c.score < LOW_BELOW
HAS_TEXT = survey_scores.c.reason.is_not(None)


def lock(tx: Transaction, agent: str) -> None:
    """Makes all changes to an Agent's surveys take turns. Take it after the gate's lock and the Guard's."""
    tx.lock(f"survey:{agent}")


def survey_row(tx: Transaction, id: str) -> SurveyRow:
    row = tx.row(surveys.select().where(surveys.c.id == id))
    if row is None:
        raise NotFound(f"There is no survey {id}.")
    return row


def lock_survey(tx: Transaction, id: str) -> SurveyRow:
    """Takes the lock of a survey's Agent, and returns the survey as it is then."""
    lock(tx, survey_row(tx, id).agent)
    return survey_row(tx, id)


def latest_survey(tx: Transaction, agent: str, *conditions: sa.ColumnElement[bool]) -> SurveyRow | None:
    query = surveys.select().where(surveys.c.agent == agent, *conditions)
    return tx.row(query.order_by(surveys.c.position.desc()).limit(1))


def setup_of(survey: SurveyRow) -> SurveySetup:
    return SurveySetup.model_validate(survey.setup)


def is_running(survey: SurveyRow) -> bool:
    return survey.status == SurveyStatus.RUNNING


def update_survey(tx: Transaction, id: str, **values: object) -> None:
    tx.execute(surveys.update().where(surveys.c.id == id), values)


def groups_of(tx: Transaction, survey_id: str) -> Sequence[FailureGroupRow]:
    query = failure_groups.select().where(failure_groups.c.survey_id == survey_id)
    return tx.rows(query.order_by(failure_groups.c.id))


def mark_read(tx: Transaction, survey_id: str, numbers: Sequence[int]) -> None:
    """Records that a model was shown these executions, so that erasing one reaches what it wrote."""
    chosen = survey_scores.update().where(survey_scores.c.survey_id == survey_id, survey_scores.c.number.in_(numbers))
    tx.execute(chosen.values(times_read=survey_scores.c.times_read + 1))


def name_of_group(id: int | None, name: str | None) -> str:
    """Returns what to call a group, also if its name was erased. With no id, it is the scores that are in none."""
    if id is None:
        return "Not grouped"
    return name or f"Group {id}"


def is_on_scale_of(guard: Guard, setup: SurveySetup) -> bool:
    """Returns whether a survey's scores can be compared with the Guard's."""
    return has_same_scale(guard, guard.spec.model_copy(update={"criteria": setup.criteria}), setup.judge)
