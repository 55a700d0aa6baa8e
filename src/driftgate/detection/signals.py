"""Finds shifts in the free signals: what every execution shows without a judge.

Executions are averaged in blocks, and each signal's block means feed a CUSUM. A shift makes the watch buy scores and
lowers the evidence that a drop then needs. It never raises an alert by itself.
"""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from driftgate.detection.models import ExecutionSignals, Moment, Release

BLOCK = 8  # Means of this many executions are near enough to normal, and cheap to test on all traffic.
WARM_UP = 10  # Blocks that are only learned from, since a deviation from fewer would be too rough to test against.
MEMORY = 100  # Blocks after which a lasting shift has become the usual.
MAX_STEP = 3.0  # In standard deviations, so that one odd block is not a shift.
MIN_SD = 0.06  # So that one error after none, or a few characters more in a fixed reply, is not a shift.
SAME_SHIFT = 30  # A CUSUM that fires again within this many blocks is still reporting the same shift.
LENGTH_PADDING = 100  # Added before the logarithm, so that an empty reply is not an extreme one.


class CusumSettings(NamedTuple):
    """A CUSUM's settings, in standard deviations of a block's mean."""

    slack: float
    """The textbook k: half of the shift that it is best at."""
    limit: float
    """The textbook h: the sum at which it fires."""
    two_sided: bool = False


# Lower limits would notice sooner, but each harmless shift uses up credits and weight that a real drop then lacks.
LENGTH = CusumSettings(0.7, 6, two_sided=True)
SCATTER = CusumSettings(0.4, 10)  # Slower, for a model whose answers are as long on average but more erratic.
FAULTS = CusumSettings(0.7, 6)  # For errors, invalid output and negative feedback, less is good news.


class Signal(StrEnum):
    OUTPUT_LENGTH = "output_length"
    ERRORS = "errors"
    INVALID_OUTPUT = "invalid_output"
    NEGATIVE_FEEDBACK = "negative_feedback"
    WORDING = "wording"
    MODEL = "model"
    FAILED_TOOL_CALLS = "failed_tool_calls"
    CUT_OFF = "cut_off"
    LATENCY = "latency"


class BlockEntry(NamedTuple):
    """What is stored of an execution until its block is full."""

    number: int
    time: float
    release: Release
    scorable: bool
    output_chars: int | None
    error: bool
    invalid_output: bool
    negative_feedback: int


@dataclass(frozen=True, slots=True)
class SignalShift:
    signal: Signal
    rose: bool
    began: Moment


@dataclass(slots=True)
class SignalCusum:
    """Page's CUSUM for one signal, against an exponentially weighted moving mean and variance."""

    signal: Signal
    blocks: int = 0
    mean: float = 0
    variance: float = 0
    up: float = 0
    """The cumulative sum for a rise."""
    down: float = 0
    """The cumulative sum for a fall."""
    rising_since: Moment | None = None
    """Where `up` last left 0, which dates a rise."""
    falling_since: Moment | None = None
    """Where `down` last left 0, which dates a fall."""
    fired_at: int = 0
    """The value of `blocks` when it last fired."""
    shift: SignalShift | None = None
    """The latest shift that it found."""

    def update(self, value: float, start: Moment, settings: CusumSettings) -> SignalShift | None:
        """Takes in the mean of the block that began at `start`, and returns the shift that it shows, if any."""
        self.blocks += 1
        gap = value - self.mean
        if not (gap or self.variance or self.up or self.down):  # A shortcut for a signal that has never moved.
            return None

        z = gap / max(MIN_SD, math.sqrt(self.variance))
        step = max(-MAX_STEP, min(MAX_STEP, z))

        weight = 1 / min(self.blocks, MEMORY)
        self.mean += weight * gap
        self.variance = (1 - weight) * (self.variance + weight * gap * gap)
        if self.blocks <= WARM_UP:
            return None

        self.up = max(0, self.up + step - settings.slack)
        self.rising_since = (self.rising_since or start) if self.up else None
        if settings.two_sided:
            self.down = max(0, self.down - step - settings.slack)
            self.falling_since = (self.falling_since or start) if self.down else None

        if self.up < settings.limit and self.down < settings.limit:
            return None
        self._fire(start, rose=self.up >= settings.limit)
        return self.shift

    def _fire(self, now: Moment, *, rose: bool) -> None:
        """Records a shift, unless it is the latest one going on, and starts the sums again."""
        if self.shift is None or self.shift.rose != rose or self.blocks - self.fired_at > SAME_SHIFT:
            began = self.rising_since if rose else self.falling_since
            self.shift = SignalShift(self.signal, rose, began or now)

        self.fired_at = self.blocks
        self.up = self.down = 0
        self.rising_since = self.falling_since = None


@dataclass(slots=True)
class Signals:
    length: SignalCusum = field(default_factory=lambda: SignalCusum(Signal.OUTPUT_LENGTH))
    scatter: SignalCusum = field(default_factory=lambda: SignalCusum(Signal.OUTPUT_LENGTH))
    """How far lengths lie from the usual. No alert names it, as it is neither longer nor shorter."""
    errors: SignalCusum = field(default_factory=lambda: SignalCusum(Signal.ERRORS))
    invalid: SignalCusum = field(default_factory=lambda: SignalCusum(Signal.INVALID_OUTPUT))
    feedback: SignalCusum = field(default_factory=lambda: SignalCusum(Signal.NEGATIVE_FEEDBACK))
    block: list[BlockEntry] = field(default_factory=list)
    """The executions of the block that is not full yet."""

    def observe(self, execution: ExecutionSignals) -> SignalShift | None:
        """Takes in an execution, and returns a shift if it completes a block in which any signal shows one."""
        self.block.append(BlockEntry(*execution[:8]))
        if len(self.block) < BLOCK:
            return None

        block, self.block = self.block, []
        start = Moment(block[0].number, block[0].time)
        lengths = []
        errors = invalid = feedback = 0
        for each in block:
            if each.output_chars is not None:
                lengths.append(math.log(each.output_chars + LENGTH_PADDING))
            errors += each.error
            invalid += each.invalid_output
            feedback += each.negative_feedback

        in_length = self._update_lengths(lengths, start)
        in_errors = self.errors.update(errors / BLOCK, start, FAULTS)
        in_invalid = self.invalid.update(invalid / BLOCK, start, FAULTS)
        in_feedback = self.feedback.update(feedback / BLOCK, start, FAULTS)
        return in_feedback or in_invalid or in_errors or in_length

    def shifts_since(self, time: float) -> tuple[SignalShift, ...]:
        """Returns each signal's latest shift, if that began at `time` or later."""
        shifts = (self.length.shift, self.errors.shift, self.invalid.shift, self.feedback.shift)
        return tuple(shift for shift in shifts if shift and shift.began.time >= time)

    def _update_lengths(self, lengths: list[float], start: Moment) -> SignalShift | None:
        if not lengths:
            return None

        in_mean = self.length.update(sum(lengths) / len(lengths), start, LENGTH)
        usual = self.length.mean
        scatter = sum([abs(length - usual) for length in lengths]) / len(lengths)
        in_scatter = self.scatter.update(scatter, start, SCATTER)
        return in_mean or in_scatter
