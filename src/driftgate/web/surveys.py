"""Gathers what a survey needs from the Guard and from the install's settings, for the API and the pages alike."""

from driftgate.access.roles import Member
from driftgate.apply.surveys import guard_spec
from driftgate.maintenance import retention
from driftgate.remedy.survey import report, starting
from driftgate.remedy.survey.models import Survey, SurveyEstimate, SurveyRequest, SurveySetup
from driftgate.store.transaction import Transaction


def estimate(tx: Transaction, agent: str, request: SurveyRequest) -> SurveyEstimate:
    return starting.estimate(tx, agent, _set_up(tx, agent, request))


def start(tx: Transaction, member: Member, agent: str, request: SurveyRequest) -> Survey:
    return report.get_survey(tx, starting.start(tx, member, agent, _set_up(tx, agent, request)))


def _set_up(tx: Transaction, agent: str, request: SurveyRequest) -> SurveySetup:
    return starting.set_up(tx, guard_spec(tx, agent), request, retention.days(tx))
