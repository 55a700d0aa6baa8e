"""Prints the report of a judge check."""

from collections.abc import Sequence

from driftgate.cli.render.console import print_line, print_table
from driftgate.guard.judge_check.models import CheckReport, Disagreement
from driftgate.text import counted, excerpt

MOST_DISAGREEMENTS = 10


def print_check(report: CheckReport, disagreements: Sequence[Disagreement]) -> None:
    if report.stop_reason:
        print_line(f"The check {report.id} ended after {report.done} of {report.planned} scores: {report.stop_reason}.")
        return

    labels = f"{report.good:,} good and {report.bad:,} bad answers"
    print_line(f"{report.id}: {labels}. A score passes at {report.pass_score:g}. The intervals are 95%.")
    print_line()
    print_table(
        ("judge", "agreement", "bad let through", "good failed"),
        [(each.name, str(each.agreement), str(each.bad_passed), str(each.good_failed)) for each in report.judges],
    )

    print_line()
    for judge in report.judges:
        if judge.against_first:
            print_line(f"{judge.name} against the first: {judge.against_first}.")
        if judge.unscored:
            unscored = counted(judge.unscored, "answer")
            print_line(f"{judge.name} gave no score to {unscored}, which its figures leave out. {judge.error or ''}")
    for note in report.notes:
        print_line(note)

    if disagreements:
        _print_disagreements(disagreements)


def _print_disagreements(disagreements: Sequence[Disagreement]) -> None:
    rows = []
    for each in disagreements[:MOST_DISAGREEMENTS]:
        answer = each.execution_id or f"{each.run_id} {each.case}"
        label = "good" if each.good else "bad"
        rows.append((answer, label, f"{each.score:.0f}", each.judge, excerpt(each.reason or "", 80)))

    print_line()
    print_table(("disagreement", "label", "score", "judge", "reason"), rows)
    if len(disagreements) > MOST_DISAGREEMENTS:
        print_line(f"These are the furthest from the pass score. --json lists all {len(disagreements):,}.")
