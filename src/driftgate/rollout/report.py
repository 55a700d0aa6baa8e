"""Gathers what helps a member to read a stage: what holds it up, and where the candidate did worst."""

from collections.abc import Iterator

from driftgate.bakeoff.models import ArmAnswer
from driftgate.costs import limit
from driftgate.gate import stages, versions
from driftgate.gate.stage_models import Stage, StageKind
from driftgate.manifests.agents import Snapshot
from driftgate.rollout import canary_store, inputs, store
from driftgate.rollout.models import AnsweredInput, Comparison, ShownAnswer, StageReport, score_of
from driftgate.store import contents
from driftgate.store.transaction import Transaction
from driftgate.traffic import executions
from driftgate.traffic.executions import ExecutionRow, filters

MOST_SHOWN = 5


def report(tx: Transaction, stage_id: str) -> StageReport:
    stage = stages.get(tx, stage_id)
    if stage.kind is StageKind.REPLAY:
        return StageReport(stage=stage, notes=list(_replay_notes(tx, stage)), worst_inputs=_worst_inputs(tx, stage))
    return StageReport(stage=stage, notes=list(_canary_notes(tx, stage)), lowest=_lowest_conversations(tx, stage))


def _replay_notes(tx: Transaction, stage: Stage) -> Iterator[str]:
    if stage.looks and inputs.uses_recorded_answers(stage.agent, *_snapshots(tx, stage)):
        yield f"The answers of version {stage.against} are those that it gave in production."


def _canary_notes(tx: Transaction, stage: Stage) -> Iterator[str]:
    """Says why a running canary is not getting scores, or not as one would expect."""
    if not stage.is_running:
        return

    current, candidate = _snapshots(tx, stage)
    if candidate.agent.revision != current.agent.revision:
        yield (
            "It is a change of code, so your own deployment decides its share. Only executions that report the "
            f"version {candidate.agent.revision} count for it."
        )
    if not stage.scored:
        yield "Only production traffic that an app, an admin or an owner sends counts, and not an operator's."
    if limit.allowance(tx) == 0:
        yield "The daily token limit is spent, so nothing is scored for now."

    state = canary_store.state(tx, stage.id)
    if state and state.resume_at:
        yield "The judge is failing, and will be asked again shortly."
    if state and (state.service_user or state.service_conversation):
        what = "user" if state.service_user else "conversation id"
        yield f"One {what} carries over half of the day's traffic, so it is taken for a service's and groups nothing."


def _snapshots(tx: Transaction, stage: Stage) -> tuple[Snapshot, Snapshot]:
    """Returns the content of the version that was current, and that of the candidate."""
    return versions.snapshot_at(tx, stage.agent, stage.against), contents.get(tx, Snapshot, stage.snapshot_digest)


def _worst_inputs(tx: Transaction, stage: Stage) -> list[Comparison]:
    """Lists the inputs on which the candidate lost most. Those that a failure left without a comparison follow."""
    answered = store.answered(tx, stage.id)
    notable = [each for each in answered if each.loss > 0 or each.current.error or each.candidate.error]
    worst = sorted(notable, key=lambda each: each.loss, reverse=True)[:MOST_SHOWN]

    by_number = _executions(tx, stage, [each.number for each in worst])
    return [
        Comparison(
            execution=by_number[each.number].id,
            input=by_number[each.number].input,
            slices=each.slices,
            current=_shown(each.current),
            candidate=_shown(each.candidate),
        )
        for each in worst
        if each.number in by_number
    ]


def _lowest_conversations(tx: Transaction, stage: Stage) -> list[AnsweredInput]:
    """Lists the candidate's turns that erred or scored lowest."""
    sides = (pair.candidate for pair in canary_store.pairs(tx, stage.id))
    results = [side for side in sides if side.score is not None or side.status == canary_store.DrawStatus.ERRED]
    lowest = sorted(results, key=lambda side: side.score or 0)[:MOST_SHOWN]

    by_number = _executions(tx, stage, [side.number for side in lowest])
    found = []
    for side in lowest:
        execution = by_number.get(side.number)
        if execution:
            answer = ShownAnswer(output=execution.output, score=side.score, reason=None, error=execution.error)
            found.append(
                AnsweredInput(execution=execution.id, input=execution.input, slices=side.slices, candidate=answer)
            )
    return found


def _executions(tx: Transaction, stage: Stage, numbers: list[int]) -> dict[int, ExecutionRow]:
    return {
        row.number: row for row in executions.rows(tx, filters.with_numbers(stage.agent, numbers), filters.HAS_TEXT)
    }


def _shown(answer: ArmAnswer) -> ShownAnswer:
    reason = next(iter(answer.reasons), None)
    return ShownAnswer(output=answer.output, score=score_of(answer), reason=reason, error=answer.error)
