"""Lays charts out for an SVG of any width: x is in percent, and y in pixels."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import accumulate

from driftgate.detection.baseline import Baseline
from driftgate.guard.models import TrendPoint
from driftgate.guard.reports.trends import VersionChange

INSET = 1.5  # Percent, so that a dot at either end is whole.
FEW = 24  # Fewer points than this are spread over the whole width, and are smoothed less.
SHORTEST = timedelta(seconds=20)
MOST_DOTS = 400
MOST_SMOOTHING = 10
MOST_TICKS = 8
DRIFT_GAP, VERSION_GAP, LABEL_GAP = 1.4, 0.5, 9  # Percent between marks.
_STEPS = (
    [timedelta(seconds=s) for s in (5, 15, 30)]
    + [timedelta(minutes=m) for m in (1, 2, 5, 15, 30, 60, 180, 360, 720)]
    + [timedelta(days=d) for d in (1, 2, 4, 7, 14, 30, 60)]
)


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    label: str = ""
    point: TrendPoint | None = None


@dataclass(frozen=True)
class Frame:
    """The scores from `floor` to `ceiling` fill the pixels from `bottom` to `top`."""

    start: datetime
    end: datetime
    floor: float
    top: int
    bottom: int
    ceiling: float = 100

    def x(self, time: datetime) -> float:
        return round(INSET + (time - self.start) / (self.end - self.start) * (100 - 2 * INSET), 2)

    def y(self, score: float) -> float:
        return round(self.bottom - (score - self.floor) / (self.ceiling - self.floor) * (self.bottom - self.top), 1)


@dataclass(frozen=True)
class Chart:
    """The trend of an Agent's scores, ready to be drawn."""

    frame: Frame
    line: list[Mark]
    """The moving average."""
    dots: list[Mark]
    drifts: list[Mark]
    """The points at which there was drift, each labelled with its severity."""
    versions: list[Mark]
    rules: list[Mark]
    """The labelled lines of the axis of scores."""
    dates: list[Mark]
    mean: float | None
    """The y of the baseline's mean."""
    band: tuple[float, float] | None
    """The y of the baseline's upper and lower quartiles."""
    smoothing: int
    """How many scores the line averages."""


@dataclass(frozen=True)
class Strip:
    """A small chart with only a line, and perhaps a mean. It is broken where there were no scores."""

    lines: list[list[Mark]]
    mean: float | None
    height: int


def lay_out(
    points: Sequence[TrendPoint],
    baseline: Baseline | None,
    end: datetime,
    changes: Sequence[VersionChange],
    zone: tzinfo = UTC,
) -> Chart:
    """Places the marks of a trend. `points` are in time order, and there is at least one."""
    lowest = min(point.score for point in points)
    if baseline:
        lowest = min(lowest, baseline.p25, baseline.mean)
    floor = _floor_below(lowest)

    start = points[0].time
    if len(points) < FEW:
        end = max([points[-1].time, *(change.time for change in changes)])
    margin = max(timedelta(), SHORTEST - (end - start)) / 2
    frame = Frame(start - margin, end + margin, floor, top=22, bottom=262)

    line = _line(points, frame)
    dotted = points[:: math.ceil(len(points) / MOST_DOTS)]
    rule_step = 20 if floor < 40 else 10
    return Chart(
        frame=frame,
        line=line,
        dots=[Mark(frame.x(point.time), frame.y(point.score), point=point) for point in dotted],
        drifts=_drift_marks(line),
        versions=_version_marks(changes, frame),
        rules=[Mark(0, frame.y(score), str(score)) for score in range(floor, 101, rule_step)],
        dates=[Mark(frame.x(time), frame.bottom + 20, label) for time, label in _ticks(frame, zone)],
        mean=frame.y(baseline.mean) if baseline else None,
        band=(frame.y(baseline.p75), frame.y(baseline.p25)) if baseline else None,
        smoothing=_smoothing(points),
    )


def _drift_marks(line: Sequence[Mark]) -> list[Mark]:
    marks: list[Mark] = []
    for severity in ("warning", "critical"):
        marks += _apart([mark for mark in line if mark.label == severity], DRIFT_GAP)
    return marks


def _version_marks(changes: Sequence[VersionChange], frame: Frame) -> list[Mark]:
    """Marks each change of version. Where they crowd, the newer keeps its mark and its label."""
    newest_first = [Mark(frame.x(change.time), frame.top, change.name) for change in reversed(changes)]
    marks = list(_apart(newest_first, VERSION_GAP))
    labelled = set(_apart(marks, LABEL_GAP))
    return [mark if mark in labelled else Mark(mark.x, mark.y) for mark in marks]


