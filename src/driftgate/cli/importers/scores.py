"""Reads a file of past scores for a backtest."""

import math
import re
import sys
from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from driftgate.cli.importers.times import TimeReader, day_comes_first
from driftgate.detection.backtest import BacktestRow
from driftgate.detection.models import OPENING_CHARS
from driftgate.errors import BadInput, did_you_mean
from driftgate.manifests.fields import repeated
from driftgate.manifests.sheets import Sheet, column_key, read_sheet
from driftgate.tags import TAG_PREFIX, fit_tags
from driftgate.text import excerpt, storable

MAX_BYTES = 2 * 10**9

_REQUIRED = ("agent", "time", "score")
_OPTIONAL = ("output_chars", "error", "feedback", "output")
_DETAILS = ("version", "conversation", "user", "output", "model", "failed_tool_calls", "cut_off", "seconds")
NO_VALUE = ("", "-", "na", "n/a", "#n/a", "null", "none")
NO_ERROR = (*NO_VALUE, "0", "0.0", "false", "no", "n")
_THUMBS_DOWN = dict.fromkeys(("down", "-1", "negative", "bad", "👎"), 1)
_THUMBS_DOWN |= dict.fromkeys((*NO_VALUE, "0", "up", "1", "+1", "positive", "good", "👍"), 0)
_WITH_THOUSANDS_SEPARATORS = re.compile(r"\d{1,3}([,.'’\s]\d{3})+")
_FIXED_COLUMNS = 5  # The numbers of a row, before those of its criteria.


class RowDetails(NamedTuple):
    """The last fields of a `BacktestRow`. Many files have none of them."""

    label: str | None = None
    conversation: str | None = None
    user: str | None = None
    tags: Mapping[str, str] | None = None
    opening: str | None = None
    model: str | None = None
    failed_tool_calls: int = 0
    cut_off: bool = False
    seconds: float | None = None


_NO_DETAILS = RowDetails()


@dataclass(frozen=True)
class ScoreHistory:
    """Each Agent's numbers lie end to end in one array, with NaN for no value: a fifth of the size of tuples."""

    criteria: Sequence[str]
    packed: dict[str, "array[float]"]
    details: dict[str, list[RowDetails]]

    def rows_of(self, agent: str) -> list[BacktestRow]:
        """Unpacks one Agent's rows, in the order of the file."""
        width = _FIXED_COLUMNS + len(self.criteria)
        times, scores, chars, errors, thumbs_down, *criteria = (
            self.packed[agent][column::width] for column in range(width)
        )
        by_name = (
            {name: score for name, score in zip(self.criteria, row, strict=True) if not math.isnan(score)}
            for row in zip(*criteria, strict=True)
        )

        nothing = [None] * len(times)
        columns = (
            times,
            [None if math.isnan(score) else score for score in scores],
            _whole_numbers(chars),
            map(bool, errors),
            map(int, thumbs_down),
            nothing,
            by_name if criteria else nothing,
        )
        rows = zip(zip(*columns, strict=True), self.details[agent], strict=True)
        return [BacktestRow._make(numbers + details) for numbers, details in rows]


class _DetailsReader:
    """Reads the `RowDetails` of each row. Rows with the same tags or the same text share one copy."""

    def __init__(self, sheet: Sheet, at: Mapping[str, int]) -> None:
        self.named = {name: at[name] for name in _DETAILS if name in at}
        self.tags = _columns_with_prefix(sheet, TAG_PREFIX)
        self.indices = [*self.named.values(), *self.tags.values()]
        self.tags_by_values: dict[tuple[str, ...], Mapping[str, str] | None] = {}

    def read(self, cells: Sequence[str]) -> RowDetails:
        if not any(map(cells.__getitem__, self.indices)):
            return _NO_DETAILS

        text = {name: sys.intern(cells[index][:OPENING_CHARS]) for name, index in self.named.items() if cells[index]}
        failed_calls = read_count(text.get("failed_tool_calls", "0"), "failed_tool_calls")
        return RowDetails(
            text.get("version"),
            text.get("conversation"),
            text.get("user"),
            self._tags_of(cells),
            text.get("output"),
            text.get("model"),
            0 if math.isnan(failed_calls) else int(failed_calls),
            text.get("cut_off", "").casefold() not in NO_ERROR,
            _seconds(text.get("seconds", "")),
        )

    def _tags_of(self, cells: Sequence[str]) -> Mapping[str, str] | None:
        values = tuple([cells[index] for index in self.tags.values()])
        if values not in self.tags_by_values:
            self.tags_by_values[values] = fit_tags(dict(zip(self.tags, values, strict=True))).tags or None
        return self.tags_by_values[values]


def _whole_numbers(values: Iterable[float]) -> list[int | None]:
    return [None if math.isnan(value) else int(value) for value in values]


