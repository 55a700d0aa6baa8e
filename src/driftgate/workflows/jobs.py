"""The loop's jobs. Each keeps its progress in our own tables, so running one again only does what is left."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from driftgate.alerts import mail, outbox, webhook
from driftgate.costs import ledger, limit
from driftgate.costs.ledger import Purpose
from driftgate.costs.meter import Meter
from driftgate.evals.running import Bench, run_trial
from driftgate.gate import measuring
from driftgate.guard import scoring, watching
from driftgate.llm.client import Call, Recording
from driftgate.llm.messages import CallStatus
from driftgate.remedy import bakeoffs, contest, fixes, refinements, refiner
from driftgate.runtime.http_tools import ToolError
from driftgate.store.transaction import Transaction
from driftgate.traffic import approvals
from driftgate.traffic.approvals import ApprovalStatus
from driftgate.workflows.batches import metered_batches
from driftgate.workflows.services import Services

RECHECK_SECONDS = 20  # An alert waits no longer than this to say whether the judge has moved.

T = TypeVar("T")
Marks = Sequence[scoring.Marked]


async def run(services: Services, run_id: str) -> None:
    """Measures a version with an Eval. The verdict may publish it."""
    plan = await services.store.fetch(measuring.plan, run_id)
    await services.models.prepare([plan.snapshot.agent.own_model])
    stopped = await metered_batches(
        services,
        plan.agent,
        Purpose.EVAL,
        plan.remaining,
        plan.spec.concurrency,
        play=lambda client, trial: run_trial(Bench(plan.snapshot, plan.spec, client, services.tools), *trial),
        save=lambda tx, results: measuring.save(tx, plan, results),
    )
    await services.store.change(measuring.finish, run_id, stopped)


async def score(services: Services, agent: str) -> None:
    """Has the judge mark what the Guard picked, until the Guard has caught up. Drift raises its alert from here."""
    store = services.store

    def save(tx: Transaction, use: Callable[[Transaction, str, Marks], T], marks: Marks, calls: Sequence[Call]) -> T:
        ledger.record(tx, agent, Purpose.GUARD, calls)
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


async def refine(services: Services, refinement_id: str) -> None:
    """Has a model propose new instructions. A proposal starts its bakeoff."""
    store = services.store
    if brief := await store.fetch(refinements.brief, refinement_id):
        meter = Meter(Recording(services.models), await store.fetch(limit.allowance))
        proposal = await refiner.propose(meter, brief)

        def save(tx: Transaction) -> None:
            ledger.record(tx, brief.agent, Purpose.REMEDY, meter.recording.calls)
            fixes.after_refinement(tx, refinement_id, proposal)

        await store.change(save)
    else:
        await store.change(fixes.after_refinement, refinement_id, "its Guard was deleted")


async def bakeoff(services: Services, bakeoff_id: str) -> None:
    """Plays every arm on every input. A refinement that wins goes to the gate."""
    if (plan := await services.store.fetch(bakeoffs.plan, bakeoff_id)) is None:
        return
    await services.models.prepare({entry.snapshot.agent.own_model for entry in plan.remaining})
    stopped = await metered_batches(
        services,
        plan.agent,
        Purpose.REMEDY,
        plan.remaining,
        plan.setup.concurrency,
        play=lambda client, bout: contest.play(bout, plan.setup, client, services.tools),
        save=bakeoffs.save,
    )
    await services.store.change(fixes.after_bakeoff, bakeoff_id, stopped)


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
        base_url = (services.config.public_url or await store.fetch(outbox.link_base)).rstrip("/")
        try:
            match parcel.channel:
                case outbox.Channel.EMAIL:
                    await mail.send(parcel, services.config, base_url)
                case outbox.Channel.WEBHOOK:
                    await webhook.send(parcel, await store.change(webhook.signing_secret), base_url)
        except outbox.Undelivered as error:
            failure = error
        await store.change(outbox.record_attempt, parcel, failure)
