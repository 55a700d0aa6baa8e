"""Decides which executions are scored, from their times and a seed alone."""

import random
from dataclasses import dataclass, field

from driftgate.manifests.guards import GuardSpec

HOUR = 3600
CREDIT = 1_000_000  # Credits are counted in whole millionths, so that twenty executions at 0.05 earn exactly one.
MAX_UNSCORED = 200


@dataclass(frozen=True, slots=True)
class Seen:
    """All that the guard may know of an execution before it pays for a score."""

    number: int
    time: float
    version: int | None = None
    scorable: bool = True


@dataclass(slots=True)
class Sampler:
    seed: str
    draws: int = 0
    credits: int = 0
    now: float = 0
    spent_today: int = 0
    first_hour: int | None = None
    hourly: dict[int, int] = field(default_factory=dict)
    last_day_count: int = 0
    unscored: list[int] = field(default_factory=list)

    def earn(self, execution: Seen, spec: GuardSpec, *, paced: bool) -> None:
        """When `paced`, a day's traffic earns no more than a day's budget, which spreads the scores over the day."""
        self._move_to(max(self.now, execution.time))
        rate = spec.sample_rate
        if paced and self.first_hour is not None and self.now // HOUR - self.first_hour >= 24:
            rate = min(rate, spec.daily_budget / self.last_day_count)
        self.credits = min(self.credits + round(rate * CREDIT), (spec.daily_budget + 1) * CREDIT - 1)
        if execution.scorable:
            self.unscored.append(execution.number)
            del self.unscored[:-MAX_UNSCORED]

    def spend(self, spec: GuardSpec) -> int | None:
        """Spends the credit just earned on one of the executions that earned it, so that no rhythm is favoured."""
        if self.credits < CREDIT:
            return None
        self.credits -= CREDIT
        among, self.unscored = self.unscored, []
        if not among or self.spent_today >= spec.daily_budget:
            return None
        self.spent_today += 1
        self.draws += 1
        return random.Random(f"{self.seed}:{self.draws}").choice(among)

    def _move_to(self, time: float) -> None:
        hour = int(time // HOUR)
        if hour // 24 != self.now // HOUR // 24:
            self.spent_today = 0
        if hour not in self.hourly:
            self.first_hour = hour if self.first_hour is None else self.first_hour
            self.hourly = {past: count for past, count in self.hourly.items() if past > hour - 24} | {hour: 0}
            self.last_day_count = sum(self.hourly.values())
        self.hourly[hour] += 1
        self.last_day_count += 1
        self.now = time