def read_history(path: Path, day_first: bool | None = None) -> ScoreHistory:
    """Reads every row, or raises BadInput with the line of the first that is wrong."""
    sheet = _open(path)
    at = _columns(path, sheet)
    criteria = _columns_with_prefix(sheet, "score.")
    agent_at, time_at, score_at = (at[name] for name in _REQUIRED)
    chars_at, error_at, feedback_at, output_at = map(at.get, _OPTIONAL)

    def is_day_first() -> bool | None:
        if day_first is not None:
            return day_first
        return day_comes_first(cells[time_at] for _, cells in _open(path).rows)

    seconds = TimeReader(is_day_first).seconds
    packed: dict[str, array[float]] = {}
    details: dict[str, list[RowDetails]] = {}
    read_details = _DetailsReader(sheet, at).read

    for line, cells in sheet.rows:
        try:
            agent = cells[agent_at]
            rows = packed.get(agent)
            if rows is None:
                if not agent:
                    raise ValueError("the agent is missing")
                rows = packed[agent] = array("d")
                details[agent] = []

            score = _score(cells[score_at], "score")
            failed = error_at is not None and cells[error_at].casefold() not in NO_ERROR
            chars = math.nan if chars_at is None else read_count(cells[chars_at], "output_chars")
            if output_at is not None and cells[output_at] and math.isnan(chars):
                chars = len(cells[output_at])

            details[agent].append(read_details(cells))
            rows.extend(
                (
                    seconds(cells[time_at]),
                    math.nan if failed else score,  # The live guard scores no execution that failed.
                    chars,
                    failed,
                    0 if feedback_at is None else _feedback(cells[feedback_at]),
                )
            )
            if criteria:
                rows.extend([_score(cells[index], f"score.{name}") for name, index in criteria.items()])
        except ValueError as error:
            raise BadInput(f"{path}:{line}: {error}.") from None

    if not packed:
        raise BadInput(f"{path}: the file has no rows below its header.")
    return ScoreHistory(
        list(criteria),
        {storable(agent): rows for agent, rows in packed.items()},
        {storable(agent): rows for agent, rows in details.items()},
    )


def _columns_with_prefix(sheet: Sheet, prefix: str) -> dict[str, int]:
    """Returns the index of each column whose title begins so, by the rest of its title."""
    titles = enumerate(sheet.columns)
    return {title[len(prefix) :]: index for index, title in titles if title.casefold().startswith(prefix)}


def _open(path: Path) -> Sheet:
    return read_sheet(path, lambda cells: len(set(map(column_key, cells)) & set(_REQUIRED)), MAX_BYTES)


def _columns(path: Path, sheet: Sheet) -> dict[str, int]:
    """Returns the index of each known column, and checks that the required ones are there."""
    keys = [column_key(title) for title in sheet.columns]
    where = f"{path}:{sheet.header_line}"
    key = repeated(keys)
    if key:
        raise BadInput(f"{where}: two columns are named {key}.")

    for name in _REQUIRED:
        if name not in keys:
            hint = did_you_mean(name, sheet.columns).replace("Did you mean", "Should it be the one named")
            raise BadInput(f"{where}: there is no column {name}; a backtest needs {', '.join(_REQUIRED)}.{hint}")
    known = (*_REQUIRED, *_OPTIONAL, *_DETAILS)
    return {name: keys.index(column_key(name)) for name in known if column_key(name) in keys}


def _score(text: str, column: str) -> float:
    """Reads a score, which may have a decimal comma or a percent sign. No value is NaN."""
    try:
        score = float(text)
    except ValueError:
        if text.casefold() in NO_VALUE:
            return math.nan
        try:
            score = float(text.replace(",", ".").removesuffix("%"))
        except ValueError:
            score = math.nan

    if 0 <= score <= 100:
        return score
    raise ValueError(f"{column} is {excerpt(text, 40)!r}, not a number from 0 to 100")


def read_count(text: str, column: str) -> float:
    """Reads a whole number as spreadsheets write them, such as 1,200 or 12.0. No value is NaN."""
    if text.isdecimal() and len(text) < 16:
        return int(text)
    if text.casefold() in NO_VALUE:
        return math.nan
    if _WITH_THOUSANDS_SEPARATORS.fullmatch(text):
        return float(re.sub(r"\D", "", text))
    if whole := re.fullmatch(r"(\d{1,15})[.,]0{1,2}", text):
        return int(whole[1])
    raise ValueError(f"{column} is {excerpt(text, 40)!r}, not a whole number")


def _seconds(text: str) -> float | None:
    """Reads a latency, which may have a decimal comma."""
    if text.casefold() in NO_VALUE:
        return None

    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if 0 <= seconds < math.inf:
        return seconds
    raise ValueError(f"seconds is {excerpt(text, 40)!r}, not a number from 0 up")


def _feedback(text: str) -> int:
    count = _THUMBS_DOWN.get(text.casefold())
    if count is None:
        raise ValueError(f"feedback is {excerpt(text, 40)!r}; write up, down or nothing")
    return count
