"""The rows of a report for its groups. A group is the cases that share a value of a tag."""

from collections.abc import Sequence

from driftgate.evals.verdict import CaseTally, Group, GroupFault, group_fault, grouped, score_of
from driftgate.manifests.evals import GroupThreshold
from driftgate.records import Record


class GroupReport(Record):
    """`passed` counts each case as the share of its trials that passed."""

    tag: str
    value: str
    score: float
    passed: float
    errored: int
    total: int
    before: float | None
    """The current version's score on those of the cases that it ran."""
    threshold: float | None
    fault: GroupFault | None
    """Why it fails the run, however its errored cases would have ended."""

    @property
    def name(self) -> str:
        return f"{self.tag}={self.value}"

    @property
    def fault_in_words(self) -> str:
        return {None: "", GroupFault.DIED: "all broke", GroupFault.BELOW_THRESHOLD: "below its threshold"}[self.fault]


def group_reports(
    ran: Sequence[CaseTally], planned: Sequence[CaseTally], of_groups: Sequence[GroupThreshold]
) -> list[GroupReport]:
    """Returns a row for each group of the cases that `ran`: those that fail the run first, then the weakest.

    `planned` also has the trials that a run left out when it stopped early, as errored ones.
    """
    thresholds = {each.tag: each.pass_threshold for each in of_groups}
    at_best = grouped(tally.at_best() for tally in planned)

    rows = [_row(group, cases, at_best[group], thresholds.get(group[0])) for group, cases in grouped(ran).items()]
    return sorted(rows, key=lambda row: (not row.fault, row.score, row.tag, row.value))


def _row(
    group: Group, cases: Sequence[CaseTally], at_best: Sequence[CaseTally], threshold: float | None
) -> GroupReport:
    score = score_of(cases)
    before = [case.before for case in cases if case.before is not None]
    found = group_fault(at_best, threshold)

    return GroupReport(
        tag=group[0],
        value=group[1],
        score=float(score),
        passed=float(score * len(cases)),
        errored=sum(case.errored > 0 for case in cases),
        total=len(cases),
        before=float(sum(before) / len(before)) if before else None,
        threshold=threshold,
        fault=found[0] if found else None,
    )
