"""Knows when the application is answering a run or a bakeoff, whose turns are not production."""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from driftgate.shapes.measuring import MEASURING_VARIABLE, is_measuring_trace, is_measuring_traceparent

_answering_a_run: ContextVar[bool] = ContextVar("driftgate_measuring", default=False)

MEASURED_AGENT = os.environ.get(MEASURING_VARIABLE)
"""The Agent whose runs this whole process answers, if the CLI started it."""

_HEADER_NAMES = ("traceparent", "Traceparent", "HTTP_TRACEPARENT")


def is_measuring() -> bool:
    """Returns True in a process that the CLI started, inside `answering`, and in the trace of a run's request."""
    return MEASURED_AGENT is not None or _answering_a_run.get() or _is_in_measuring_trace()


@contextmanager
def answering(request: object) -> Iterator[None]:
    """Marks its block as measuring if `request` comes from a run or a bakeoff. Otherwise it does nothing."""
    traceparent = _traceparent_of(request)
    if not is_measuring_traceparent(traceparent):
        yield
        return

    with ExitStack() as stack:
        stack.callback(_answering_a_run.set, _answering_a_run.get())
        _answering_a_run.set(True)

        if "opentelemetry.trace" in sys.modules and not _is_in_measuring_trace():
            with suppress(Exception):  # The SDK never raises into the application.
                _join_trace(traceparent, stack)
        yield


def _traceparent_of(request: Any) -> str:
    """Finds the `traceparent` in the header's value, the headers, a framework's request, or its parsed body."""
    if isinstance(request, str):
        return request

    with suppress(Exception):
        headers = getattr(request, "headers", request)
        for name in _HEADER_NAMES:
            value = headers.get(name)
            if isinstance(value, str):
                return value
    return ""


def _is_in_measuring_trace() -> bool:
    trace = sys.modules.get("opentelemetry.trace")  # Only an application that traces has loaded it.
    if trace is None:
        return False

    try:
        trace_id = trace.get_current_span().get_span_context().trace_id
        return bool(trace_id) and is_measuring_trace(f"{trace_id:032x}")
    except Exception:
        return False


def _join_trace(traceparent: str, stack: ExitStack) -> None:
    """Makes the block's spans part of the run's trace, which the server then drops."""
    context = importlib.import_module("opentelemetry.context")
    w3c = importlib.import_module("opentelemetry.trace.propagation.tracecontext")

    joined = w3c.TraceContextTextMapPropagator().extract({"traceparent": traceparent}, context.get_current())
    stack.callback(context.detach, context.attach(joined))
