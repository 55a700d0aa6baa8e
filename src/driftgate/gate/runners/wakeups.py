"""Wakes whoever waits for a runner's turns or replies in this process. Other processes find them by polling."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

POLL_SECONDS = 0.05

REPLIES = "replies"
"""The topic of all replies. That of a runner's turns is its id."""


@dataclass(frozen=True, eq=False)
class Listener:
    topic: str
    loop: asyncio.AbstractEventLoop
    event: asyncio.Event = field(default_factory=asyncio.Event)

    async def wait(self) -> None:
        """Returns once the topic has been announced since the last wait, or when it is time to poll."""
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await self.event.wait()
        self.event.clear()


_listeners: set[Listener] = set()


@contextmanager
def listening(topic: str) -> Iterator[Listener]:
    listener = Listener(topic, asyncio.get_running_loop())
    _listeners.add(listener)
    try:
        yield listener
    finally:
        _listeners.discard(listener)


def announce(topic: str) -> None:
    """Wakes the topic's listeners, on whichever event loop each is."""
    for listener in _listeners.copy():
        if listener.topic == topic:
            with suppress(RuntimeError):  # Its loop has closed.
                listener.loop.call_soon_threadsafe(listener.event.set)
