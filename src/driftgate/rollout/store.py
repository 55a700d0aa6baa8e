"""Stores the inputs that a replay has drawn, and their answers."""

from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.bakeoff.models import ArmAnswer
from driftgate.gate.stage_models import Stage
from driftgate.rollout.models import ReplayedInput, Side
from driftgate.rollout.sampling import Turn
from driftgate.store.tables import replay_inputs
from driftgate.store.tables.rollout import ReplayInputRow
from driftgate.store.transaction import Transaction

_IS_ANSWERED = replay_inputs.c.current.is_not(None) & replay_inputs.c.candidate.is_not(None)
_OF_STAGE = replay_inputs.select().where(replay_inputs.c.stage_id == sa.bindparam("stage")).order_by(replay_inputs.c.id)


def add_inputs(tx: Transaction, stage: Stage, turns: Sequence[Turn]) -> None:
    rows = [{"stage_id": stage.id, "agent": stage.agent, "number": turn.number, "slices": turn.tags} for turn in turns]
    tx.add(replay_inputs, rows)


def drawn_numbers(tx: Transaction, stage_id: str) -> set[int]:
    return set(tx.values(sa.select(replay_inputs.c.number).where(replay_inputs.c.stage_id == stage_id)))


def unanswered(tx: Transaction, stage_id: str, most: int) -> Sequence[ReplayInputRow]:
    """Returns the first inputs that lack an answer from either side."""
    return tx.rows(_OF_STAGE.where(~_IS_ANSWERED).limit(most), stage=stage_id)


def answered(tx: Transaction, stage_id: str) -> list[ReplayedInput]:
    """Lists the inputs that both sides have answered, in the order in which they were drawn."""
    return [ReplayedInput.model_validate(row) for row in tx.rows(_OF_STAGE.where(_IS_ANSWERED), stage=stage_id)]


def save_answer(tx: Transaction, answer: ArmAnswer) -> None:
    """Stores an answer. Where two workers have played the same input the first stands, and an erased one stays gone."""
    column = replay_inputs.columns[Side(answer.arm).column]
    tx.execute(
        replay_inputs.update().where(replay_inputs.c.id == answer.input_id, column.is_(None)).values({column: answer})
    )


def forget_failures(tx: Transaction, stage_id: str) -> None:
    """Removes the answers that a model or a judge failed to give, so that those are asked for again."""
    for each in answered(tx, stage_id):
        for answer in (each.current, each.candidate):
            if answer.failure:
                cleared = {Side(answer.arm).column: None}
                tx.execute(replay_inputs.update().where(replay_inputs.c.id == each.id).values(cleared))


def delete_inputs(tx: Transaction, agent: str, numbers: Sequence[int]) -> None:
    """Deletes the inputs that were drawn from these executions, with their answers. A stage keeps its figures."""
    tx.execute(replay_inputs.delete().where(replay_inputs.c.agent == agent, replay_inputs.c.number.in_(numbers)))
