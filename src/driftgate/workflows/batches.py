"""Runs many items against models, within the token limit, and saves the results as they come."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from itertools import takewhile
from typing import TypeVar

from driftgate.costs import ledger, limit
from driftgate.costs.meter import LIMIT_SPENT, MeteredClient
from driftgate.evals.running import in_parallel
from driftgate.llm.models import ModelCall, ModelClient, RecordingClient
from driftgate.llm.retry import RetryingClient
from driftgate.runtime.targets.players import NoRunner
from driftgate.store.transaction import Transaction
from driftgate.workflows.services import Services

SAVE_EVERY_SECONDS = 0.1

T = TypeVar("T")
R = TypeVar("R")


async def metered_batches(
    services: Services,
    agent: str,
    purpose: ledger.Purpose,
    items: Iterable[T],
    at_once: int,
    *,
    play: Callable[[ModelClient, T], Awaitable[R]],
    save: Callable[[Transaction, Sequence[R]], str | None],
) -> str | None:
    """Calls `play` on each item, and `save` on the results so far every tenth of a second.

    Returns why it stopped early, if it did: the token limit, the lack of a runner, or a reason that `save` gave.
    """
    client = RecordingClient(RetryingClient(services.models, services.config.patience))
    meter = MeteredClient(client, await services.store.read(limit.allowance))
    unsaved: list[R] = []
    stopped: str | None = None

    def commit(tx: Transaction, results: Sequence[R], calls: Sequence[ModelCall]) -> tuple[str | None, int | None]:
        reason = save(tx, results)
        ledger.record(tx, agent, purpose, calls)
        return reason, limit.allowance(tx)

    async def play_if_possible(item: T) -> None:
        nonlocal stopped
        try:
            unsaved.append(await play(meter, item))
        except NoRunner as error:
            stopped = stopped or str(error)

    wanted = takewhile(lambda _: not (stopped or meter.refused), items)
    async with asyncio.TaskGroup() as group:
        playing = group.create_task(in_parallel(wanted, play_if_possible, at_once, lambda _: None))
        while unsaved or not playing.done():
            await asyncio.wait([playing], timeout=SAVE_EVERY_SECONDS)
            if not unsaved:
                continue

            results = unsaved.copy()
            unsaved.clear()
            reason, meter.allowance = await services.store.write(commit, results, meter.take_calls())
            if not playing.done():
                stopped = stopped or reason

    if calls := meter.take_calls():  # Those of the items that gave no result.
        await services.store.write(ledger.record, agent, purpose, calls)
    return LIMIT_SPENT if meter.refused else stopped
