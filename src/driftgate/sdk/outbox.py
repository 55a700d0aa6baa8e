"""Holds what waits to be sent, within bounds, and runs the thread that sends it."""

import random
import threading
import time
import weakref
from collections.abc import Sequence
from dataclasses import dataclass

from driftgate.masking.masker import Masker
from driftgate.sdk.delivery import BATCH_COUNT, Fields, Sender
from driftgate.sdk.masking import masked
from driftgate.sdk.processes import AtExit, PerProcess
from driftgate.sdk.throttled_log import log_throttled, throttled_log
from driftgate.sdk.transport import Transport

LINGER_SECONDS = 0.1
IDLE_SECONDS = 90  # Then the thread ends, so that a forgotten client leaves nothing behind.
FEEDBACK_PAUSES = (0.25, 0.5, 1, 2, 4, 8, 15, 30)


@dataclass(frozen=True)
class Bounds:
    """The limits of one outbox."""

    count: int
    """The most items that it holds."""
    size: int
    """The most bytes that they take in memory."""
    exit_seconds: float
    """How long the process waits for it when it exits."""


@dataclass(slots=True)
class QueuedItem:
    """An execution or a rating that waits to be sent."""

    number: int
    """Its position in the order of the calls."""
    fields: Fields
    size: int
    is_feedback: bool
    tries: int = 0
    due: float = 0
    """The monotonic time before which it is not sent. Only feedback is ever postponed."""


class Outbox:
    """One process's queue. An item counts against the bounds until the server has stored or refused it."""

    def __init__(self, transport: Transport, bounds: Bounds, masker: Masker | None = None) -> None:
        self.bounds = bounds
        self._masker = masker
        self._sender = Sender(transport)
        self._random = random.Random()

        self._lock = threading.RLock()  # A signal handler or a finalizer may record while its thread holds this.
        self._changed = threading.Condition(self._lock)
        self._items: dict[int, QueuedItem] = {}
        self._postponed: dict[tuple[str, str], QueuedItem] = {}
        self._posted = 0  # The number of the newest item.
        self._flush_up_to = 0  # The number of the newest item that a flush waits for.
        self._size = 0
        self._sending = False

        _outboxes.get().add(self)

    def new_id(self) -> str:
        """Returns a random execution id. `os.urandom` is avoided, since it would release the GIL to another thread."""
        return f"exe_{self._random.getrandbits(80):020x}"

    def post(self, fields: Fields, size: int, *, is_feedback: bool = False) -> None:
        """Queues an item and wakes the sending thread. If the outbox is full, the item is dropped."""
        with self._lock:
            waiting = len(self._items)
            fits = waiting < self.bounds.count and self._size + size <= self.bounds.size
            if fits:
                self._posted = number = self._posted + 1
                self._items[number] = QueuedItem(number, fields, size, is_feedback)
                self._size += size

                if not self._sending:
                    self._start()
                elif waiting in (0, BATCH_COUNT):
                    self._changed.notify_all()

        if not fits:
            log_throttled(f"dropped {'feedback' if is_feedback else 'an execution'}: the buffer is full")

    def flush(self, seconds: float) -> bool:
        """Waits for what was posted before this call, and not for what other threads go on posting."""
        with self._lock:
            self._flush_up_to = last = self._posted
            self._changed.notify_all()
            return self._changed.wait_for(lambda: self._oldest() > last, min(seconds, threading.TIMEOUT_MAX))

    def __len__(self) -> int:
        return len(self._items)

    def _oldest(self) -> int:
        return next(iter(self._items), self._posted + 1)

    def _start(self) -> None:
        self._sending = True
        try:
            threading.Thread(target=self._send_until_idle, name="driftgate-outbox", daemon=True).start()
        except RuntimeError:
            self._sending = False
            log_throttled("cannot send for now: no thread can be started")

    def _send_until_idle(self) -> None:
        while (items := self._next_items()) is not None:
            try:
                self._send(items)
            except Exception as error:
                log_throttled(f"dropped a batch: sending it raised {type(error).__name__}")
                self._remove(items)
            throttled_log.get().catch_up()
        throttled_log.get().catch_up()

    def _next_items(self) -> list[QueuedItem] | None:
        """Waits for items, and a moment longer for a fuller batch. Returns those that are due, or None once idle."""
        with self._lock:
            if not self._changed.wait_for(lambda: self._items, IDLE_SECONDS):
                self._sending = False
                return None

            self._changed.wait_for(self._is_urgent, LINGER_SECONDS)
            items = list(self._items.values())

        now = time.monotonic()
        return [item for item in items if item.due <= now]

    def _is_urgent(self) -> bool:
        """Returns whether to send without waiting for more: a flush is waiting, or a batch is full."""
        newest = self._items.get(self._posted)
        if newest is None or newest.tries:
            return False
        return self._flush_up_to >= self._oldest() or len(self) > BATCH_COUNT

    def _send(self, items: Sequence[QueuedItem]) -> None:
        """Sends the executions and then the feedback, so that each rating finds the execution that it is about."""
        executions = [item for item in items if not item.is_feedback]
        for start in range(0, len(executions), BATCH_COUNT):
            batch = executions[start : start + BATCH_COUNT]
            self._sender.send_executions([self._to_send(item) for item in batch])
            self._remove(batch)
        for item in items:
            if item.is_feedback:
                self._send_feedback(item)

    def _send_feedback(self, item: QueuedItem) -> None:
        """Sends one rating. An unknown id is tried again later, since another process may still hold its execution."""
        about = str(item.fields["agent"]), str(item.fields["executionId"])

        # The server keeps the rating that came last, so an older one must not follow a newer.
        earlier = self._postponed.pop(about, None)
        if earlier and earlier is not item:
            self._remove([earlier])

        if self._sender.send_feedback(self._to_send(item)):
            self._remove([item])
        elif item.tries < len(FEEDBACK_PAUSES):
            item.due = time.monotonic() + FEEDBACK_PAUSES[item.tries]
            item.tries += 1
            self._postponed[about] = item
        else:
            log_throttled("dropped feedback: the server has no such execution")
            self._remove([item])

    def _to_send(self, item: QueuedItem) -> Fields:
        if self._masker is None:
            return item.fields
        return masked(item.fields, self._masker)

    def _remove(self, items: Sequence[QueuedItem]) -> None:
        with self._lock:
            for item in items:
                if self._items.pop(item.number, None):
                    self._size -= item.size
            self._changed.notify_all()


def _flush_all() -> None:
    """Flushes every outbox at exit. Their deadlines start together, so several clients delay it no more than one."""
    started = time.monotonic()
    while _outboxes.get():
        outbox = _outboxes.get().pop()
        if not outbox.flush(started + outbox.bounds.exit_seconds - time.monotonic()):
            log_throttled(f"dropped what was still unsent at exit: {len(outbox):,} in all")
    throttled_log.get().catch_up(now=True)


def _no_outboxes_yet() -> "weakref.WeakSet[Outbox]":
    _at_exit.cover_this_process()
    return weakref.WeakSet()


_at_exit = AtExit(_flush_all)
_outboxes = PerProcess(_no_outboxes_yet)
