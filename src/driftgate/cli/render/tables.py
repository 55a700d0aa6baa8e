"""A report's groups and confusion table, as rows of text for the terminal and the report files."""

from collections.abc import Sequence
from dataclasses import dataclass

from driftgate.evals.confusion import LabelReport
from driftgate.evals.groups import GroupReport
from driftgate.evals.verdict import percent
from driftgate.text import counted


@dataclass(frozen=True, slots=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


def groups_table(groups: Sequence[GroupReport], most: int | None) -> Table:
    """Lays out the first groups, which are the weakest. A column that no group has a value for is left out."""
    header = ("group", "passed", "score", "before", "threshold", "errored", "fault")
    rows = [
        (
            group.name,
            f"{round(group.passed, 2):g} of {group.total}",
            percent(group.score),
            _percent(group.before, ""),
            _percent(group.threshold, ""),
            str(group.errored or ""),
            group.fault_in_words,
        )
        for group in groups[:most]
    ]

    used = [column for column in range(len(header)) if any(row[column] for row in rows)]
    left_out = len(groups) - len(rows)
    return Table(
        [header[column] for column in used],
        [[row[column] for column in used] for row in rows],
        f"{counted(left_out, 'more group')} did no worse. --json lists them all." if left_out else "",
    )


def confusion_table(labels: Sequence[LabelReport]) -> Table:
    """Lays out a row for each expected label, with a column for each label given."""
    columns = [(given.label, [row.answers[index] for row in labels]) for index, given in enumerate(labels)]
    extra = [("(other)", [row.other for row in labels]), ("(errored)", [row.errored for row in labels])]
    columns += [(title, counts) for title, counts in extra if any(counts)]

    rows = [
        [
            row.label,
            *(str(counts[index]) for _, counts in columns),
            *(_percent(share, "-") for share in (row.precision, row.recall, row.f1)),
        ]
        for index, row in enumerate(labels)
    ]
    return Table(["expected \\ given", *(title for title, _ in columns), "precision", "recall", "F1"], rows)


def _percent(share: float | None, unknown: str) -> str:
    return unknown if share is None else percent(share)
