"""Has a model sort a survey's low scores by what went wrong, a batch of the judge's reasons at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from driftgate.gate import masking
from driftgate.judge.replies import UnreadableVerdict
from driftgate.llm.models import ModelClient
from driftgate.llm.prompts import load_prompt
from driftgate.manifests.template import fill
from driftgate.remedy.survey import store
from driftgate.remedy.survey.calls import REASONS_A_CALL
from driftgate.remedy.survey.questions import Item, Question, ask_for_list
from driftgate.store.tables import failure_groups, survey_scores
from driftgate.store.tables.surveys import SurveyRow
from driftgate.store.transaction import Transaction

MOST_GROUPS = 12
MOST_NAME_CHARS = 60
MOST_DESCRIPTION_CHARS = 300
TRIES = 2
"""A reason that the model leaves out is shown to it once more."""

_TASK = fill(load_prompt(__file__, "grouping"), {"most": MOST_GROUPS})
_FIELDS = {
    "name": {"type": "string"},
    "description": {"type": "string"},
    "members": {"type": "array", "items": {"type": "integer"}},
}


@dataclass(frozen=True, slots=True)
class NamedGroup:
    """A group as the model gave it."""

    name: str
    description: str
    numbers: Sequence[int]
    """The numbers of its executions."""


def next_question(tx: Transaction, id: str) -> Question | None:
    """Returns the next batch of low scores that have no group, or None when no more are to be asked about."""
    query = sa.select(survey_scores.c.number, survey_scores.c.reason).where(
        survey_scores.c.survey_id == id,
        store.IS_LOW,
        store.HAS_TEXT,
        survey_scores.c.group_id.is_(None),
        survey_scores.c.times_read < TRIES,
    )
    batch = tx.tuples(query.order_by(survey_scores.c.times_read, survey_scores.c.id).limit(REASONS_A_CALL))
    if not batch:
        return None
    return question_about(tx, store.survey_row(tx, id), batch)


def question_about(tx: Transaction, survey: SurveyRow, reasons: Sequence[tuple[int, str | None]]) -> Question:
    """Lays out a survey's groups so far, and some reasons, each with the number of its execution."""
    known = [group for group in store.groups_of(tx, survey.id) if group.name]
    sections = [("known", f"{group.name}\n{group.description}") for group in known]
    sections += [(f"reason-{place}", reason or "") for place, (_, reason) in enumerate(reasons, 1)]

    return Question(
        model=store.setup_of(survey).judge,
        masker=masking.masker_of(tx, survey.agent),
        sections=sections,
        numbers=[number for number, _ in reasons],
        erasures=survey.erasures,
    )


async def ask(client: ModelClient, question: Question) -> list[NamedGroup]:
    return await ask_for_list(client, question, _TASK, "groups", _FIELDS, _read_groups)


def save(tx: Transaction, id: str, groups: Sequence[NamedGroup]) -> None:
    """Puts each score in its group. A new group past the limit is not made, and its scores stay without one."""
    ids = {group.name.casefold(): group.id for group in store.groups_of(tx, id) if group.name}

    for group in sorted(groups, key=lambda group: -len(group.numbers)):
        key = group.name.casefold()
        if key not in ids and len(ids) < MOST_GROUPS:
            insert = failure_groups.insert().values(survey_id=id, name=group.name, description=group.description)
            ids[key] = tx.only_value(insert.returning(failure_groups.c.id))

        members = (survey_scores.c.survey_id == id) & survey_scores.c.number.in_(group.numbers)
        tx.execute(survey_scores.update().where(members).values(group_id=ids.get(key)))


def _read_groups(items: Sequence[Item]) -> list[NamedGroup]:
    """Reads the groups that have a name and a member. An execution that is in several stays in the first."""
    groups = []
    placed: set[int] = set()
    for item in items:
        name = item.text("name", MOST_NAME_CHARS)
        numbers = set(item.numbers("members")) - placed
        if name and numbers:
            groups.append(NamedGroup(name, item.text("description", MOST_DESCRIPTION_CHARS), sorted(numbers)))
            placed |= numbers

    if not groups:
        raise UnreadableVerdict("it has no group with a name and the number of a reason")
    return groups
