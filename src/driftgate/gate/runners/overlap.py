"""Lets a run judge some trials while a runner plays the next ones, so that neither waits for the other."""

import asyncio

from driftgate.manifests.agents import AgentSpec
from driftgate.runtime.targets.players import Played, Player, TargetTurn


class Overlap:
    """A player for twice `concurrency` trials, of which that many at most are at the runner, and that many here.

    Each trial holds `here` from its start to its end, and gives it up for as long as a turn is away.
    """

    def __init__(self, player: Player, concurrency: int) -> None:
        self.here = asyncio.Semaphore(concurrency)
        self._player = player
        self._there = asyncio.Semaphore(concurrency)
        self._conversations: set[str] = set()

    def takes(self, agent: AgentSpec) -> bool:
        return self._player.takes(agent)

    async def play(self, agent: AgentSpec, turn: TargetTurn) -> Played:
        self.here.release()
        try:
            if turn.is_first:
                await self._there.acquire()
                self._conversations.add(turn.conversation)
            return await self._player.play(agent, turn)
        finally:
            if turn.is_last:
                self._leave(turn.conversation)
            await self.here.acquire()

    def end(self, conversation: str) -> None:
        self._player.end(conversation)
        self._leave(conversation)

    def _leave(self, conversation: str) -> None:
        if conversation in self._conversations:
            self._conversations.remove(conversation)
            self._there.release()
