"""Learns how long an Agent's traffic usually pauses, so that a real stop can be told from a night."""

from dataclasses import dataclass, field

from driftgate.detection.pacing import DAY, HOUR

MEMORY_DAYS = 14
LEAST_EXECUTIONS = 50
LEAST_SILENCE = 2 * HOUR
PATIENCE = 3  # Times the longest pause that is remembered.


@dataclass(slots=True)
class Rhythm:
    """Times are those of arrival, so that an application which uploads once a day is not taken for dead."""

    executions: int = 0
    first: float = 0
    last: float = 0
    longest_pauses: dict[int, float] = field(default_factory=dict)

    def hear(self, time: float) -> None:
        if not self.executions:
            self.first = self.last = time
        self.executions += 1
        if time <= self.last:
            return
        day, pause, self.last = int(time // DAY), time - self.last, time
        if pause > self.longest_pauses.get(day, 0):
            recent = {past: longest for past, longest in self.longest_pauses.items() if past > day - MEMORY_DAYS}
            self.longest_pauses = recent | {day: pause}

    def has_stopped(self, now: float) -> bool:
        if self.executions < LEAST_EXECUTIONS or self.last - self.first < DAY:
            return False
        return now - self.last > max(LEAST_SILENCE, PATIENCE * max(self.longest_pauses.values()))
