"""The loop's jobs. Each keeps its progress in our own tables, so running one again only does what is left."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import TypeVar

from driftgate.alerts import mail, outbox, webhook
from driftgate.costs import ledger, limit
from driftgate.costs.meter import LIMIT_SPENT, Meter
from driftgate.evals.results import Result
from driftgate.evals.running import Bench, run_trials
from driftgate.gate import measuring
from driftgate.guard import scoring, watching
from driftgate.llm.client import Call, Recording
from driftgate.llm.messages import CallStatus
from driftgate.runtime.http_tools import ToolError
from driftgate.store.transaction import Transaction
from driftgate.traffic import approvals
from driftgate.traffic.approvals import ApprovalStatus
from driftgate.workflows.services import Services

SAVE_EVERY_SECONDS = 0.1
RECHECK_SECONDS = 20  # An alert waits no longer than this to say whether the judge has moved.

T = TypeVar("T")
Marks = Sequence[scoring.Marked]


async def run(services: Services, run_id: str) -> None:
    """Measures a version with an Eval. The verdict may publish it."""
    store = services.store
    plan = await store.fetch(measuring.plan, run_id)
    meter = Meter(Recording(services.models), await store.fetch(limit.allowance))
    unsaved: list[Result] = []
    stopped: str | None = None

    def save(tx: Transaction, results: Sequence[Result], calls: Sequence[Call]) -> tuple[str | None, int | None]:
        reason = measuring.save(tx, plan, results)
        ledger.record(tx, plan.agent, ledger.Purpose.EVAL, calls)
        return reason, limit.allowance(tx)

    trials = takewhile(lambda _: not (stopped or meter.refused), plan.remaining)
    async with asyncio.TaskGroup() as group:
        bench = Bench(plan.snapshot, plan.spec, meter, services.tools)
        playing = group.create_task(run_trials(bench, trials, unsaved.append))
        while unsaved or not playing.done():
            await asyncio.wait([playing], timeout=SAVE_EVERY_SECONDS)
            if results := unsaved.copy():
                unsaved.clear()
                reason, meter.allowance = await store.change(save, results, meter.take_calls())
                stopped = stopped or (None if playing.done() else reason)
    await store.change(measuring.finish, run_id, LIMIT_SPENT if meter.refused else stopped)


async def score(services: Services, agent: str) -> None:
    """Has the judge mark what the Guard picked, until the Guard has caught up. Drift raises its alert from here."""
    store = services.store

    def save(tx: Transaction, use: Callable[[Transaction, str, Marks], T], marks: Marks, calls: Sequence[Call]) -> T:
        ledger.record(tx, agent, ledger.Purpose.GUARD, calls)
        return use(tx, agent, marks)

    more = True
    while more:
        rechecks, picks = await store.fetch(scoring.waiting, agent)
        if rechecks is not None:
            client, marks = Recording(services.models), []
            with suppress(TimeoutError):
                async with asyncio.timeout(RECHECK_SECONDS):
                    marks = await asyncio.gather(*(scoring.mark(client, pick) for pick in rechecks))
            await store.change(save, watching.send_held_alert, marks, client.calls)
        client = Recording(services.models)
        marks = await asyncio.gather(*(scoring.mark(client, pick) for pick in picks))
        more = await store.change(save, watching.learn, marks, client.calls)


async def approved_call(services: Services, approval_id: str) -> None:
    """Sends the call that a member approved."""
    store = services.store
    if invocation := await store.change(approvals.begin_sending, approval_id):
        try:
            answer = await services.tools.call(invocation, idempotency_key=approval_id)
        except ToolError as error:
            await store.change(approvals.mark_unknown, approval_id, str(error))
        else:
            status = ApprovalStatus.DONE if answer.status is CallStatus.DONE else ApprovalStatus.FAILED
            await store.change(approvals.conclude, approval_id, status, answer.text)


async def deliver(services: Services, delivery_id: str) -> None:
    """Makes one attempt to send a notice. A failure enqueues the next."""
    store = services.store
    if parcel := await store.fetch(outbox.undelivered, delivery_id):
        failure = None
        base_url = (services.config.public_url or "").rstrip("/")
        try:
            match parcel.channel:
                case outbox.Channel.EMAIL:
                    await mail.send(parcel, services.config, base_url)
                case outbox.Channel.WEBHOOK:
                    await webhook.send(parcel, await store.change(webhook.signing_secret), base_url)
        except outbox.Undelivered as error:
            failure = error
        await store.change(outbox.record_attempt, parcel, failure)
