"""Sends executions and feedback in batches. It retries through outages, and isolates what the server refuses."""

import json
import random
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any

from driftgate.sdk.throttled_log import log_throttled
from driftgate.sdk.transport import Rejection, RetryableFailure, Success, Transport

# Well within the server's limits, so that a batch also crosses a slow link, and a proxy with the usual limit.
BATCH_COUNT = 500
BATCH_BYTES = 1_000_000
FIRST_PAUSE = 0.25
MAX_PAUSE = 15
FAILURES_BEFORE_REJECTION = 3

_MAX_TIMESTAMP = 2**37  # In the year 6325. `datetime` raises past the year 9999.
_OPTIONAL = ("time", "version", "conversationId", "context", "toolCalls", "usage", "model", "seconds")
_JUDGED = ("context", "toolCalls")  # Without these, a judge would take a true answer for an invented one.
_RULES = {"agent": ", which must be letters, digits, '-', '_' or '.'", "rating": ", which must be up or down"}

Fields = dict[str, Any]


class Sender:
    """Sends to the server. Its methods return only once the server has stored or refused what they were given."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._random = random.Random()  # The shared generator belongs to the application, which may have seeded it.

    def send_executions(self, executions: Sequence[Fields]) -> None:
        """Sends them in order, in as many requests as it takes."""
        unsent = [executions]  # A stack of groups, with the next to send on top.
        while unsent:
            group = unsent.pop()
            if not group:
                continue

            count, body = _first_batch(group)
            unsent.append(group[count:])

            reply = self._post("executions", body)
            if isinstance(reply, Rejection):
                unsent += reversed(_worth_retrying(group[:count], reply))

    def send_feedback(self, feedback: Fields) -> bool:
        """Sends one rating. Returns False if the server does not know its execution."""
        match self._post("feedback", _encoded(feedback)):
            case Rejection(HTTPStatus.NOT_FOUND):
                return False
            case Rejection(fields=((field, *_), *_)):
                log_throttled(f"dropped feedback: the server refused its `{field}`{_RULES.get(str(field), '')}")
            case Rejection(reason=reason):
                log_throttled(f"dropped feedback: {reason}")
            case _:
                pass
        return True

    def _post(self, path: str, body: bytes) -> Success | Rejection:
        """Repeats a request, with exponential backoff and jitter, until the server accepts or rejects it.

        Repeating is safe: an execution has an id, and feedback replaces itself.
        """
        pause = FIRST_PAUSE
        failures = 0
        while True:
            reply = self._transport.request(path, body)
            if not isinstance(reply, RetryableFailure):
                return reply

            is_request_at_fault = reply.server_failed and self._accepts_empty_batch()
            failures = failures + 1 if is_request_at_fault else 0
            if failures == FAILURES_BEFORE_REJECTION:
                return Rejection(HTTPStatus.INTERNAL_SERVER_ERROR)

            log_throttled(f"cannot send for now, and will keep trying: {reply.reason}")
            time.sleep(reply.retry_after + pause * self._random.uniform(0.5, 1))
            pause = min(2 * pause, MAX_PAUSE)

    def _accepts_empty_batch(self) -> bool:
        """Tells a server that is out of order from one request that breaks it, and would hold up all the others."""
        return isinstance(self._transport.request("executions", b'{"executions":[]}'), Success)


def _first_batch(executions: Sequence[Fields]) -> tuple[int, bytes]:
    """Returns how many of the executions fit in one request, and its body."""
    parts: list[bytes] = []
    size = 0
    for part in map(_encoded, executions[:BATCH_COUNT]):
        size += len(part)
        if parts and size > BATCH_BYTES:
            break
        parts.append(part)
    return len(parts), b'{"executions":[%b]}' % b",".join(parts)


def _worth_retrying(batch: Sequence[Fields], reply: Rejection) -> list[Sequence[Fields]]:
    """Returns the groups to send again after a rejection.

    That is the batch without what the server named. If it named nothing, the batch is bisected to find the fault.
    """
    refused = _refused_fields(reply, len(batch))
    if refused:
        corrected = (_without(execution, refused.get(index, set())) for index, execution in enumerate(batch))
        return [[execution for execution in corrected if execution]]

    if len(batch) > 1:
        half = len(batch) // 2
        return [batch[:half], batch[half:]]

    too_large = reply.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    log_throttled(f"dropped an execution: {'it is too large' if too_large else reply.reason}")
    return []


def _encoded(fields: Fields) -> bytes:
    given = {name: value for name, value in fields.items() if value is not None}
    seconds = given.get("time")
    if isinstance(seconds, float) and 0 <= seconds < _MAX_TIMESTAMP:
        given["time"] = datetime.fromtimestamp(seconds, UTC).isoformat()

    # A lone surrogate leaves as JSON's own escape for it, and the server decides what it becomes.
    return json.dumps(given, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def _refused_fields(reply: Rejection, count: int) -> dict[int, set[str]]:
    """Returns the fields that the server refused, by their execution's index in the batch."""
    refused: dict[int, set[str]] = {}
    for path in reply.fields:
        match path:
            case ("executions", int(index), str(field), *_) if 0 <= index < count:
                refused.setdefault(index, set()).add(field)
            case _:
                pass
    return refused


def _without(execution: Fields, refused: set[str]) -> Fields | None:
    """Returns the execution without the refused fields, or None if it cannot do without one of them."""
    essential = sorted(field for field in refused if field not in _OPTIONAL or field not in execution)
    if essential:
        log_throttled(f"dropped an execution: the server refused its `{essential[0]}`{_RULES.get(essential[0], '')}")
        return None

    for field in refused:
        log_throttled(f"sent an execution without its `{field}`, which the server refused")

    kept = {name: value for name, value in execution.items() if name not in refused}
    if not refused.isdisjoint(_JUDGED):
        kept["incomplete"] = True
    return kept