def criteria_strips(
    criteria: dict[str, list[TrendPoint]], baseline: Baseline | None, within: Frame
) -> Iterator[tuple[str, float, Strip]]:
    """Yields each criterion with its latest mean and its strip. All share one scale, so their falls compare."""
    usual = {name: spread.mean for name, spread in baseline.criteria.items()} if baseline else {}
    means = {name: _trailing_means(points) for name, points in criteria.items()}
    lowest = min((*usual.values(), *(min(each) for each in means.values())), default=0)
    frame = Frame(within.start, within.end, _floor_below(lowest), top=3, bottom=61)

    for name, points in criteria.items():
        mean = frame.y(usual[name]) if name in usual else None
        yield name, means[name][-1], Strip([_line(points, frame)], mean, 64)


def sparkline(days: Sequence[float | None], *, joined: bool = False) -> Strip:
    """Lays out daily means. The scale spans 30 points or more, so that noise looks like noise.

    A day without a mean breaks the line, unless it is `joined`.
    """
    known = [mean for mean in days if mean is not None]
    middle = (max(known) + min(known)) / 2
    reach = max(15, (max(known) - min(known)) / 2)

    lines: list[list[Mark]] = [[]]
    for day, mean in enumerate(days):
        if mean is None:
            if not joined:
                lines.append([])
            continue

        x = 2 + 96 * day / (len(days) - 1)
        y = 14 - 11 * (mean - middle) / reach
        lines[-1].append(Mark(round(x, 1), round(y, 1)))

    return Strip([line for line in lines if line], None, 28)


def round_ceiling(value: float) -> float:
    """Rounds up to a number that makes a tidy top for an axis with a rule at its half."""
    unit = 10 ** math.floor(math.log10(max(value, 1)))
    return float(next(unit * times for times in (1, 2, 3, 4, 6, 8, 10) if unit * times >= value))


def _floor_below(lowest: float) -> int:
    return max(0, min(60, 20 * math.floor((lowest - 2) / 20)))


def _smoothing(points: Sequence[TrendPoint]) -> int:
    return max(1, min(MOST_SMOOTHING, sum(point.scores for point in points) * 2 // FEW))


def _trailing_means(points: Sequence[TrendPoint]) -> list[float]:
    """Returns the moving average at each point, over as few points as hold enough scores."""
    enough = _smoothing(points)
    counts = [0, *accumulate(point.scores for point in points)]
    weights = [0, *accumulate(point.scores * point.weight for point in points)]
    totals = [0, *accumulate(point.score * point.scores * point.weight for point in points)]

    means = []
    for last in (max(index, bisect_left(counts, enough)) for index in range(1, len(counts))):
        first = bisect_left(counts, counts[last] - enough + 1) - 1
        means.append((totals[last] - totals[first]) / (weights[last] - weights[first]))
    return means


def _line(points: Sequence[TrendPoint], frame: Frame) -> list[Mark]:
    means = zip(points, _trailing_means(points), strict=True)
    return [Mark(frame.x(point.time), frame.y(mean), point.drift or "", point) for point, mean in means]


def _apart(marks: Sequence[Mark], gap: float) -> Iterator[Mark]:
    """Leaves out each mark that is closer than `gap` to the one before it."""
    last = math.inf
    for mark in marks:
        if abs(mark.x - last) >= gap:
            last = mark.x
            yield mark


def _ticks(frame: Frame, zone: tzinfo) -> list[tuple[datetime, str]]:
    """Chooses round times on the reader's wall clock, with their labels."""
    start, end = frame.start.astimezone(zone), frame.end.astimezone(zone)
    step = next((step for step in _STEPS if (end - start) / step <= MOST_TICKS), (end - start) / MOST_TICKS)

    midnight = start.replace(hour=0, minute=0, second=0, microsecond=0)
    times = (midnight + step * n for n in range(math.ceil((start - midnight) / step), (end - midnight) // step + 1))

    clock = "%H:%M" if step >= timedelta(minutes=1) else "%H:%M:%S"
    by_day = step >= timedelta(days=1)
    return [(t, f"{t.day} {t:%b}" if by_day or t.time() == midnight.time() else t.strftime(clock)) for t in times]
