"""Rations the prior weight of a change, which is what sets the share of false alarms (see `detectors.evidence`).

A day has the same weight whatever the budget. Most of it comes evenly, with the sampler's ticks. The rest is saved in
an allowance, like a token bucket, for the moments at which a change is likelier: a shift in a free signal, a slice that
has grown, a new version label.
"""

from dataclasses import dataclass

WEIGHT_A_DAY = 20  # One for each tick at the default budget. With more ticks, each has less.
SLICES_SHARE = 0.18  # What all slices together get for each 1 that the whole of the traffic gets.
CAUTION_WITH_SLICES = 2.2  # The whole then needs these times the odds: it pays for them, and for a mix that varies.

ALLOWANCE_SHARE = 0.3  # The most restless traffic adds this much to the weight, and so to the false alarms.
MAX_ALLOWANCE = 250  # Given to one shift, this lets about two harmless shifts in a hundred end in an alert.
LIKELY_SHARE = 0.8  # Of the allowance, for a likely moment. The rest is left for another soon after.

# A free signal fires once by chance, but a real shift makes it fire again. So its first firing draws little, its second
# is a likely moment, and later ones tell nothing new.
SHARE_BY_FIRING = {1: 0.2, 2: LIKELY_SHARE}

HINT = 25  # In ticks: the least odds that such a moment adds, so that it buys scores when the allowance is empty too.
SHIFT_COOLDOWN = 10  # Ticks in which later shifts count as the same, so that restless traffic cannot drain the credits.


@dataclass(slots=True)
class Prior:
    allowance: float = MAX_ALLOWANCE
    cooldown: int = 0
    """The ticks until a shift is a new one."""
    shifts: int = 0
    """How often a free signal has fired since the cooldown began."""

    def tick(self, weight: float) -> None:
        self.allowance = min(MAX_ALLOWANCE, self.allowance + ALLOWANCE_SHARE * weight)
        self.cooldown = max(0, self.cooldown - 1)

    def share_for_shift(self) -> float:
        """Notes that a free signal fired, and returns the share of the allowance that this is worth."""
        if not self.cooldown:
            self.cooldown = SHIFT_COOLDOWN
            self.shifts = 0

        self.shifts += 1
        return SHARE_BY_FIRING.get(self.shifts, 0)

    def draw(self, share: float) -> float:
        """Takes this share of the allowance, and returns its weight."""
        weight = share * self.allowance
        self.allowance -= weight
        return weight
