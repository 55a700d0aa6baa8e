"""Proposes a varied set of a survey's executions as cases, and has a model write their criteria."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from driftgate.bakeoff.inputs import input_digest
from driftgate.gate import masking, versions
from driftgate.judge.evidence import Section
from driftgate.llm.models import ModelClient
from driftgate.llm.prompts import load_prompt
from driftgate.remedy.examples.nominations import case_input_digests
from driftgate.remedy.models import ReviewStatus
from driftgate.remedy.survey import store
from driftgate.remedy.survey.models import LOW_BELOW
from driftgate.remedy.survey.proposed_cases import is_disputed_or_used
from driftgate.remedy.survey.questions import Item, Question, ask_for_list
from driftgate.remedy.survey.variety import most_varied
from driftgate.store.tables import proposed_cases, survey_scores
from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.transaction import Transaction
from driftgate.text import as_text
from driftgate.traffic import executions
from driftgate.traffic.executions import filters

FROM_FAILURES = 16
FROM_A_GROUP = 4
FROM_GOOD_ANSWERS = 8
GOOD_FROM = 80
LOOKED_AT = 50
"""How many executions of each group, and how many good ones, the choice is made among."""
MOST_CRITERIA_CHARS = 600

_TASK = load_prompt(__file__, "criteria")
_FIELDS = {"number": {"type": "integer"}, "criteria": {"type": "string"}}
_IS_OPEN = proposed_cases.c.status == ReviewStatus.OPEN


class _Judged(Row):
    number: int
    score: float
    group_id: int | None


class _Shown(_Judged):
    input: str
    output: str
    reason: str


def propose(tx: Transaction, id: str) -> None:
    """Proposes a survey's cases, once. They take the place of any that an earlier survey left open."""
    survey = store.lock_survey(tx, id)
    agent = survey.agent
    if tx.row(proposed_cases.select().where(proposed_cases.c.survey_id == id).limit(1)):
        return

    tx.execute(proposed_cases.delete().where(proposed_cases.c.agent == agent, _IS_OPEN))
    taken = _inputs_in_use(tx, agent)

    query = selecting(_Judged, survey_scores.c.number, survey_scores.c.score, survey_scores.c.group_id)
    query = query.where(survey_scores.c.survey_id == id, store.HAS_TEXT, ~is_disputed_or_used(survey_scores))

    by_group: defaultdict[int | None, list[_Judged]] = defaultdict(list)
    for judged in tx.rows(query.where(store.IS_LOW).order_by(survey_scores.c.score, survey_scores.c.id)):
        by_group[judged.group_id].append(judged)

    chosen: dict[str, _Judged] = {}
    for members in sorted(by_group.values(), key=len, reverse=True):
        count = min(FROM_A_GROUP, max(1, FROM_FAILURES // len(by_group)))
        chosen |= _choose(tx, agent, members[:LOOKED_AT], count, taken | chosen.keys())

    good = query.where(survey_scores.c.score >= GOOD_FROM).order_by(survey_scores.c.id).limit(LOOKED_AT)
    chosen |= _choose(tx, agent, tx.rows(good), FROM_GOOD_ANSWERS, taken | chosen.keys())

    shared: dict[str, object] = {"survey_id": id, "agent": agent, "status": ReviewStatus.OPEN}
    rows = [
        shared | {"digest": digest, "number": each.number, "score": each.score, "group_id": each.group_id}
        for digest, each in chosen.items()
    ]
    tx.add(proposed_cases, rows)


def question(tx: Transaction, id: str) -> Question | None:
    """Returns the question about the survey's open cases that have no criteria, or None if there are none."""
    lacking = sa.select(proposed_cases.c.number).where(
        proposed_cases.c.survey_id == id, _IS_OPEN, proposed_cases.c.criteria.is_(None)
    )
    query = filters.join(selecting(_Shown, survey_scores, filters.INPUT, filters.OUTPUT), survey_scores)
    query = query.where(survey_scores.c.survey_id == id, store.HAS_TEXT, survey_scores.c.number.in_(lacking))
    cases = tx.rows(query.order_by(survey_scores.c.id))
    if not cases:
        return None

    sections: list[Section] = []
    for place, case in enumerate(cases, 1):
        quality = "poor" if case.score < LOW_BELOW else "good"
        sections += [(f"user-{place}", case.input), (f"{quality}-{place}", case.output)]
        sections.append((f"reason-{place}", case.reason))

    survey = store.survey_row(tx, id)
    return Question(
        model=store.setup_of(survey).judge,
        masker=masking.masker_of(tx, survey.agent),
        sections=sections,
        numbers=[case.number for case in cases],
        erasures=survey.erasures,
    )


async def ask(client: ModelClient, asked: Question) -> dict[int, str]:
    """Returns the criteria that the model wrote, by the number of the execution."""
    return await ask_for_list(client, asked, _TASK, "cases", _FIELDS, _read_criteria)


def save(tx: Transaction, id: str, criteria: Mapping[int, str]) -> None:
    for number, text in criteria.items():
        its_case = (proposed_cases.c.survey_id == id) & (proposed_cases.c.number == number)
        tx.execute(proposed_cases.update().where(its_case, _IS_OPEN).values(criteria=text))


def _read_criteria(items: Sequence[Item]) -> dict[int, str]:
    criteria: dict[int, str] = {}
    for item in items:
        text = re.sub(r"\{(?=\{)", "{ ", item.text("criteria", MOST_CRITERIA_CHARS))  # Two would name a variable.
        numbers = item.numbers("number")
        if text and len(numbers) == 1:
            criteria.setdefault(numbers[0], text)
    return criteria


def _inputs_in_use(tx: Transaction, agent: str) -> set[str]:
    """Returns the digests of the inputs that are cases or examples already, or that a member has decided on."""
    decided = tx.values(sa.select(proposed_cases.c.digest).where(proposed_cases.c.agent == agent))
    snapshot = versions.newest_snapshot(tx, agent)
    examples = snapshot.agent.examples if snapshot else ()
    return {*decided, *case_input_digests(tx, agent), *(input_digest(example.input) for example in examples)}


def _choose(tx: Transaction, agent: str, among: Sequence[_Judged], count: int, taken: set[str]) -> dict[str, _Judged]:
    """Chooses the executions whose inputs and tags differ most, and returns them by the digests of their inputs."""
    found = executions.rows(tx, filters.with_numbers(agent, [each.number for each in among]))
    by_number = {execution.number: execution for execution in found}

    free: dict[str, _Judged] = {}
    texts = []
    for judged in among:
        execution = by_number.get(judged.number)
        if execution is None or not (execution.input.strip() or execution.variables):
            continue

        asked = execution.input.strip() or as_text(execution.variables)
        digest = input_digest(asked)
        if digest not in taken and digest not in free:
            free[digest] = judged
            texts.append(" ".join([*(execution.tags or {}).values(), asked]))

    digests = list(free)
    return {digests[place]: free[digests[place]] for place in most_varied(texts, count)}
