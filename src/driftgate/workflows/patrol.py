"""Looks at each Agent in turn, for what no request announces: traces, traffic, scores, drift, errors, silence."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

from driftgate.guard import blindness, watching
from driftgate.remedy import fixes, harvest
from driftgate.store.database import Store
from driftgate.store.transaction import Transaction
from driftgate.traces import assembling
from driftgate.traffic import error_jumps

TICK_SECONDS = 0.1

log = logging.getLogger(__name__)

Find = Callable[[Transaction], Sequence[str]]
Act = Callable[[Transaction, str], None]


def patrol(store: Store, stop: threading.Event) -> None:
    # Each round finds its Agents without a lock, and then takes one transaction for each.
    rounds: list[tuple[float, Find, Act]] = [
        (0, watching.due, watching.look),
        (0.5, fixes.due, fixes.start),
        (0.5, harvest.due, harvest.gather),
        (1, partial(error_jumps.newly_failing, checked={}), error_jumps.check),
        (30, blindness.gone_quiet, watching.look),
    ]
    next_at = [0.0] * len(rounds)
    behind = False
    while not stop.wait(0 if behind else TICK_SECONDS):
        behind = _assemble_traces(store)
        for index, (seconds, find, act) in enumerate(rounds):
            if time.monotonic() >= next_at[index]:
                next_at[index] = time.monotonic() + seconds
                _visit(store, find, act)


def _assemble_traces(store: Store) -> bool:
    try:
        return assembling.assemble_due(store)
    except Exception:
        log.exception("Could not turn traces into executions")
        return False


def _visit(store: Store, find: Find, act: Act) -> None:
    try:
        with store.read() as tx:
            agents = find(tx)
    except Exception:
        log.exception("Could not find the Agents to look at")
        return
    for agent in agents:
        try:
            with store.write() as tx:
                act(tx, agent)
        except Exception:
            log.exception("Could not look at %s", agent)
