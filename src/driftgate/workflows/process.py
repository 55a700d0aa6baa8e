"""What a server and a worker do alike: logs, signals and memory. And the worker that runs alone."""

import gc
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from driftgate.config import Config
from driftgate.logs import log_as_json
from driftgate.store.database import Store
from driftgate.workflows.worker import working


@contextmanager
def until_stopped(config: Config) -> Iterator[None]:
    """SIGTERM, like Ctrl-C, unwinds the block and does not kill the process."""
    log_as_json(config.log_level)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def spare_the_collector() -> None:
    """A full collection walks every loaded module, which would stall one request in twenty for a tenth of a second."""
    gc.freeze()
    gc.set_threshold(20_000)


def work(config: Config, on_start: Callable[[], None]) -> None:
    with until_stopped(config), closing(Store(config)) as store, working(config, store):
        spare_the_collector()
        on_start()
        threading.Event().wait()
