"""Runs a survey: its scores, then its groups, then its proposed cases."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from driftgate.costs.ledger import Purpose
from driftgate.costs.meter import LimitSpent
from driftgate.errors import DriftgateError
from driftgate.guard.scoring import ScoredPick, score_pick
from driftgate.llm.models import ModelClient
from driftgate.remedy.survey import calls, ending, grouping, proposing, sampling, scoring, store
from driftgate.remedy.survey.calls import CallAllowance, CountingClient
from driftgate.remedy.survey.questions import Question
from driftgate.store.tables.surveys import SurveyRow
from driftgate.store.transaction import Transaction
from driftgate.workflows.batches import metered_batches
from driftgate.workflows.services import Services

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Attempt:
    """One execution's calls to the judge. It has no result if a limit stopped them, or if its text is gone."""

    client: CountingClient
    result: ScoredPick | None


async def run_survey(services: Services, id: str) -> None:
    """Does what is left of a survey."""
    database = services.store
    if not store.is_running(await database.read(store.survey_row, id)):
        return

    sample = await database.read(sampling.draw, id)
    if sample:
        await database.write(sampling.save, id, sample)

    stop_reason = await _score(services, id) or await _group(services, id) or await _propose(services, id)
    await database.write(ending.finish, id, stop_reason, await database.read(ending.search, id))


async def _score(services: Services, id: str) -> str | None:
    """Has the judge score the sample. Like the other steps, it returns why the survey must stop, if it must."""
    survey = await services.store.read(store.survey_row, id)
    setup = store.setup_of(survey)
    allowance = CallAllowance(calls.most_scores(setup.request.calls) - survey.calls_made)
    failures_in_a_row = 0

    async def play(metered: ModelClient, score_id: int) -> _Attempt:
        nonlocal failures_in_a_row
        client = CountingClient(metered, allowance=allowance)
        pick = await services.store.read(scoring.pick, score_id)
        if pick is None or failures_in_a_row >= scoring.FAILURES_TO_STOP:
            return _Attempt(client, None)

        result = await score_pick(client, pick)
        if client.refused:
            return _Attempt(client, None)

        failures_in_a_row = failures_in_a_row + 1 if result.score is None else 0
        return _Attempt(client, result)

    def save(tx: Transaction, attempts: Sequence[_Attempt]) -> None:
        calls.record(tx, id, [attempt.client for attempt in attempts])
        scoring.save(tx, id, [attempt.result for attempt in attempts if attempt.result])

    await services.models.prepare([setup.judge])
    pending = await services.store.read(scoring.pending, id)
    stop_reason = await metered_batches(
        services, survey.agent, Purpose.SURVEY, pending, scoring.AT_ONCE, play=play, save=save
    )

    if failures_in_a_row >= scoring.FAILURES_TO_STOP:
        return scoring.JUDGE_KEEPS_FAILING
    return stop_reason


async def _group(services: Services, id: str) -> str | None:
    while question := await services.store.read(grouping.next_question, id):
        survey = await services.store.read(store.survey_row, id)
        left = _calls_left(survey) - calls.CALLS_FOR_CRITERIA
        if left <= 0:
            break

        stop_reason = await _ask(services, survey, question, CallAllowance(left), grouping.ask, grouping.save)
        if stop_reason:
            return stop_reason
    return None


async def _propose(services: Services, id: str) -> str | None:
    await services.store.write(proposing.propose, id)
    question = await services.store.read(proposing.question, id)
    if question is None:
        return None

    survey = await services.store.read(store.survey_row, id)
    return await _ask(services, survey, question, CallAllowance(_calls_left(survey)), proposing.ask, proposing.save)


async def _ask(
    services: Services,
    survey: SurveyRow,
    question: Question,
    allowance: CallAllowance,
    ask: Callable[[ModelClient, Question], Awaitable[T]],
    save: Callable[[Transaction, str, T], None],
) -> str | None:
    """Puts one question to the model. If that fails, the survey notes why and goes on."""
    id = survey.id

    async def play(metered: ModelClient, asked: Question) -> tuple[CountingClient, T | DriftgateError]:
        client = CountingClient(metered, allowance=allowance)
        try:
            return client, await ask(client, asked)
        except DriftgateError as error:
            return client, error

    def save_reply(tx: Transaction, replies: Sequence[tuple[CountingClient, T | DriftgateError]]) -> None:
        [(client, reply)] = replies
        calls.record(tx, id, [client])
        if isinstance(reply, LimitSpent) or store.survey_row(tx, id).erasures != question.erasures:
            return

        store.mark_read(tx, id, question.numbers)
        if not isinstance(reply, DriftgateError):
            save(tx, id, reply)
        elif not store.survey_row(tx, id).model_error:
            store.update_survey(tx, id, model_error=str(reply))

    return await metered_batches(services, survey.agent, Purpose.SURVEY, [question], 1, play=play, save=save_reply)


def _calls_left(survey: SurveyRow) -> int:
    return store.setup_of(survey).request.calls - survey.calls_made
