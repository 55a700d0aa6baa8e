"""The latest scores, and the running evidence that they differ from the reference."""

import math
from dataclasses import dataclass, field

from driftgate.guard import ranks
from driftgate.guard.baseline import Score
from driftgate.guard.reference import Reference

# The changes that are looked for, in deviations and as a ratio of deviations. Each finds its neighbours too.
SMALL_FALL = 0.6
LARGE_FALL = 1.1
WIDER = 2.5

# Names of the tests. One for a criterion is `CRITERION` followed by the criterion's name.
SMALL, LARGE, SPREAD, CRITERION = "small", "large", "spread", "criterion:"

# Scores that are ranked among the same reference share its luck, and so count for less. A t-test would put this at 1,
# which errs on the safe side here because the reference keeps growing while they come in.
SHARED_LUCK = 0.5

HORIZON = 80  # The scores in which a change is looked for: four days at the default budget.
MAX_LEVEL = 20  # Far past any alert. Without a ceiling, a long drift would take as long to be forgotten.
UNEASY = 1.5  # With this much evidence for any change, the reference stops growing.
QUARANTINE = 0.1  # A score joins the reference once this share of the reference's size has come after it...
MAX_QUARANTINE = 30  # ...or this many scores.


@dataclass(frozen=True, slots=True)
class Observation:
    """A score, its execution's time, and the log likelihood ratio that it gave each test."""

    score: Score
    time: float
    ratios: dict[str, float]


@dataclass(slots=True)
class Evidence:
    """`levels` is each test's CUSUM. The latest `waiting` scores have not been offered to the reference yet."""

    recent: list[Observation] = field(default_factory=list)
    levels: dict[str, float] = field(default_factory=dict)
    waiting: int = 0

    def add(self, score: Score, time: float, reference: Reference, *, keep: int) -> None:
        band = ranks.band_of(score.total, reference.totals)
        ratios = {
            SMALL: ranks.for_fall(band, SMALL_FALL),
            LARGE: ranks.for_fall(band, LARGE_FALL),
            SPREAD: ranks.for_spread(band, WIDER),
        }
        for name, value in score.criteria.items():
            if usual := reference.criteria.get(name):
                ratios[CRITERION + name] = ranks.for_fall(ranks.band_of(value, usual), LARGE_FALL)
        for test, ratio in ratios.items():
            self.levels[test] = min(MAX_LEVEL, max(0, self.levels.get(test, 0) + ratio))
        self.recent.append(Observation(score, time, ratios))
        del self.recent[: -max(HORIZON, keep)]
        self.waiting = min(self.waiting + 1, HORIZON)

    def release_to(self, reference: Reference) -> None:
        """Lets the reference have the scores that nothing since has put in doubt."""
        if max(self.levels.values(), default=0) * self._trust(self.waiting, reference) >= UNEASY:
            return
        quarantine = min(MAX_QUARANTINE, math.ceil(QUARANTINE * len(reference.totals)))
        while self.waiting > quarantine:
            reference.admit(self.recent[-self.waiting].score)
            self.waiting -= 1

    def convincing(self, test: str, threshold: float, reference: Reference) -> dict[int, float]:
        """The evidence in the latest n scores, for each n at which it reaches `threshold`."""
        if self.levels.get(test, 0) < threshold:
            return {}
        found, total = {}, 0.0
        for count, observation in enumerate(reversed(self.recent[-HORIZON:]), 1):
            total += observation.ratios.get(test, 0)
            if total >= threshold and (evidence := total * self._trust(count, reference)) >= threshold:
                found[count] = evidence
        return found

    def scores(self, count: int) -> list[Score]:
        return [observation.score for observation in self.recent[-count:]]

    def totals(self, count: int) -> list[float]:
        return [observation.score.total for observation in self.recent[-count:]]

    def _trust(self, count: int, reference: Reference) -> float:
        return 1 / (1 + SHARED_LUCK * min(count, self.waiting) / len(reference.totals))
