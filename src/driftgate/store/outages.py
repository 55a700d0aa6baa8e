"""Tells a database that cannot work just now from a fault of our own."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import sqlalchemy as sa

from driftgate.errors import Unavailable

T = TypeVar("T")

SHORT_OUTAGE_SECONDS = 12  # Ten without the database, and time to connect again.
RETRY_SECONDS = 0.2

_FULL = "The database's disk is full, or cannot be written to."
_BUSY = "The database is too busy."
_AWAY = "The database cannot be reached."
_OF_SQLITE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_READONLY: _FULL,
    sqlite3.SQLITE_CANTOPEN: _AWAY,
    sqlite3.SQLITE_BUSY: _BUSY,
}
# By the start of the SQLSTATE: lost connections, lack of resources, shutdowns, I/O errors and a standby.
_OF_POSTGRES = {"08": _AWAY, "53100": _FULL, "53": _BUSY, "57": _AWAY, "58": _FULL, "25006": _AWAY, "25P03": _AWAY}
_DEADLOCK_STATE = "40P01"


class StoreUnavailable(Unavailable):
    code = "database_unavailable"


class DiskFull(StoreUnavailable):
    """Unlike the other outages, this one does not pass by itself."""


class Deadlock(StoreUnavailable):
    """The transaction lost a deadlock and was rolled back, so it is safe to run again."""


@contextmanager
def as_outages() -> Iterator[None]:
    """Raises StoreUnavailable in place of the drivers' errors that mean an outage."""
    try:
        yield
    except sa.exc.TimeoutError:
        raise StoreUnavailable(_BUSY) from None
    except (sa.exc.DBAPIError, sqlite3.Error) as error:
        if outage := _outage(error):
            raise outage from None
        raise


async def through_short_outage(attempt: Callable[[], Awaitable[T]]) -> T:
    """Repeats `attempt` while the database is away, for some seconds. A failed commit may have gone through."""
    deadline = time.monotonic() + SHORT_OUTAGE_SECONDS
    while True:
        try:
            return await attempt()
        except StoreUnavailable as outage:
            if isinstance(outage, DiskFull) or time.monotonic() >= deadline:
                raise
        await asyncio.sleep(RETRY_SECONDS)


def _outage(error: Exception) -> StoreUnavailable | None:
    cause = getattr(error, "orig", error)
    if getattr(cause, "sqlstate", None) == _DEADLOCK_STATE:
        return Deadlock(_BUSY)

    why = _reason(error, cause)
    if why is None:
        return None
    return DiskFull(why) if why == _FULL else StoreUnavailable(why)


def _reason(error: Exception, cause: BaseException) -> str | None:
    if isinstance(cause, sqlite3.Error):
        primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        return _OF_SQLITE.get(primary_code)

    state = getattr(cause, "sqlstate", None)
    if state:
        return next((why for start, why in _OF_POSTGRES.items() if state.startswith(start)), None)

    is_connection_lost = isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError)
    return _AWAY if is_connection_lost else None
