"""The job that has a judge score what a Guard picked."""

import asyncio
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from driftgate.costs import ledger
from driftgate.costs.ledger import Purpose
from driftgate.errors import DriftgateError
from driftgate.guard import consumer, scoring
from driftgate.guard.scoring import Pick, ScoredPick
from driftgate.llm.models import ModelCall, RecordingClient
from driftgate.remedy.survey import grouping, known_groups
from driftgate.remedy.survey.grouping import NamedGroup
from driftgate.store.transaction import Transaction
from driftgate.workflows.services import Services

T = TypeVar("T")

RECHECK_SECONDS = 20  # An alert waits no longer than this to say whether the judge has moved.


async def score(services: Services, agent: str) -> None:
    """Has the judge score what the Guard picked, until the Guard has caught up. Drift raises its alert from here."""
    has_more = True
    while has_more:
        rechecks, picks = await services.store.read(scoring.waiting, agent)
        if rechecks is not None:
            await _send_held_alert(services, agent, rechecks)

        client = RecordingClient(services.models)
        results = await _score_all(client, picks)
        has_more = await services.store.write(_save_scores, agent, results, client.calls)


async def _send_held_alert(services: Services, agent: str, picks: Sequence[Pick]) -> None:
    """Scores earlier executions again and groups the low scores. The alert is sent whether or not those end in time."""
    asked = await services.store.read(known_groups.drift_question, agent)
    rechecking, grouping_client = RecordingClient(services.models), RecordingClient(services.models)

    results, groups = await asyncio.gather(
        _in_time(_score_all(rechecking, picks)), _in_time(_group_failures(grouping_client, asked))
    )

    def save(tx: Transaction) -> None:
        ledger.record(tx, agent, Purpose.GUARD, rechecking.calls)
        explain = partial(known_groups.explained, tx, asked, groups) if asked and groups else None
        consumer.send_held_alert(tx, agent, results, explain)
        ledger.record(tx, agent, Purpose.SURVEY, grouping_client.calls)

    await services.store.write(save)


async def _in_time(work: Awaitable[Sequence[T]]) -> Sequence[T]:
    """Returns the work's results, or none if it fails or is too slow."""
    with suppress(TimeoutError, DriftgateError):
        async with asyncio.timeout(RECHECK_SECONDS):
            return await work
    return []


async def _group_failures(client: RecordingClient, asked: known_groups.DriftQuestion | None) -> list[NamedGroup]:
    if asked is None:
        return []
    return await grouping.ask(client, asked.question)


async def _score_all(client: RecordingClient, picks: Sequence[Pick]) -> Sequence[ScoredPick]:
    return await asyncio.gather(*(scoring.score_pick(client, pick) for pick in picks))


def _save_scores(tx: Transaction, agent: str, results: Sequence[ScoredPick], calls: Sequence[ModelCall]) -> bool:
    ledger.record(tx, agent, Purpose.GUARD, calls)
    return consumer.record_scores(tx, agent, results)
