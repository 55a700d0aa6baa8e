"""Prints a replay or a canary, with the inputs on which the candidate lost most."""

from collections.abc import Sequence

from driftgate.cli.render.console import DIM, coloured, print_line
from driftgate.cli.render.tables import Table
from driftgate.gate.stage_models import Stage, StageStatus
from driftgate.rollout.models import AnsweredInput, Comparison, ShownAnswer, StageReport
from driftgate.text import excerpt

INPUTS_PRINTED = 3
EXCERPT_CHARS = 200


def print_stage(report: StageReport) -> None:
    stage = report.stage
    print_line(coloured(stage.status, headline(stage)), (f"  {stage.id}", DIM))
    for finding in findings(report):
        print_line(f"  {finding}")

    if stage.status is not StageStatus.PASSED:
        for answered in _worst(report)[:INPUTS_PRINTED]:
            print_line()
            for line in _input_lines(stage, answered):
                print_line(f"  {line}")
    print_line()


def headline(stage: Stage) -> str:
    return f"The {stage.kind} {stage.outcome}."


def findings(report: StageReport) -> list[str]:
    """Lists, in sentences, what a stage has measured and spent, and what it waits for."""
    stage = report.stage
    spent = f"It has cost ${stage.cost:.4f}." if stage.cost else None
    return [each for each in (stage.measurement, stage.handicap, stage.waiting_for, *report.notes, spent) if each]


def worst_inputs_table(report: StageReport) -> Table:
    """Returns the scores of the worst inputs, without their text."""
    header = ("Execution", f"Version {report.stage.against}", "Candidate")
    rows = [(each.execution, _score(each.current), _score(each.candidate)) for each in report.worst_inputs]

    # No page shows a preview, since it belongs to no version.
    place = f"GET /api/v1/stages/{report.stage.id}/report" if report.stage.preview else "The dashboard"
    return Table(header, rows, f"The candidate lost most on these. {place} has both answers to each.")


def _score(answer: ShownAnswer) -> str:
    return "no score" if answer.score is None else f"{answer.score:.0f}"


def _worst(report: StageReport) -> Sequence[AnsweredInput]:
    return report.worst_inputs or report.lowest


def _input_lines(stage: Stage, answered: AnsweredInput) -> list[str]:
    lines = [f"Input: {excerpt(answered.input, EXCERPT_CHARS)}"]
    if isinstance(answered, Comparison):
        lines += _answer_lines(f"Version {stage.against}", answered.current)
    return lines + _answer_lines("Candidate", answered.candidate)


def _answer_lines(who: str, answer: ShownAnswer) -> list[str]:
    if answer.score is None:
        return [f"  {who}, no score: {excerpt(answer.error or '', EXCERPT_CHARS)}"]

    lines = [f"  {who}, {answer.score:.0f}: {excerpt(answer.output or '', EXCERPT_CHARS)}"]
    if answer.reason:
        lines.append(f"    Judge: {excerpt(answer.reason, EXCERPT_CHARS)}")
    return lines
