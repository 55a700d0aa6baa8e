"""Uses the groups of an Agent's latest survey to explain drift, in its alert and to the refiner."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from driftgate.alerts.facts import DriftFacts, FailureCount
from driftgate.alerts.models import NewAlert
from driftgate.costs import limit
from driftgate.guard.store import load_guard
from driftgate.guard.surveyed import has_named_groups
from driftgate.judge.evidence import Section
from driftgate.remedy.survey import grouping, report, store
from driftgate.remedy.survey.calls import REASONS_A_CALL
from driftgate.remedy.survey.grouping import NamedGroup
from driftgate.remedy.survey.models import LOW_BELOW, Direction
from driftgate.remedy.survey.questions import Question
from driftgate.store.tables import scores, survey_scores
from driftgate.store.transaction import Transaction
from driftgate.text import counted
from driftgate.traffic.executions import filters

MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class DriftQuestion:
    """Asks which of a survey's groups the low scores behind an alert belong to."""

    survey_id: str
    facts: DriftFacts
    """Those of the alert."""
    question: Question


@dataclass(frozen=True, slots=True)
class Briefing:
    """What the refiner is told of the groups."""

    sections: Sequence[Section] = ()
    execution_ids: Sequence[str] = ()
    """The executions that their words came from."""


def drift_question(tx: Transaction, agent: str) -> DriftQuestion | None:
    """Returns the question about the alert that the Guard is holding, or None if there is nothing to ask."""
    survey = store.latest_survey(tx, agent, has_named_groups(tx.now))
    guard = load_guard(tx, agent)
    if survey is None or guard is None or guard.loaded is None or guard.state.held_alert is None:
        return None

    alert = guard.state.held_alert.alert.parse()
    if not isinstance(alert.facts, DriftFacts) or limit.allowance(tx) == 0:
        return None

    query = filters.join(sa.select(scores.c.number, scores.c.reason), scores).where(
        scores.c.agent == agent,
        scores.c.time >= alert.facts.began,
        scores.c.score < LOW_BELOW,
        scores.c.reason.is_not(None),
        *(filters.in_slice(key, value) for key, value in (alert.slice or {}).items()),
    )
    reasons = tx.tuples(query.order_by(scores.c.id.desc()).limit(REASONS_A_CALL))
    if not reasons:
        return None

    question = replace(grouping.question_about(tx, survey, reasons), model=guard.judge)
    return DriftQuestion(survey.id, alert.facts, question)


def explained(tx: Transaction, asked: DriftQuestion, groups: Sequence[NamedGroup], alert: NewAlert) -> NewAlert:
    """Adds to a drift alert how many of its low scores are in each group.

    Only a survey's own names are used, since those are the ones that erasure can find in an alert.
    """
    if alert.facts != asked.facts:  # A later alert has taken its place.
        return alert

    store.lock_survey(tx, asked.survey_id)
    names = {group.name.casefold(): group.name for group in store.groups_of(tx, asked.survey_id) if group.name}
    if not names:
        return alert

    counts: Counter[str | None] = Counter()
    for group in groups:
        counts[names.get(group.name.casefold())] += len(group.numbers)
    of_new_kind = counts.pop(None, 0)

    failures = [FailureCount(name=name, scores=count) for name, count in counts.most_common(MOST_NAMED)]
    phrases = [f"{each.scores} {quoted(each.name)}" for each in failures]
    if of_new_kind:
        phrases.append(f"{of_new_kind} of a kind that the last survey did not find")

    line = f"\nAmong {counted(len(asked.question.numbers), 'low score')}: {', '.join(phrases)}."
    facts = alert.facts.model_copy(update={"failures": failures})
    return replace(alert, text=[*alert.text_parts, line], facts=facts)


def quoted(name: str) -> str:
    """Writes a group's name as an alert does."""
    return f"“{name}”"


def briefing(tx: Transaction, agent: str) -> Briefing:
    """Describes the groups of the Agent's latest survey, the largest first."""
    survey = store.latest_survey(tx, agent, has_named_groups(tx.now))
    if survey is None:
        return Briefing()

    sections = []
    for group in report.get_survey(tx, survey.id).groups:
        if group.id is not None:
            trend = "" if group.direction is Direction.UNCLEAR else f", and {group.direction}"
            sections.append(
                ("failure", f"{group.name} ({group.share.value:.0%} of traffic{trend}). {group.description}")
            )

    read = filters.join(sa.select(filters.ID), survey_scores)
    ids = tx.values(read.where(survey_scores.c.survey_id == survey.id, store.IS_LOW, store.HAS_TEXT))
    return Briefing(sections, ids)
