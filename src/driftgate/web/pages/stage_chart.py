"""Lays out the chart of a stage: the difference between the two versions, and its interval as it narrows."""

from dataclasses import dataclass

from driftgate.gate.stage_models import Stage

TOP, BOTTOM = 8, 148
"""In pixels. Across, the plot runs from 0 to 100 percent."""


@dataclass(frozen=True, slots=True)
class Level:
    """A horizontal line."""

    points: float
    y: float


@dataclass(frozen=True, slots=True)
class StageChart:
    line: str
    """The difference, as the `points` of an SVG polyline."""
    band: str
    """The interval, as those of a polygon."""
    highest: Level
    zero: Level
    limit: Level
    """At `-maxDrop`."""
    lowest: Level
    first_pairs: int
    last_pairs: int


def chart_of(stage: Stage) -> StageChart | None:
    """Returns the chart, or None before there are two looks. The first, wide intervals run off its edges."""
    if len(stage.looks) < 2:
        return None

    first, last = stage.looks[0], stage.looks[-1]
    max_drop = stage.settings.max_drop
    highest = round(max(2 * max_drop, 1.3 * last.high))
    lowest = round(min(-3 * max_drop, 1.3 * last.low)) - 1

    def level(points: float) -> Level:
        share = (highest - min(highest, max(lowest, points))) / (highest - lowest)
        return Level(points, round(TOP + share * (BOTTOM - TOP), 1))

    def point(pairs: int, points: float) -> str:
        x = 100 * (pairs - first.pairs) / (last.pairs - first.pairs)
        return f"{x:.2f},{level(points).y}"

    upper = [point(look.pairs, look.high) for look in stage.looks]
    lower = [point(look.pairs, look.low) for look in reversed(stage.looks)]
    return StageChart(
        line=" ".join(point(look.pairs, look.difference) for look in stage.looks),
        band=" ".join(upper + lower),
        highest=level(highest),
        zero=level(0),
        limit=level(-max_drop),
        lowest=level(lowest),
        first_pairs=first.pairs,
        last_pairs=last.pairs,
    )
