"""Performs a production turn's function calls, and sees that a repeat of a request never acts a second time."""

import asyncio
from dataclasses import dataclass, field

from driftgate.llm.messages import CallStatus
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.tools import Function
from driftgate.masking.masker import PLACEHOLDER
from driftgate.runtime.effects import WAITING, Invocation, ToolOutput
from driftgate.runtime.tools.http import HttpTools, ToolError
from driftgate.store.database import Store
from driftgate.store.outages import through_short_outage
from driftgate.store.transaction import Transaction, new_id
from driftgate.text import as_text
from driftgate.traffic import open_turns, writes
from driftgate.traffic.heartbeat import BEAT_SECONDS
from driftgate.traffic.open_turns import Arrival

POLL_SECONDS = 0.05

_STOPPED = ToolOutput("The user stopped this turn, so the call was not made.", CallStatus.INVALID)
_NOT_KEPT = ToolOutput(
    "The call was not made, because it holds a placeholder for a value that was not kept. Ask the user for it again.",
    CallStatus.INVALID,
)


class Replaced(Exception):
    """Another turn answers this request, so this one must stop."""


def acts(function: Function) -> bool:
    """Tells whether calling a function twice could do harm: it writes, or asks for an approval."""
    return function.approval or function.writes


def can_act(snapshot: Snapshot) -> bool:
    """Tells whether any function of a version acts."""
    return any(acts(function) for _, function in snapshot.functions.values())


def _holds_a_placeholder(invocation: Invocation) -> bool:
    in_path = [invocation.variables.get(name) for name in invocation.function.path_names]
    return bool(PLACEHOLDER.search(as_text([dict(invocation.arguments), in_path])))


@dataclass(slots=True)
class RealEffects:
    """Makes the calls of one turn, and remembers which of them acted."""

    store: Store
    tools: HttpTools
    agent: str
    turn_id: str
    arrival: Arrival
    is_masked: bool = False
    """Whether the history may have placeholders, which the model could copy into a call."""
    is_stopped: bool = False
    """Whether the client has stopped the turn, after which no call may act."""
    has_begun_acting: bool = False
    awaiting_approval: list[Invocation] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    """The function of each write that was sent, by its idempotency key."""

    @property
    def acted_with(self) -> list[str]:
        """The names of the functions that wrote or asked for an approval."""
        return [*self.written.values(), *(invocation.function.name for invocation in self.awaiting_approval)]

    async def perform(self, invocation: Invocation) -> ToolOutput:
        """Makes a call, or queues it for an approval, and returns what the model is told."""
        function, key = invocation.function, new_id("call")
        if self.is_masked and _holds_a_placeholder(invocation):
            return _NOT_KEPT
        if acts(function):
            if self.is_stopped:
                return _STOPPED
            await self._prepare_to_act(function, key)

        if function.approval:
            self.awaiting_approval.append(invocation)
            return WAITING
        if acts(function):
            self.written[key] = function.name

        try:
            return await self.tools.call(invocation, idempotency_key=key)
        except ToolError as error:  # The model is told, so that the user still gets an answer.
            return ToolOutput(str(error), CallStatus.FAILED)

    async def _prepare_to_act(self, function: Function, key: str) -> None:
        """Commits a note of the call before it is made. Raises `Replaced` if this turn must not make it."""
        is_first = not self.has_begun_acting
        self.has_begun_acting = True
        if is_first:
            await self._rule_out_repeat()

        if not await through_short_outage(lambda: self.store.write_batched(self._note, function, key)):
            raise Replaced

    async def _rule_out_repeat(self) -> None:
        """Waits until each earlier turn of the same request is known to have, or to have lost, a client of its own."""
        while True:
            earlier = await through_short_outage(
                lambda: self.store.read_priority(open_turns.possibly_repeated_by, self.arrival)
            )
            if not earlier:
                return
            is_settled = self.store.seconds_since_outage() > BEAT_SECONDS  # An outage lets every lease lapse.
            if is_settled and any(turn.is_unanswered for turn in earlier):
                raise Replaced
            await asyncio.sleep(POLL_SECONDS)

    def _note(self, tx: Transaction, function: Function, key: str) -> bool:
        if not open_turns.mark_acted(tx, self.turn_id):
            return False
        if not function.approval:
            writes.note(tx, self.agent, function.name, key)
        return True
