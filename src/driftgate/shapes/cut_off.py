"""Tells whether a model stopped because it reached its limit of output tokens."""

_REASONS = frozenset(("length", "max_tokens", "max_output_tokens"))
_KEYS = ("finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason", "reason")
_HOLDERS = ("choices", "candidates", "incomplete_details", "response_metadata")


def is_token_limit(reason: object) -> bool:
    """Reads a provider's reason for stopping, or a list that has one for each choice."""
    reason = _first(reason)
    return isinstance(reason, str) and reason.lower() in _REASONS


def is_cut_off(reply: object) -> bool:
    """Reads a provider's or a framework's own reply."""
    if not isinstance(reply, dict):
        return False

    parts = [reply, *(_first(reply.get(key)) for key in _HOLDERS)]
    return any(is_token_limit(part.get(key)) for part in parts if isinstance(part, dict) for key in _KEYS)


def _first(value: object) -> object:
    if isinstance(value, list | tuple) and value:
        return value[0]
    return value
