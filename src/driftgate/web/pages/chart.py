"""Lays a trend of scores out in the coordinates of an SVG."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby, pairwise

from driftgate.guard.baseline import Baseline
from driftgate.guard.views import TrendPoint

WIDE, NARROW, HEIGHT = 960, 340, 300
LEFT, TOP, BOTTOM = 36, 22, 274
MOST_DOTS = 600
SMOOTHING = 5  # Each point of the line is the mean of at least this many scores.
MOST_LINE_POINTS = 120


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    label: str = ""


@dataclass(frozen=True)
class Chart:
    """`rules` and `dates` label the axes. The `label` of a mark in `drifts` is its severity."""

    line: list[Mark]
    dots: list[Mark]
    drifts: list[Mark]
    versions: list[Mark]
    rules: list[Mark]
    dates: list[Mark]
    mean: float | None
    band: tuple[float, float] | None
    width: int
    right: int

    height, left, top, bottom = HEIGHT, LEFT, TOP, BOTTOM


def lay_out(points: Sequence[TrendPoint], baseline: Baseline | None, end: datetime, width: int = WIDE) -> Chart:
    """`points` are in time order, and there is at least one."""
    right = width - 12
    start = min(points[0].time, end - timedelta(minutes=10))
    lowest = min([point.score for point in points] + ([baseline.p25, baseline.mean] if baseline else []))
    floor = max(0, min(60, 20 * math.floor((lowest - 2) / 20)))

    def x(time: datetime) -> float:
        return round(LEFT + 8 + (time - start) / (end - start) * (right - LEFT - 16), 1)

    def y(score: float) -> float:
        return round(BOTTOM - (score - floor) / (100 - floor) * (BOTTOM - TOP), 1)

    size = max(min(SMOOTHING, len(points) // 8), math.ceil(len(points) / MOST_LINE_POINTS), 1)
    runs = [[point for _, point in run] for _, run in groupby(enumerate(points), lambda pair: pair[0] // size)]
    # A run is drawn at its last score, or at its worst drift, so that each mark lies on the line at its own time.
    anchors = [min((p for p in run if p.drift), key=lambda p: p.drift or "", default=run[-1]) for run in runs]
    line = [
        Mark(x(anchor.time), y(statistics.fmean(point.score for point in run)), anchor.drift or "")
        for anchor, run in zip(anchors, runs, strict=True)
    ]
    return Chart(
        width=width,
        right=right,
        line=line,
        dots=[Mark(x(point.time), y(point.score)) for point in points[:: math.ceil(len(points) / MOST_DOTS)]],
        drifts=[mark for mark in line if mark.label],
        versions=[Mark(x(b.time), TOP, f"v{b.version}") for a, b in pairwise(points) if a.version != b.version],
        rules=[Mark(LEFT, y(score), str(score)) for score in range(floor, 101, 20 if floor < 40 else 10)],
        dates=[Mark(x(time), HEIGHT - 6, label) for time, label in _ticks(start, end, max(4, width // 120))],
        mean=y(baseline.mean) if baseline else None,
        band=(y(baseline.p75), y(baseline.p25)) if baseline else None,
    )


def _ticks(start: datetime, end: datetime, most: int) -> list[tuple[datetime, str]]:
    steps = [timedelta(minutes=m) for m in (2, 5, 15, 60, 180, 360, 720)] + [
        timedelta(days=d) for d in (1, 2, 4, 7, 14, 30, 120)
    ]
    step = next((step for step in steps if (end - start) / step <= most), steps[-1])
    midnight = start.replace(hour=0, minute=0, second=0, microsecond=0)
    times = (midnight + step * n for n in range(math.ceil((start - midnight) / step), (end - midnight) // step + 1))
    return [
        (time, f"{time.day} {time:%b}" if (time.hour, time.minute) == (0, 0) else f"{time:%H:%M}") for time in times
    ]
