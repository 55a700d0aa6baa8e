"""Follows a slice's share of the traffic, and remembers the surges that have come and gone."""

from dataclasses import dataclass

from driftgate.detection.sampling.pacing import DAY

RECENT = 24  # About how many conversations give the present share. A drop takes about as many to become clear.
SURGE = 0.15  # A share this far above the usual is a surge. Less could not move the total by `warningDrop`.


@dataclass(slots=True)
class Surge:
    began: float
    ended: float
    """While it goes on, this is the latest time."""
    peak: float
    """The highest share."""


@dataclass(slots=True)
class Share:
    """Shares are from 0 to 1, and count conversations."""

    usual: float = 0
    """The mean share while the reference was growing, apart from surges."""
    now: float = 0
    is_surging: bool = False
    surge: Surge | None = None
    """The latest one."""
    highest_peak: float = 0
    """Among the surges that have ended."""
    longest_seconds: float = 0
    """Likewise."""

    @property
    def is_familiar(self) -> bool:
        """Whether a surge like the latest has come and gone: about as large, and not a day shorter."""
        if self.surge is None or not self.highest_peak:
            return False

        lasted = self.surge.ended - self.surge.began
        return self.surge.peak <= self.highest_peak + SURGE and lasted <= self.longest_seconds + DAY

    def update(self, is_inside: bool, time: float, *, learning_rate: float, may_surge: bool) -> None:
        """Takes in a conversation that is or is not in the slice."""
        self.now += (is_inside - self.now) / RECENT
        growth = self.now - self.usual

        if may_surge and not self.is_surging and growth >= SURGE:
            self.is_surging = True
            self.surge = Surge(time, time, self.now)

        if not self.is_surging or self.surge is None:
            self.usual += learning_rate * (is_inside - self.usual)
            return

        self.surge.ended = time
        self.surge.peak = max(self.surge.peak, self.now)
        if growth < SURGE / 2:
            self.is_surging = False
            self.highest_peak = max(self.highest_peak, self.surge.peak)
            self.longest_seconds = max(self.longest_seconds, time - self.surge.began)
