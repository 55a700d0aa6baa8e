"""Draws a survey's sample: executions at random, of which one is scored for each conversation."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from driftgate.guard.models import ScoreStatus
from driftgate.remedy.survey import calls, store
from driftgate.remedy.survey.models import SurveySetup
from driftgate.store.tables import survey_scores
from driftgate.store.transaction import Transaction
from driftgate.traffic import executions
from driftgate.traffic.executions import filters, history
from driftgate.traffic.executions.history import PastAnswer

MOST_DRAWS = 10_000


@dataclass(frozen=True, slots=True)
class Drawn:
    number: int
    time: datetime
    weight: int
    """How many of the drawn executions belong to its conversation."""


@dataclass(frozen=True, slots=True)
class Sample:
    drawn: Sequence[Drawn]
    population: int


def population(agent: str, setup: SurveySetup) -> filters.Condition:
    """Selects the executions that a survey is about."""
    return history.answers_of(agent, filters.in_production(setup.environments), setup.since, setup.until)


def draw(tx: Transaction, id: str) -> Sample | None:
    """Draws a survey's sample, unless it has one."""
    survey = store.survey_row(tx, id)
    if survey.executions is not None:
        return None

    setup = store.setup_of(survey)
    rng = random.Random(setup.seed)
    numbers = history.numbers(tx, population(survey.agent, setup))
    shuffled = history.with_numbers(tx, survey.agent, rng.sample(numbers, min(MOST_DRAWS, len(numbers))))
    return Sample(one_a_conversation(shuffled, calls.most_scores(setup.request.calls), rng), len(numbers))


def one_a_conversation(shuffled: Sequence[PastAnswer], size: int, rng: random.Random) -> list[Drawn]:
    """Takes executions from a shuffled list until it has `size` conversations, and keeps the first of each.

    That one is a random turn of its conversation, so it can stand for the others that were drawn. With those counts as
    weights, a share is a share of the executions, though long conversations may go worse than short ones.
    """
    shared_id = history.shared_id(shuffled)
    first_turns: dict[str | int, PastAnswer] = {}
    counts: Counter[str | int] = Counter()

    for answer in shuffled:
        key: str | int = answer.number
        if answer.conversation_id and answer.conversation_id != shared_id:
            key = answer.conversation_id

        if key not in first_turns and len(first_turns) == size:
            break
        first_turns.setdefault(key, answer)
        counts[key] += 1

    drawn = [Drawn(answer.number, answer.time, counts[key]) for key, answer in first_turns.items()]
    rng.shuffle(drawn)  # Long conversations tend to come first, which would bias a survey that stops early.
    return drawn


def save(tx: Transaction, id: str, sample: Sample) -> None:
    """Stores a survey's sample, less the executions that have lost their text since it was drawn."""
    survey = store.lock_survey(tx, id)
    if survey.executions is not None:
        return

    numbers = [each.number for each in sample.drawn]
    kept = {row.number for row in executions.keys(tx, filters.with_numbers(survey.agent, numbers), filters.HAS_TEXT)}

    shared = {"survey_id": id, "agent": survey.agent, "status": ScoreStatus.PENDING, "times_read": 0}
    rows = [
        shared | {"number": each.number, "time": each.time, "weight": each.weight}
        for each in sample.drawn
        if each.number in kept
    ]
    tx.add(survey_scores, rows)
    store.update_survey(tx, id, executions=sample.population)
