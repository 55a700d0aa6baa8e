"""Chooses what the refiner reads: the worst and best recent executions, similar knowledge and the known failures."""

from collections.abc import Sequence

from driftgate.bakeoff.inputs import input_digest
from driftgate.bakeoff.models import JobStatus
from driftgate.gate import masking
from driftgate.guard.store import load_guard
from driftgate.judge.evidence import Section, conversation_sections
from driftgate.remedy.examples import knowledge
from driftgate.remedy.refinement.refiner import RefinerInput
from driftgate.remedy.refinement.store import (
    JudgedExecution,
    fallen_segment,
    instructions_before,
    recently_judged,
    refinement_row,
)
from driftgate.remedy.survey import known_groups
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions.segments import EVERYTHING

WORST_SHOWN = 5
BEST_SHOWN = 2
KNOWLEDGE_SHOWN = 2

SEARCHED_CHARS = 500
"""How much of each of the worst inputs is used to search the knowledge base."""


def refiner_input(tx: Transaction, id: str) -> RefinerInput | None:
    """Returns what a refinement's refiner is given, or None if the refinement has ended or its Guard is deleted."""
    refinement = refinement_row(tx, id)
    guard = load_guard(tx, refinement.agent)
    if refinement.status != JobStatus.RUNNING or guard is None:
        return None

    recent = recently_judged(tx, refinement.agent, refinement.version, fallen_segment(tx, refinement))
    worst, best = worst_and_best(recent or recently_judged(tx, refinement.agent, refinement.version, EVERYTHING))
    search_text = " ".join(each.input[:SEARCHED_CHARS] for each in worst)
    known_good = knowledge.similar_to(tx, refinement.agent, search_text, KNOWLEDGE_SHOWN)

    failures = known_groups.briefing(tx, refinement.agent)

    sections: list[Section] = list(failures.sections)
    for each in worst:
        sections += _sections("worst", each)
    for each in best:
        sections += _sections("best", each)
    for entry in known_good:
        sections += [("known-good-user", entry.input), ("known-good-agent", entry.output)]

    judged = worst + best
    inputs = [each.input for each in judged] + [entry.input for entry in known_good]
    shown_ids = [each.id for each in judged] + [entry.execution_id for entry in known_good]
    return RefinerInput(
        agent=refinement.agent,
        model=guard.spec.remediation.model or guard.judge,
        instructions=instructions_before(tx, refinement),
        sections=sections,
        input_digests=[input_digest(text) for text in inputs],
        execution_ids=[*shown_ids, *failures.execution_ids],
        masker=masking.masker_of(tx, refinement.agent),
    )


def worst_and_best(judged: Sequence[JudgedExecution]) -> tuple[list[JudgedExecution], list[JudgedExecution]]:
    """Picks the worst from the lower half of the scores, and the best from the upper half. A lone one is the worst."""
    ascending = sorted(judged, key=lambda each: each.score)
    descending = ascending[::-1]
    half = len(ascending) // 2

    worst = _with_distinct_inputs(ascending[: max(1, half)])
    best = _with_distinct_inputs(descending[:half])
    return worst[:WORST_SHOWN], best[:BEST_SHOWN]


def _with_distinct_inputs(judged: Sequence[JudgedExecution]) -> list[JudgedExecution]:
    """Keeps the first execution of each input."""
    first_by_input: dict[str, JudgedExecution] = {}
    for each in judged:
        first_by_input.setdefault(input_digest(each.input), each)
    return list(first_by_input.values())


def _sections(rank: str, judged: JudgedExecution) -> list[Section]:
    sections = [*conversation_sections(judged.messages), ("rating", f"{judged.score:.0f} of 100: {judged.reason}")]
    if judged.comment:
        sections.append(("feedback", judged.comment))

    return [(f"{rank}-{tag}", text) for tag, text in sections]
