"""Reads numbers as people and models write them in English, such as -1,234.5, in exact arithmetic."""

import re
from fractions import Fraction

_LONGEST = 100

# A hyphen after a letter or digit joins words or makes a range, so it is no sign.
_NUMBER = re.compile(
    r"(?P<minus>(?<![\w.])[-\u2212][$€£¥]?)?"
    r"(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)"
    r"(?P<exponent>[eE][-+]?\d{1,2}(?!\w))?"
)


def parse(text: str) -> Fraction | None:
    """Returns the number that the whole text is, or None if it is no number."""
    match = _NUMBER.fullmatch(text.strip())
    return _value(match) if match else None


def last_in(text: str) -> Fraction | None:
    """Returns the last number in a text, or None if it has none."""
    matches = list(_NUMBER.finditer(text))
    return _value(matches[-1]) if matches else None


def _value(match: re.Match[str]) -> Fraction | None:
    if len(match["digits"]) > _LONGEST:
        return None

    value = Fraction(match["digits"].replace(",", "") + (match["exponent"] or ""))
    return -value if match["minus"] else value
