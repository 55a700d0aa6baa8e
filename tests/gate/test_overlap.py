import asyncio

import pytest

from driftgate.gate.runners.overlap import Overlap
from driftgate.runtime.targets.players import Played, TargetTurn


@pytest.mark.anyio
async def test_trials_overlap_but_neither_the_runner_nor_the_judge_gets_more_than_the_concurrency():
    at_runner, at_judge, seen = set(), set(), set()

    class Runner:
        async def play(self, agent, turn):
            at_runner.add(turn.conversation)
            await asyncio.sleep(0)
            if turn.is_last:
                at_runner.remove(turn.conversation)
            return Played("{}", 0)

        def end(self, conversation):
            at_runner.discard(conversation)

    async def trial(number):
        async with overlap.here:
            await overlap.play(None, TargetTurn(str(number), {}, is_first=True, is_last=False))
            await overlap.play(None, TargetTurn(str(number), {}, is_first=False, is_last=number % 2 == 0))
            overlap.end(str(number))

            at_judge.add(number)
            for _ in range(5):
                seen.add((len(at_runner), len(at_judge)))
                await asyncio.sleep(0)
            at_judge.remove(number)

    overlap = Overlap(Runner(), 2)
    await asyncio.gather(*map(trial, range(20)))

    assert (2, 2) in seen
    assert max(map(max, seen)) == 2
