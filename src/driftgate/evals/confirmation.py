"""Decides how many more trials confirm a pass that follows failures.

A model's answers vary, so someone who edits a weak candidate until it passes will be lucky in the end. Each failure
since the last publish therefore costs the next pass one more trial of every case, and all trials are pooled.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from driftgate.records import Record
from driftgate.text import counted

MOST_CONFIRMING_TRIALS = 4


class RunEnding(Enum):
    """How an earlier run left its candidate."""

    FAILED = auto()
    DROPPED_WHILE_LOSING = auto()
    """It was replaced or discarded with no verdict, while the results that it had would have failed it."""
    OTHER = auto()
    """It passed, ended in error, or was dropped while its results would have passed."""


@dataclass(frozen=True, slots=True)
class EarlierRun:
    """A run of the same Eval on a candidate since the last publish."""

    version: int
    ending: RunEnding
    same_content: bool
    """It measured the very content that is being measured now."""
    ordinary_trials: int
    """Its trials of each case, without those that confirmed a pass."""
    other_checks: bool = False
    """The Eval's own checks have changed since, which has every case played anew."""


class Confirmation(Record):
    """Of a run's trials of each case, `trials` were added because its pass followed `failures` failed candidates."""

    failures: int
    trials: int

    @property
    def explanation(self) -> str:
        return (
            f"A first pass followed {counted(self.failures, 'failed candidate')} since the last publish, so each case "
            f"got {counted(self.trials, 'more trial')} to confirm it. The score pools all trials."
        )


def count_failures(earlier: Iterable[EarlierRun], ordinary_trials: int) -> int:
    """Counts the failed candidates that a pass with `ordinary_trials` of each case would follow.

    The candidate's own failure counts only if it has had more trials since, or new ones. Otherwise it passes on the
    very results that it failed with, because the Eval changed, and luck has had no second chance.
    """
    other_failed_versions = set()
    failed_itself = False
    for run in earlier:
        if not run.same_content and run.ending is not RunEnding.OTHER:
            other_failed_versions.add(run.version)
        elif run.same_content and run.ending is RunEnding.FAILED:
            failed_itself |= run.other_checks or run.ordinary_trials < ordinary_trials

    return len(other_failed_versions) + failed_itself


def trials_due(failures: int, already_added: int = 0) -> int:
    """Says how many more trials of each case a pass needs before it stands."""
    return max(0, min(failures, MOST_CONFIRMING_TRIALS) - already_added)
