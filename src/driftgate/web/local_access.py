"""Makes the first owner, and lets whoever can read the data folder act as one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import filelock

from driftgate.access import members, tokens
from driftgate.config import Config
from driftgate.errors import Conflict, Unavailable
from driftgate.store.database import Store
from driftgate.store.outages import StoreUnavailable


@contextmanager
def holding_home(config: Config) -> Iterator[bool]:
    """Whether this server has the data folder. On PostgreSQL, others on the same machine may do without it."""
    lock = filelock.FileLock(config.home / "serve.lock", blocking=False)
    try:
        config.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        if config.database_url is None:
            raise Conflict(f"Another server is using {config.home}. Stop it, or set DRIFTGATE_HOME.") from None
    except OSError as error:
        if config.database_url is None:
            raise Unavailable(f"Cannot use {config.home}: {error.strerror}. Set DRIFTGATE_HOME.") from None
    try:
        yield lock.is_locked
    finally:
        lock.release()


def ensure_owner(config: Config, store: Store, url: str) -> str | None:
    """Only the first start gives a sign-in link, so that later logs hold no secret."""
    with store.write() as tx:
        owner, is_first_start = members.first_owner(tx)
        if config.owner_token:
            tokens.replace(tx, owner, tokens.Use.ENVIRONMENT, config.owner_token.get_secret_value())
            return None
        return tokens.new_link(tx, owner, config.public_url or url) if is_first_start else None


@contextmanager
def local_token(config: Config, store: Store, url: str) -> Iterator[str]:
    """It lasts as long as this server does."""
    left_over = ""
    with suppress(OSError, ValueError, KeyError):
        left_over = json.loads(config.local_access_file.read_text())["token"]
    with store.write() as tx:
        tokens.end(tx, left_over, tokens.Use.LOCAL)
        token = tokens.issue(tx, members.owners(tx)[0], tokens.Use.LOCAL)
    config.local_access_file.touch(mode=0o600)
    config.local_access_file.write_text(json.dumps({"url": url, "token": token}))
    try:
        yield token
    finally:
        with suppress(StoreUnavailable):  # The file then stays, so that the next start ends the token.
            with store.write() as tx:
                tokens.end(tx, token, tokens.Use.LOCAL)
            config.local_access_file.unlink(missing_ok=True)
