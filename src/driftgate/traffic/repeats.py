"""Gives a repeated request the answer of the turn that the first request began, so that nothing runs twice."""

from dataclasses import replace

from driftgate.errors import DriftgateError, NotFound
from driftgate.llm.messages import AssistantMessage
from driftgate.store.database import Store
from driftgate.store.outages import through_short_outage
from driftgate.store.transaction import Transaction
from driftgate.traffic import executions, open_turns, unanswered, writes
from driftgate.traffic.executions import filters
from driftgate.traffic.heartbeat import BEAT_SECONDS
from driftgate.traffic.models import ChatClient, Served, TurnEnding, TurnHeader
from driftgate.traffic.open_turns import OpenTurn
from driftgate.traffic.request_lookup import IncomingRequest
from driftgate.traffic.waiting_client import WaitingClient


async def await_answer(store: Store, request: IncomingRequest, waiting: WaitingClient, turn_id: str) -> Served | None:
    """Waits for the answer of the turn that a request repeats. Returns None if the request must be looked up again."""
    waiting.mark_waiting()
    if not await through_short_outage(lambda: store.write_batched(open_turns.adopt, turn_id, request.arrival)):
        return None

    while True:
        turn = await through_short_outage(lambda: store.read_priority(open_turns.get, turn_id))
        if turn is None:
            return None
        if turn.ending is not None:
            return await _deliver(store, request, waiting.client, turn)

        is_lost = turn.is_lost and store.seconds_since_outage() > BEAT_SECONDS  # An outage lets every lease lapse.
        if is_lost and turn.has_acted:
            raise writes.Unrecorded(
                "This repeats a request whose turn acted, and was cut off before it was recorded. Do not send it again."
            )
        if is_lost:
            await through_short_outage(lambda: store.write_batched(open_turns.drop_if_lost, turn_id))
        await waiting.pause()


async def _deliver(store: Store, request: IncomingRequest, client: ChatClient, turn: OpenTurn) -> Served:
    """Gives a repeat the recorded answer, after which that turn is no longer unanswered."""
    served = await through_short_outage(lambda: store.read_priority(_read_answer, request.question.agent, turn))
    if not isinstance(served.answer, AssistantMessage):
        return served

    answer = served.answer
    if request.masking:
        answer = answer.model_copy(update={"text": request.masking.restore(answer.text)})

    if not client.has_gone.done():
        await through_short_outage(
            lambda: store.write_batched(unanswered.forget, request.sender, turn.id, request.question.text)
        )
    if client.send_text:
        client.send_text(served.header, answer.text)
    return replace(served, answer=answer)


def _read_answer(tx: Transaction, agent: str, turn: OpenTurn) -> Served:
    """Reads what the first request would have got."""
    rows = executions.rows(tx, filters.with_id(agent, turn.id), filters.HAS_TEXT)
    if not rows:
        raise NotFound("This repeats a request whose answer has since been erased.")
    (row,) = rows
    assert row.conversation_id is not None  # Every served execution has a conversation and a version.
    assert row.version is not None

    answer: AssistantMessage | DriftgateError
    if row.error is not None:
        answer = writes.failed_after_acting(row.error)  # A turn that fails without acting is not kept for a repeat.
    else:
        answer = AssistantMessage(text=row.output or "", truncated=turn.ending == TurnEnding.TRUNCATED)

    header = TurnHeader(row.id, row.time, agent, row.conversation_id, row.version)
    return Served(header, answer, row.input_tokens, row.output_tokens)
