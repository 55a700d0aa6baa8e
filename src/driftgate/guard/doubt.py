"""Decides when the sequential detector wants a score.

Doubt is the Shiryaev-Roberts statistic: the odds, up to a constant, that quality has fallen. Each turn adds to it,
since a fall could have begun just then, and each score multiplies it by its likelihood ratio. So a good score buys
a pause, and a low one asks for the next at once.
"""

import math
from dataclasses import dataclass

from driftgate.guard.evidence import CRITERION, SMALL, Evidence
from driftgate.guard.sampler import Need
from driftgate.guard.signals import Shift

FALL = 1.2  # In deviations: the fall that doubt is about.
LOOK = 3.45  # The doubt that is worth a score. It sets the cost of a healthy Agent.
ALARMED = 7.0  # The doubt that is worth the scores which were meant for later in the day.
NEARLY_SURE = 250  # The doubt that is worth the last score of the day.
MAX_DOUBT = 5000  # A few good scores must be able to end a chase.
SHIFT = 100  # Added when a free signal shifts. About four good scores take it away again.
SHIFT_REST = 10  # Turns before a shift counts again, so that restless traffic cannot drain the credits.
SUSPECT = 3.5  # With this much evidence for a small fall, or for a criterion's, every turn is used.


@dataclass(slots=True)
class Doubt:
    """`stalled` holds from a score that failed until the next turn, so that a broken judge is not chased."""

    odds: float = 0
    resting: int = 0
    shifted_at: float = 0
    suspect: bool = False
    stalled: bool = False

    @property
    def suspect_since(self) -> float:
        """A recent shift dates the suspected change, which makes every execution since then worth a look."""
        return self.shifted_at if self.resting else math.inf

    def take_turn(self) -> None:
        self.odds = max(self.odds + 1, LOOK if self.suspect else 0)
        self.resting = max(0, self.resting - 1)
        self.stalled = False

    def notice(self, shift: Shift) -> None:
        if not self.resting:
            self.odds += SHIFT
            self.resting, self.shifted_at = SHIFT_REST, shift.began.time

    def weigh(self, normal_rank: float, evidence: Evidence) -> None:
        self.odds = min(MAX_DOUBT, self.odds * math.exp(-FALL * normal_rank - FALL**2 / 2))
        self.suspect = any(
            level >= SUSPECT for test, level in evidence.levels.items() if test == SMALL or test.startswith(CRITERION)
        )

    def need(self) -> Need | None:
        if self.odds < LOOK or self.stalled:
            return None
        if self.odds >= NEARLY_SURE:
            return Need.DECISIVE
        return Need.URGENT if self.odds >= ALARMED else Need.ROUTINE
