"""Plays an Agent's turns at the target that the caller's own files name."""

import time

from driftgate.cli.local.pool import Pool
from driftgate.cli.local.targets import Target
from driftgate.config import Config
from driftgate.manifests.agents import AgentSpec, Endpoint
from driftgate.manifests.template import placeholders
from driftgate.runtime.targets.endpoint_reply import EndpointError
from driftgate.runtime.targets.players import Played, TargetTurn
from driftgate.runtime.tools.http import HttpTools


class LocalPlayer:
    """What it runs is fixed when it is made. A turn gives only the JSON that the application reads."""

    def __init__(self, config: Config, target: Target) -> None:
        self.target = target
        self._pool = Pool(target, config.model_timeout)
        self._tools = HttpTools(config)

    def takes(self, agent: AgentSpec) -> bool:
        return agent.has_local_target

    async def play(self, agent: AgentSpec, turn: TargetTurn) -> Played:
        return await self.answer(turn.conversation, turn.request, is_last=turn.is_last)

    async def answer(self, conversation: str, request: dict[str, object], *, is_last: bool) -> Played:
        """Returns the application's reply. Raises UpstreamFailed if there is none."""
        if self.target.endpoint.is_local:
            return await self._pool.play(conversation, request, is_last=is_last)

        started = time.perf_counter()
        text = await self._tools.call_endpoint(self._without_secrets(), request, str(request.get("traceparent", "")))
        return Played(text, time.perf_counter() - started)

    def end(self, conversation: str) -> None:
        self._pool.end(conversation)

    async def warm_up(self) -> None:
        await self._pool.warm_up()

    async def aclose(self) -> None:
        await self._pool.aclose()
        await self._tools.aclose()

    def _without_secrets(self) -> Endpoint:
        """Returns a preview address with only those of its headers that hold no secret."""
        endpoint = self.target.endpoint
        if placeholders(endpoint.url):
            raise EndpointError("the address is not the one that an admin declared, so it cannot hold a secret")

        plain = {name: value for name, value in endpoint.headers.items() if not placeholders(value)}
        return endpoint.model_copy(update={"headers": plain})
