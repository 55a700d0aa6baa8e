"""Runs a replay, one round of inputs at a time."""

import asyncio
from collections.abc import Sequence
from functools import partial

from driftgate.bakeoff import runner
from driftgate.bakeoff.models import ArmAnswer
from driftgate.bakeoff.plan import ArmTask, BakeoffSetup
from driftgate.costs.ledger import Purpose
from driftgate.gate import masking, stage_endings
from driftgate.llm.models import ModelClient
from driftgate.runtime.targets.players import Player
from driftgate.store.transaction import Transaction
from driftgate.workflows.batches import metered_batches
from driftgate.workflows.services import Services

WAIT_SECONDS = 0.1


async def run_replay(services: Services, stage_id: str) -> None:
    """Plays the current version and the candidate on production inputs, until the scores decide or run out."""
    from driftgate.rollout import replay  # It loads NumPy.

    store = services.store
    while await store.read(replay.awaits_runs, stage_id):  # noqa: ASYNC110
        await asyncio.sleep(WAIT_SECONDS)

    drawn = await store.read(replay.draw, stage_id)
    await store.write(replay.begin, stage_id, drawn)

    def save(tx: Transaction, answers: Sequence[ArmAnswer]) -> None:
        replay.save(tx, stage_id, answers)

    while planned := await store.read(replay.next_round, stage_id):
        await services.models.prepare({task.snapshot.agent.own_model for task in planned.tasks})
        async with services.relay_for(planned.agent, stage_id) as relay:
            stop_reason = await metered_batches(
                services,
                planned.agent,
                Purpose.ROLLOUT,
                planned.tasks,
                2 * replay.INPUTS_A_ROUND,
                play=partial(play_arm, services, planned.agent, planned.setup, relay),
                save=save,
            )

        if stop_reason:
            await store.write(stage_endings.break_off, stage_id, stop_reason)
        else:
            await store.write(replay.look, stage_id)


async def play_arm(
    services: Services, agent: str, setup: BakeoffSetup, player: Player, client: ModelClient, task: ArmTask
) -> ArmAnswer:
    """Runs and scores one arm on one input, for a replay or a bakeoff."""
    answer = await runner.run_arm(task, setup, await services.masker_of(agent), client, services.tools, player)

    # A function that was really called may have brought values that no execution holds.
    masker = await services.store.read(masking.masker_for_storage, agent)
    if masker is None:
        return answer
    output, error = await asyncio.to_thread(masker.mask_json, [answer.output, answer.error])
    return answer.model_copy(update={"output": output, "error": error})
