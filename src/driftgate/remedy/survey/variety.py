"""Chooses a few texts that are unlike each other."""

import re
from collections.abc import Sequence

COMPARED_CHARS = 1000


def most_varied(texts: Sequence[str], count: int) -> list[int]:
    """Returns the places of `count` texts: the first, and then each time the one least like any that is chosen."""
    features = [_features(text) for text in texts]
    likeness = dict.fromkeys(range(len(texts)), 0.0)

    chosen: list[int] = []
    while likeness and len(chosen) < count:
        place = min(likeness, key=likeness.__getitem__)
        chosen.append(place)

        del likeness[place]
        for other, so_far in likeness.items():
            likeness[other] = max(so_far, _overlap(features[place], features[other]))
    return chosen


def _features(text: str) -> set[str]:
    """Returns each run of three characters, which needs no spaces between words. All numbers count as the same."""
    plain = re.sub(r"\d+", "0", text[:COMPARED_CHARS].casefold())
    return {plain[start : start + 3] for start in range(max(1, len(plain) - 2))}


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / len(one | other)
