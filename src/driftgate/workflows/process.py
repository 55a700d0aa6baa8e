"""What a server and a worker do alike: logs, signals and memory. And the worker that runs alone."""

import ctypes
import gc
import platform
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from driftgate.config import Config
from driftgate.logs import log_as_json
from driftgate.store.database import Store
from driftgate.workflows.worker import working

_M_ARENA_MAX = -8


@contextmanager
def until_stopped(config: Config) -> Iterator[None]:
    """SIGTERM, like Ctrl-C, unwinds the block and does not kill the process."""
    log_as_json(config.log_level)
    _keep_threads_small()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def _keep_threads_small() -> None:
    """Each would reserve 8 MB of stack and a heap of 64 MB, in which what one thread frees is of no use to the next."""
    threading.stack_size(2 * 2**20)
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def spare_the_collector() -> None:
    """A full collection walks every loaded module, which would stall one request in twenty for a tenth of a second."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def work(config: Config, on_start: Callable[[], None]) -> None:
    with until_stopped(config), closing(Store(config)) as store, working(config, store):
        spare_the_collector()
        on_start()
        threading.Event().wait()
