"""Shows a picked execution to the judge."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from driftgate.costs import limit
from driftgate.errors import DriftgateError
from driftgate.gate import masking, versions
from driftgate.guard.models import ScoreStatus
from driftgate.guard.store import Guard, load_guard
from driftgate.judge import asking
from driftgate.judge.evidence import Section, conversation_sections
from driftgate.llm.models import ModelClient, ModelRefused, RecordingClient
from driftgate.manifests.guards import Criterion
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.template import MissingVariable
from driftgate.masking.masker import Masker, MaskingTimeout
from driftgate.runtime.context import Context
from driftgate.runtime.prompting import system_prompt
from driftgate.shapes.media import without_media
from driftgate.store.tables import scores
from driftgate.store.transaction import Transaction
from driftgate.traffic import conversations, executions
from driftgate.traffic.executions import ExecutionRow, filters, messages_of

MOST_AT_ONCE = 64  # The most calls that one Guard makes to its judge at once.
EARLIER_TURNS = 10  # The turns of a conversation that the judge sees before the one that it scores.


@dataclass(frozen=True, slots=True)
class Pick:
    """An execution to score, with all that the call needs, so that no transaction stays open meanwhile."""

    score_id: int
    number: int
    epoch: int
    judge: ModelSpec
    criteria: Sequence[Criterion]
    sections: Sequence[Section]
    masker: Masker


@dataclass(frozen=True, slots=True)
class ScoredPick:
    """The outcome of a call to the judge."""

    score_id: int
    number: int
    epoch: int
    reason: str
    """The judge's reason or, with no `score`, what went wrong."""
    reply: str | None = None
    score: float | None = None
    criteria: dict[str, float] | None = None
    was_free: bool = False
    """Whether the call failed before the provider ran any model."""


def waiting(tx: Transaction, agent: str) -> tuple[list[Pick] | None, list[Pick]]:
    """Returns the old scores to check again (None unless an alert is held for that), and the next pending picks."""
    guard = load_guard(tx, agent)
    if guard is None or guard.loaded is None:
        return None, []

    held = guard.state.held_alert
    rechecks = _picks(tx, guard, scores.c.id.in_(held.scores)) if held else None
    return rechecks, _picks(tx, guard, scores.c.status == ScoreStatus.PENDING)


async def score_pick(client: ModelClient, pick: Pick) -> ScoredPick:
    """Has the judge score one execution. A failure is a result too."""
    which = pick.score_id, pick.number, pick.epoch
    recording = RecordingClient(client)
    try:
        judgement = await asking.ask_scores(recording, pick.judge, pick.criteria, pick.sections, pick.masker)
    except asking.JudgeError as error:
        return ScoredPick(*which, str(error), error.reply)
    except DriftgateError as error:
        was_free = isinstance(error, ModelRefused | MaskingTimeout) and not recording.calls
        return ScoredPick(*which, str(error), was_free=was_free)

    total = asking.weighted_mean(judgement.value, pick.criteria)
    return ScoredPick(*which, judgement.reason, judgement.reply, total, judgement.value)


def _picks(tx: Transaction, guard: Guard, which: sa.ColumnElement[bool]) -> list[Pick]:
    """Returns the first batch of these scores with what the judge is shown, or none while the token limit is spent."""
    if limit.allowance(tx) == 0:
        return []

    query = sa.select(scores.c.id, scores.c.number).where(scores.c.agent == guard.agent, which)
    batch = tx.tuples(query.order_by(scores.c.id).limit(MOST_AT_ONCE))
    if not batch:
        return []

    numbers = [number for _, number in batch]
    by_number = {row.number: row for row in executions.rows(tx, filters.with_numbers(guard.agent, numbers))}

    masker = masking.masker_of(tx, guard.agent)
    picks = []
    for score_id, number in batch:
        if number in by_number:  # It may have been erased since the first query.
            sections = list(sections_of(tx, by_number[number]))
            picks.append(Pick(score_id, number, guard.epoch, guard.judge, guard.spec.criteria, sections, masker))
    return picks


def sections_of(tx: Transaction, execution: ExecutionRow) -> Iterator[Section]:
    """Yields what the judge is shown: the instructions, earlier turns, retrieved passages and the turn itself."""
    if execution.version is not None:
        agent = versions.snapshot_at(tx, execution.agent, execution.version).agent
        instructions = agent.instructions
        with suppress(MissingVariable):  # An application that reports an execution does not send its variables.
            instructions = system_prompt(agent, execution.variables or {})
        if instructions:
            yield "instructions", instructions

    yield from turn_sections(tx, execution)


def turn_sections(tx: Transaction, execution: ExecutionRow) -> Iterator[Section]:
    """Yields all that a judge is shown but the instructions."""
    for tag, text in conversation_sections(conversations.before(tx, execution, EARLIER_TURNS)):
        yield f"earlier-{tag}", text
    for passage in Context.of(without_media(execution.context)).passages:
        yield "context", passage
    yield from conversation_sections(messages_of(execution))
