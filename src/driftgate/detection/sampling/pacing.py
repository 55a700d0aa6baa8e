"""Works out how much of a day's budget to keep for the hours that are still to come."""

from dataclasses import dataclass, field

from driftgate.manifests.guards import GuardSpec

HOUR = 3600
DAY = 24 * HOUR
PEAK = 2  # No hour may claim more than twice an even share, so that a surge does not shape the next day.

READS_AN_HOUR = 200  # Of heavier traffic the free signals read only a part, which bounds their cost and their firings.
GOLDEN_RATIO = (5**0.5 - 1) / 2  # Its multiples spread evenly and have no period, so that part locks on to no rhythm.


@dataclass(slots=True)
class Pace:
    """Learns the hours at which traffic comes, and plans the day's scores by them.

    Hours are counted from 1970. The plan is all zeros until a whole day has been seen.
    """

    first_hour: int | None = None
    hour: int = 0
    """The hour that is being counted."""
    count: int = 0
    """The executions so far in that hour."""
    hourly: list[int] = field(default_factory=lambda: [0] * 24)
    """The latest count for each hour of the UTC day."""
    this_hour: float = 0
    """The scores planned for this hour."""
    later_hours: float = 0
    """The scores planned for the day's later hours."""
    per_second: float = 0
    """The mean of the scores planned for a second, over the hours that have traffic."""

    @property
    def a_day(self) -> float:
        """The scores planned for a whole day."""
        return self.per_second * HOUR * (24 - self.hourly.count(0))

    @property
    def is_read(self) -> bool:
        """Whether the latest execution is among those that the free signals read: all, unless the traffic is heavy."""
        last_hour = self.hourly[self.hour % 24 - 1]
        return self.count * GOLDEN_RATIO % 1 * max(self.count, last_hour) <= READS_AN_HOUR

    def begin(self, hour: int, spec: GuardSpec) -> None:
        """Closes the hour that was being counted, and plans the rest of the day."""
        if self.first_hour is None:
            self.first_hour = hour
        else:
            self.hourly[self.hour % 24] = self.count
            if hour - self.hour <= 24:  # A weekend's silence says nothing about the shape of a Monday.
                for silent in range(self.hour + 1, hour):
                    self.hourly[silent % 24] = 0

        self.hour, self.count = hour, 0
        if hour - self.first_hour >= 24:
            self._plan(spec)

    def rewind(self, hour: int) -> None:
        """Goes on counting from an earlier hour. The plan is made again when that hour ends."""
        self.hour = hour
        if self.first_hour is not None:
            self.first_hour = min(self.first_hour, hour)

    def reserve(self, now: float, budget: int) -> float:
        """Returns the scores that the rest of the day usually earns, up to its even share of the budget."""
        usual = self.later_hours + self.this_hour * (1 - now % HOUR / HOUR)
        return min(usual, budget * (1 - now % DAY / DAY))

    def _plan(self, spec: GuardSpec) -> None:
        """Shares the budget among the hours of the day, in proportion to their traffic with its peaks cut off."""
        active_hours = 24 - self.hourly.count(0)
        most = PEAK * spec.daily_budget / spec.sample_rate / active_hours
        counts = [min(count, most) for count in self.hourly]

        rate = min(spec.sample_rate, spec.daily_budget / sum(counts))
        self.per_second = rate * sum(counts) / (active_hours * HOUR)
        self.this_hour = rate * counts[self.hour % 24]
        self.later_hours = rate * sum(counts[self.hour % 24 + 1 :])
