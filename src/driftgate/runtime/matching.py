"""Compares a call's arguments with expected ones, and says where they part."""

import json
from collections.abc import Iterable, Iterator

from driftgate.text import excerpt


def differences(expected: object, actual: object, path: str = "") -> Iterator[str]:
    """A mapping may have more keys than expected, at any depth. All else must be the same JSON."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            below = f"{path}.{key}".removeprefix(".")
            yield from differences(value, actual[key], below) if key in actual else [f"{below} is missing"]
    elif isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            yield f"{path} has {len(actual)} items, not {len(expected)}"
        for index, pair in enumerate(zip(expected, actual, strict=False)):
            yield from differences(*pair, f"{path}[{index}]")
    elif expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        yield f"{path or 'it'} is {_shown(actual)}, not {_shown(expected)}"


def is_subset(expected: object, actual: object) -> bool:
    return next(differences(expected, actual), None) is None


def nearest_miss(pairs: Iterable[tuple[object, object]]) -> str:
    """How the closest of these (expected, actual) pairs differs."""
    return "; ".join(min((list(differences(*pair)) for pair in pairs), key=len)[:3])


def _shown(value: object) -> str:
    return excerpt(json.dumps(value, ensure_ascii=False), 60)
