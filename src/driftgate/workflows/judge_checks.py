"""The job that has judges score an Agent's labelled answers."""

from collections import Counter
from collections.abc import Sequence

from driftgate.costs.ledger import Purpose
from driftgate.costs.meter import LIMIT_SPENT
from driftgate.guard.judge_check import progress
from driftgate.guard.judge_check.progress import Outcome
from driftgate.guard.scoring import score_pick
from driftgate.llm import prices
from driftgate.llm.models import ModelClient, RecordingClient
from driftgate.store.tables.review import JudgeCheckScoreRow
from driftgate.store.transaction import Transaction
from driftgate.workflows.batches import metered_batches
from driftgate.workflows.services import Services

AT_ONCE = 16
FAILURES_TO_GIVE_UP = 10  # In a row. That judge is then asked no more, and the others go on.


async def run_check(services: Services, id: str) -> None:
    """Gets the scores that a check still lacks, and ends it."""
    store = services.store
    plan = await store.read(progress.plan, id)
    if plan is None:
        return

    failures: Counter[int] = Counter()

    async def play(metered: ModelClient, row: JudgeCheckScoreRow) -> Outcome | None:
        pick = await store.read(progress.pick, row, plan.judges[row.judge])
        if pick is None:
            return None

        client = RecordingClient(metered)
        scored = await score_pick(client, pick)
        if scored.score is not None:
            failures[row.judge] = 0
        elif scored.reason == LIMIT_SPENT:
            return None
        else:
            failures[row.judge] += 1

        tokens = sum(call.tokens for call in client.calls)
        return Outcome(scored, tokens, prices.total(map(prices.price, client.calls)))

    def save(tx: Transaction, outcomes: Sequence[Outcome | None]) -> str | None:
        return progress.save(tx, id, [outcome for outcome in outcomes if outcome])

    await services.models.prepare({judge.model for judge in plan.judges})
    worth_asking = (row for row in plan.pending if failures[row.judge] < FAILURES_TO_GIVE_UP)
    stop_reason = await metered_batches(services, plan.agent, Purpose.EVAL, worth_asking, AT_ONCE, play=play, save=save)
    await store.write(progress.finish, id, stop_reason)
