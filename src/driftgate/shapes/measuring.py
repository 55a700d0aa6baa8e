"""Marks the requests that measure an application, so that its answers to them are not taken for production.

The mark is a fixed prefix on the trace id of a W3C `traceparent`. Any server recognises it with no lookup, also when
the request came from another server or from `driftgate test`. Samplers read the other half of the id, which is random.
"""

import secrets

TRACE_PREFIX = b"driftgat".hex()

# A process that the CLI starts does nothing but answer runs, so it is marked as a whole, in three ways.
MEASURING_VARIABLE = "DRIFTGATE_MEASURING"
"""Holds the Agent's name, for the SDK."""
MEASURING_ATTRIBUTE = "driftgate.measuring"
"""An attribute of OpenTelemetry's resource, for spans that have lost the request's trace."""
MEASURING_TOKEN_PREFIX = "measuring."
"""Stands before each of its tokens, for whatever else it sends."""

MEASURING_ENVIRONMENT = "test-run"
"""That of its turns with a hosted Agent. Those are stored, since a conversation needs them, but are not production."""


def new_traceparent() -> str:
    """Returns the header for one request of a run or a bakeoff. It is sampled, so the application traces it."""
    return f"00-{TRACE_PREFIX}{secrets.token_hex(8)}-{secrets.token_hex(8)}-01"


def is_measuring_trace(trace_id: str) -> bool:
    """Returns whether a trace id, in hex, is that of a run or a bakeoff."""
    return trace_id.lower().startswith(TRACE_PREFIX)


def is_measuring_traceparent(traceparent: str | None) -> bool:
    """Returns whether a `traceparent` header belongs to a run or a bakeoff."""
    _, _, trace_id = (traceparent or "").partition("-")
    return is_measuring_trace(trace_id)
