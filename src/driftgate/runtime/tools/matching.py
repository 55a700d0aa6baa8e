"""Compares a call's arguments with expected ones, and says where they differ."""

import json
from collections.abc import Iterable, Iterator

from driftgate.runtime.folding import fold
from driftgate.text import excerpt


def differences(expected: object, actual: object, path: str = "") -> Iterator[str]:
    """Describes each place where `actual` differs from `expected`.

    A mapping may have more keys than expected, at any depth. Text must read the same, and all else be the same.
    """
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            below = f"{path}.{key}".removeprefix(".")
            if key in actual:
                yield from differences(value, actual[key], below)
            else:
                yield f"{below} is missing"
    elif isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            yield f"{path} has {len(actual)} items, not {len(expected)}"
        for index, pair in enumerate(zip(expected, actual, strict=False)):
            yield from differences(*pair, f"{path}[{index}]")
    elif not _is_same(expected, actual):
        yield f"{path or 'it'} is {_shown(actual)}, not {_shown(expected)}"


def _is_same(expected: object, actual: object) -> bool:
    if isinstance(expected, str) and isinstance(actual, str):
        return fold(expected) == fold(actual)
    return expected == actual and isinstance(expected, bool) == isinstance(actual, bool)


def is_subset(expected: object, actual: object) -> bool:
    return next(differences(expected, actual), None) is None


def nearest_miss(pairs: Iterable[tuple[object, object]]) -> str:
    """Describes the first three differences of the closest of these (expected, actual) pairs."""
    fewest = min((list(differences(expected, actual)) for expected, actual in pairs), key=len)
    return "; ".join(fewest[:3])


def _shown(value: object) -> str:
    return excerpt(json.dumps(value, ensure_ascii=False), 60)
