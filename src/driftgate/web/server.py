"""One process: the API, the pages and the worker."""

import gc
import json
import logging
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass

import filelock
import uvicorn

from driftgate.access import members, tokens
from driftgate.config import SIGNATURE_HEADER, Config
from driftgate.errors import Conflict, Unavailable
from driftgate.store.database import Clock, Store, system_clock
from driftgate.web.app import create_app
from driftgate.workflows.services import Services
from driftgate.workflows.worker import working

STOP_WITHIN_SECONDS = 20


@dataclass(frozen=True)
class Started:
    """`token` is an owner's. Only the first start gives a `sign_in_link`, so that later logs hold no secret."""

    url: str
    token: str
    sign_in_link: str | None


def serve(
    config: Config, host: str, port: int, on_start: Callable[[Started], None], clock: Clock = system_clock
) -> None:
    """Returns after SIGINT or SIGTERM."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # uvicorn raises the signal again once it has stopped, and that must unwind this stack, not kill the process.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.enter_context(_sole_user_of_home(config))
        listener = stack.enter_context(_listen(host, port))
        url = _url(listener)
        store = stack.enter_context(closing(Store(config, clock)))
        stack.enter_context(working(config.model_copy(update={"public_url": config.public_url or url}), store))
        app = create_app(Services(config, store))
        on_start(stack.enter_context(_owner_access(config, store, url)))
        settings = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            ws="none",
            headers=[(SIGNATURE_HEADER, "1")],
            timeout_graceful_shutdown=STOP_WITHIN_SECONDS,
        )
        spare_the_collector()
        uvicorn.Server(settings).run([listener])


def spare_the_collector() -> None:
    """A full collection walks every loaded module, which would stall one request in twenty for a tenth of a second."""
    gc.freeze()
    gc.set_threshold(20_000)


@contextmanager
def _sole_user_of_home(config: Config) -> Iterator[None]:
    try:
        config.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = filelock.FileLock(config.home / "serve.lock").acquire(blocking=False)
    except filelock.Timeout:
        raise Conflict(f"Another server is using {config.home}. Stop it, or set DRIFTGATE_HOME.") from None
    except OSError as error:
        raise Unavailable(f"Cannot use {config.home}: {error.strerror}. Set DRIFTGATE_HOME.") from None
    with lock:
        yield


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        why = (error.strerror or str(error)).partition(" (while")[0]
        raise Unavailable(f"Cannot listen on {host}:{port}: {why}. Choose another --host or --port.") from None


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def _owner_access(config: Config, store: Store, url: str) -> Iterator[Started]:
    """Whoever can read the data folder is the owner. Their token changes at each start."""
    link = None
    with store.write() as tx:
        owner, is_first_start = members.first_owner(tx)
        token = tokens.replace(tx, owner, tokens.Use.LOCAL)
        if config.owner_token:
            tokens.replace(tx, owner, tokens.Use.ENVIRONMENT, config.owner_token.get_secret_value())
        elif is_first_start:
            link = tokens.new_link(tx, owner, config.public_url or url)
    config.local_access_file.touch(mode=0o600)
    config.local_access_file.write_text(json.dumps({"url": url, "token": token}))
    try:
        yield Started(url, token, link)
    finally:
        config.local_access_file.unlink(missing_ok=True)
