"""Leaves the oldest turns out of a conversation that has outgrown the model's context window."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from driftgate.llm.messages import Message, UserMessage
from driftgate.llm.models import ContextTooLong, Embeddings, ModelClient, ModelReply, ModelRequest, Usage
from driftgate.manifests.models import ModelSpec

SHARE_DROPPED = 0.25  # Of the remaining turns at each refusal, which leaves room for the next few turns too.


@dataclass(slots=True)
class WithinContextWindow:
    """A ModelClient for one turn. Only the provider knows its window, so this asks again after each refusal."""

    client: ModelClient
    history: Sequence[Message]
    """The messages with which every request begins. What follows them is never left out."""
    left_out: int = 0
    """How many of the oldest turns the model's last reply was written without."""

    async def complete(self, request: ModelRequest) -> ModelReply:
        turn_starts = [index for index, message in enumerate(self.history) if isinstance(message, UserMessage)]
        turns = len(turn_starts)
        # The index of the first message to send, for each number of turns that are left out.
        first_kept = [0, *turn_starts[1:], len(self.history)]

        left_out = min(self.left_out, turns)
        while True:
            shortened = replace(request, messages=request.messages[first_kept[left_out] :])
            try:
                reply = await self.client.complete(shortened)
            except ContextTooLong:
                if left_out == turns:
                    raise
                left_out += math.ceil((turns - left_out) * SHARE_DROPPED)
            else:
                self.left_out = left_out
                return reply

    async def embed(self, model: ModelSpec, texts: Sequence[str]) -> Embeddings:
        return await self.client.embed(model, texts)

    def report(self, usage: Usage | None) -> None:
        self.client.report(usage)
