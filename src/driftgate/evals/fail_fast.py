"""Orders a run's trials so that a failure shows early, and ends the run once it cannot pass."""

from collections.abc import Iterable, Iterator, Set

from driftgate.evals.models import Outcome, TrialResult
from driftgate.evals.tallies import CurrentResults, tally_case
from driftgate.evals.verdict import objections_to
from driftgate.manifests.cases import Case
from driftgate.manifests.evals import EvalSpec

# A look at the verdict reads every case. So a large Eval looks only each time that its losses have grown by a tenth.
_MOST_CASES_TO_LOOK_EACH_TIME = 1000


class FailFast:
    """Follows a run's results, and takes every trial that has none yet to pass."""

    def __init__(
        self,
        spec: EvalSpec,
        trials: int,
        recently_failed: Set[str],
        established: Set[str] | None = None,
        current: CurrentResults | None = None,
    ) -> None:
        self.gave_up = False
        """Whether it has kept a trial from starting."""

        self._spec = spec
        self._recently_failed = recently_failed
        self._established = established
        self._current = current
        self._cases = {case.name: case for case in spec.cases}
        self._outcomes = {case.name: [Outcome.PASSED] * trials for case in spec.cases}
        self._tallies = {
            case.name: tally_case(spec, case, self._outcomes[case.name], established, current) for case in spec.cases
        }
        self._losses = 0
        self._next_look = 1

    def note(self, result: TrialResult) -> None:
        if result.outcome is Outcome.PASSED:
            return

        case, outcomes = self._cases[result.case], self._outcomes[result.case]
        outcomes[result.trial] = result.outcome
        self._tallies[case.name] = tally_case(self._spec, case, outcomes, self._established, self._current)
        self._losses += 1

    def worth_running(self, trials: Iterable[tuple[Case, int]]) -> Iterator[tuple[Case, int]]:
        """Yields the required cases' trials, then those of recent failures, then the rest, while a pass is possible."""
        for trial in sorted(trials, key=lambda trial: self._rank(trial[0])):
            if self._cannot_pass():
                self.gave_up = True
                return
            yield trial

    def _rank(self, case: Case) -> tuple[bool, bool]:
        return not case.required, case.name not in self._recently_failed

    def _cannot_pass(self) -> bool:
        if self._losses < self._next_look:
            return False

        self._next_look = self._losses + 1
        if len(self._cases) > _MOST_CASES_TO_LOOK_EACH_TIME:
            self._next_look += self._losses // 10

        spec = self._spec
        return bool(objections_to(list(self._tallies.values()), spec.pass_threshold, spec.max_drop, spec.thresholds))
