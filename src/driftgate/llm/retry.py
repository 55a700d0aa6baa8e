"""A model client that waits out a provider's outage, for background work such as a run."""

import asyncio
import logging
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from driftgate.llm.models import Embeddings, ModelBusy, ModelClient, ModelReply, ModelRequest, Usage
from driftgate.manifests.models import ModelSpec

FIRST_PAUSE = 1.0
LONGEST_PAUSE = 8
MAX_LONE_FAILURES = 2  # A request that fails this often while others are answered is at fault itself.

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(slots=True)
class RetryingClient:
    """Retries with exponential backoff and jitter until a model has been down for `seconds`.

    All requests share that time, so a provider that stays down costs a run that long once, and not for each case.
    """

    client: ModelClient
    seconds: float
    _down_since: dict[ModelSpec, float] = field(default_factory=dict)
    _answers: Counter[ModelSpec] = field(default_factory=Counter)
    """How many requests each model has answered."""

    async def complete(self, request: ModelRequest) -> ModelReply:
        return await self._patiently(request.model, lambda: self.client.complete(request))

    async def embed(self, model: ModelSpec, texts: Sequence[str]) -> Embeddings:
        return await self._patiently(model, lambda: self.client.embed(model, texts))

    def report(self, usage: Usage | None) -> None:
        self.client.report(usage)

    async def _patiently(self, model: ModelSpec, call: Callable[[], Awaitable[T]]) -> T:
        pause = FIRST_PAUSE
        first_failure: float | None = None
        answers_at_last_failure = 0
        lone_failures = 0

        while True:
            try:
                reply = await call()
            except ModelBusy as busy:
                now = time.monotonic()
                if first_failure is None:
                    first_failure = now
                elif self._answers[model] > answers_at_last_failure and not busy.throttled:
                    lone_failures += 1
                answers_at_last_failure = self._answers[model]

                failing_since = min(first_failure, self._note_outage(model, now))
                if now - failing_since >= self.seconds or lone_failures == MAX_LONE_FAILURES:
                    raise

                wait = max(busy.retry_after, pause * random.uniform(0.5, 1))
                await asyncio.sleep(min(wait, self.seconds))
                pause = min(2 * pause, LONGEST_PAUSE)
            else:
                self._answers[model] += 1
                self._down_since.pop(model, None)
                return reply

    def _note_outage(self, model: ModelSpec, now: float) -> float:
        """Records that the model is down, and returns since when."""
        if self.seconds and model not in self._down_since:
            log.warning("A model is busy or down, and a run waits for it", extra={"model": str(model)})
        return self._down_since.setdefault(model, now)
