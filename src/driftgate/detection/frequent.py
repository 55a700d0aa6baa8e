"""Counts the frequent items of about the last day in bounded space, by the Misra-Gries algorithm."""

from dataclasses import dataclass, field

KEPT_EACH_HOUR = 23 / 24  # So the counts of steady traffic come to a day's.


@dataclass(slots=True)
class FrequentItems:
    """Items are hashes. A count is never too high, and is too low by at most all that was added over the capacity."""

    counts: dict[int, float] = field(default_factory=dict)
    total: float = 0
    """The executions that the items came from. The caller counts them."""

    def add(self, item: int, capacity: int) -> float:
        """Counts an item, and returns its count."""
        count = self.counts[item] = self.counts.get(item, 0) + 1
        if len(self.counts) > 2 * capacity:
            cut = sorted(self.counts.values())[capacity]
            self.counts = {each: value - cut for each, value in self.counts.items() if value > cut}
        return count

    def share(self, item: int) -> float:
        return self.counts.get(item, 0) / max(1, self.total)

    def age(self, hours: int) -> None:
        """Lets the counts fade, and forgets the items that have not come for about a day."""
        kept = KEPT_EACH_HOUR**hours
        self.total *= kept
        self.counts = {item: round(count * kept, 3) for item, count in self.counts.items() if count * kept > 1 / 3}
