"""Gives a Guard its baseline from a stretch of a survey."""

from datetime import datetime

from driftgate.access.roles import Member
from driftgate.detection.baseline import Score
from driftgate.errors import Conflict
from driftgate.guard import baselines
from driftgate.guard.store import require_guard
from driftgate.manifests.fields import Body, Text
from driftgate.records import UtcTime
from driftgate.remedy.survey import store
from driftgate.remedy.survey.models import SurveyStatus
from driftgate.store.tables import survey_scores, surveys
from driftgate.store.tables.surveys import SurveyRow, SurveyScoreRow
from driftgate.store.transaction import Transaction

MOST_SCORES = 200  # As in the largest baseline that a Guard collects.


class BaselineStretch(Body):
    survey: Text | None = None
    """The Agent's latest when absent."""
    since: UtcTime | None = None
    until: UtcTime | None = None
    reason: Text | None = None


def take(tx: Transaction, member: Member, agent: str, stretch: BaselineStretch) -> None:
    """Makes a survey's scores between two times the baseline of the Agent's Guard."""
    guard = require_guard(tx, agent)
    survey = _ended_survey(tx, agent, stretch.survey)

    setup = store.setup_of(survey)
    if not store.is_on_scale_of(guard, setup) or set(setup.environments) != set(guard.spec.environments):
        raise Conflict("The Guard's judge, criteria or environments have changed since that survey. Start a new one.")

    query = survey_scores.select().where(survey_scores.c.survey_id == survey.id).order_by(survey_scores.c.id)
    within = [row for row in tx.rows(query.where(store.IS_SCORED)) if _is_within(row, stretch.since, stretch.until)]
    chosen = sorted(within[:MOST_SCORES], key=lambda row: row.time)

    scores = [Score(row.number, row.score, row.criteria or {}) for row in chosen if row.score is not None]
    baselines.take_from_survey(tx, member, agent, scores, stretch.reason)


def _ended_survey(tx: Transaction, agent: str, id: str | None) -> SurveyRow:
    conditions = [surveys.c.status != SurveyStatus.RUNNING]
    if id:
        conditions.append(surveys.c.id == id)

    survey = store.latest_survey(tx, agent, *conditions)
    if survey is None:
        raise Conflict(f"{agent} has no such survey that has ended. `driftgate survey {agent} --wait` makes one.")
    return survey


def _is_within(row: SurveyScoreRow, since: datetime | None, until: datetime | None) -> bool:
    return (since or row.time) <= row.time <= (until or row.time)
