"""Adds up what the model calls of one turn used, whichever providers they went to."""

from collections.abc import Iterable
from typing import Any

from driftgate.sdk.complaints import complain

_SAME_COUNT = {
    **dict.fromkeys(("prompt_tokens", "promptTokens", "inputTokens", "input"), "input_tokens"),
    **dict.fromkeys(("completion_tokens", "completionTokens", "outputTokens", "output"), "output_tokens"),
}


def total_usage(usages: Iterable[Any]) -> dict[str, float] | None:
    """Takes copies. A count that a provider left empty is passed over, since the server would refuse a null."""
    total: dict[str, float] = {}
    for usage in usages:
        if isinstance(usage, dict):
            for key, count in usage.items():
                if type(count) in (int, float):
                    name = _SAME_COUNT.get(key) or key
                    total[name] = total.get(name, 0) + count
        elif usage is not None:
            complain("sent an execution without its `usage`, which holds no counts")
    return total or None
