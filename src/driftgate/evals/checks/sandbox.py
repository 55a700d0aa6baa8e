"""Runs users' Python in Monty, an interpreter in processes of its own that has no files, network or environment.

The processes start with the first piece of code, and serve every run and Guard of this process. Code has a short
first try, and starts again in other processes if it needs longer. So code that loops holds up no quick code.
"""

import atexit
import os
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from driftgate.evals.checks.base import CheckError
from driftgate.text import excerpt, storable

if TYPE_CHECKING:
    from pydantic_monty import Monty, MontyError

MAX_SECONDS = 0.5
MAX_MEGABYTES = 64

_MAX_PRINTED = 1000
_starting = threading.Lock()


@dataclass(frozen=True, slots=True)
class Tier:
    """Processes that give each piece of code the same time."""

    seconds: float
    processes: int
    niceness: int
    """Above 0, it lets chat go first when code keeps a processor busy."""


QUICK = Tier(seconds=0.02, processes=2, niceness=0)
SLOW = Tier(seconds=MAX_SECONDS, processes=min(max(os.cpu_count() or 0, 2), 8), niceness=5)


class OutOfTime(CheckError):
    """The code needs more time than its tier gives."""


@dataclass(frozen=True, slots=True)
class Evaluation:
    value: object
    """That of the code's last expression. It may be huge or cyclic, so only text and numbers are safe to show."""
    printed: str


def evaluate(code: str, names: Mapping[str, object], tier: Tier) -> Evaluation:
    """Runs code that sees `names`, and blocks meanwhile. Nothing of it remains for the next. Raises CheckError."""
    from pydantic_monty import NOT_HANDLED, MontyError, ResourceLimits

    printed = ""
    refused: list[str] = []

    def collect(_stream: str, text: str) -> None:
        nonlocal printed
        printed = (printed + text)[:_MAX_PRINTED]

    def refuse(*, name: str, **_: object) -> object:
        refused.append(name)
        return NOT_HANDLED

    limits = ResourceLimits(
        max_feed_duration_secs=tier.seconds, max_memory=MAX_MEGABYTES * 2**20, max_total_sleep_secs=0
    )
    try:
        with _pool(tier).checkout(limits=limits) as session:
            _lower_priority(session.worker_pid, tier.niceness)
            value = session.feed_run(code, inputs=dict(names), print_callback=collect, os=refuse)
    except MontyError as error:
        # An import looks for a file too, and the module's name says more than that.
        if not refused or isinstance(error.exception(), ImportError):
            raise _as_check_error(error, tier) from None
    except OSError as error:
        raise CheckError(f"the sandbox for Python could not start: {error}") from None

    # Code that catches the refusal did not get what it needed either.
    if refused:
        raise CheckError(f"the code called {refused[0]}, and a check has no files, network or environment")
    return Evaluation(value, storable(printed))


def _pool(tier: Tier) -> "Monty":
    with _starting:
        return _start_pool(tier)


@cache
def _start_pool(tier: Tier) -> "Monty":
    from pydantic_monty import Monty

    # Processor time, where Monty can count it, so that a busy machine does not error sound code.
    pool = Monty(
        min_processes=0,
        max_processes=tier.processes,
        execution_clock="cpu" if sys.platform == "linux" else "wall",
        feed_duration_limit_grace=0.25,
        request_timeout=30,
    ).__enter__()
    atexit.register(pool.__exit__, None, None, None)
    return pool


def _lower_priority(pid: int | None, niceness: int) -> None:
    if pid and niceness and sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, niceness)


def _as_check_error(error: "MontyError", tier: Tier) -> CheckError:
    from pydantic_monty import MontyCrashedError, MontyRuntimeError

    message = excerpt(storable(str(error)), 200)
    was_killed = isinstance(error, MontyCrashedError) and error.timed_out
    if was_killed or message.startswith("TimeoutError: feed time limit"):
        return OutOfTime(f"the code ran past the limit of {tier.seconds:g} seconds")
    if message.startswith("MemoryError"):
        return CheckError(f"the code went past the limit of {MAX_MEGABYTES} MB of memory")
    if not isinstance(error, MontyRuntimeError):
        return CheckError(f"the code could not run: {message}")

    frames = error.traceback()
    where = f", in line {frames[-1].line}" if frames else ""
    return CheckError(f"the code raised {message}{where}")
