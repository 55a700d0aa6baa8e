"""A model client that stops at the daily token limit, and holds its calls for the ledger."""

from collections.abc import Sequence
from dataclasses import dataclass

from driftgate.errors import Conflict
from driftgate.llm.models import Embeddings, ModelCall, ModelReply, ModelRequest, RecordingClient, Usage
from driftgate.manifests.models import ModelSpec

LIMIT_SPENT = "the daily token limit is spent"


class LimitSpent(Conflict):
    code = "token_limit"


@dataclass(slots=True)
class MeteredClient:
    """Wraps a client. Its owner takes the calls, records them, and then sets `allowance` from the ledger again."""

    recording: RecordingClient
    allowance: int | None
    """The tokens that were left before the calls that it holds. None with no limit."""
    refused: bool = False
    """Whether it has refused a call."""

    async def complete(self, request: ModelRequest) -> ModelReply:
        self._require_allowance()
        return await self.recording.complete(request)

    async def embed(self, model: ModelSpec, texts: Sequence[str]) -> Embeddings:
        self._require_allowance()
        return await self.recording.embed(model, texts)

    def report(self, usage: Usage | None) -> None:
        self.recording.report(usage)

    def take_calls(self) -> list[ModelCall]:
        """Returns the calls that it holds, and forgets them."""
        calls = self.recording.calls
        self.recording.calls = []

        if self.allowance is not None:
            self.allowance -= _limited_tokens(calls)
        return calls

    def _require_allowance(self) -> None:
        if self.allowance is not None and _limited_tokens(self.recording.calls) >= self.allowance:
            self.refused = True
            raise LimitSpent(LIMIT_SPENT)


def _limited_tokens(calls: list[ModelCall]) -> int:
    """Returns the tokens that count against the limit, which leaves out those that an application reported."""
    return sum(call.tokens for call in calls if call.model)
