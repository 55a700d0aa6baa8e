"""Runs the jobs on DBOS, which takes them up again after a crash."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from dbos import DBOS, DBOSPortableJSONSerializer, error

from driftgate.config import Config
from driftgate.errors import NotFound
from driftgate.gate import measuring
from driftgate.remedy import fixes
from driftgate.store.database import APPLICATION, JOBS_VERSION, Store
from driftgate.store.transaction import Job, Transaction
from driftgate.workflows import jobs
from driftgate.workflows.patrol import patrol
from driftgate.workflows.services import Services

ATTEMPTS = 4

log = logging.getLogger(__name__)

_JOBS: dict[Job, Callable[[Services, str], Awaitable[None]]] = {
    Job.RUN: jobs.run,
    Job.SCORE: jobs.score,
    Job.REFINE: jobs.refine,
    Job.BAKEOFF: jobs.bakeoff,
    Job.APPROVED_CALL: jobs.approved_call,
    Job.DELIVER: jobs.deliver,
}
# When one of these keeps failing it ends in error, where its user can see it. The others must get done in the end.
_ENDINGS: dict[Job, Callable[[Transaction, str, str], None]] = {
    Job.RUN: measuring.finish,
    Job.REFINE: fixes.after_refinement,
    Job.BAKEOFF: fixes.after_bakeoff,
}


@contextmanager
def working(config: Config, store: Store) -> Iterator[None]:
    """Enter it outside any event loop, or DBOS would run the jobs on that one."""
    DBOS(
        config={
            "name": APPLICATION,
            "application_version": JOBS_VERSION,
            "system_database_engine": store.jobs_engine,
            "serializer": DBOSPortableJSONSerializer(),
            "run_migrations": False,
            "log_level": "ERROR",
        }
    )
    worker = _Worker(Services(config, store))
    for job in Job:
        worker.register(job)
    DBOS.launch()
    store.wake = DBOS.wake_queue
    stop = threading.Event()
    ticker = threading.Thread(target=patrol, args=(store, stop), name="patrol", daemon=True)
    ticker.start()
    try:
        yield
    finally:
        stop.set()
        ticker.join()
        store.wake = lambda job: None
        DBOS.destroy(destroy_registry=True)


class _Worker:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._closer: asyncio.Task[None] | None = None

    def register(self, job: Job) -> None:
        attempts = ATTEMPTS if job in _ENDINGS else 10_000

        @DBOS.step(name=f"{job}.work", retries_allowed=True, max_attempts=attempts, max_interval_seconds=60)
        async def work(subject: str) -> None:
            self._closer = self._closer or asyncio.create_task(self._close_at_shutdown())
            try:
                with suppress(NotFound):  # Its Agent was deleted meanwhile.
                    await _JOBS[job](self._services, subject)
            except Exception:
                log.exception("The job %s of %s failed", job, subject)
                raise

        @DBOS.step(name=f"{job}.give_up", retries_allowed=True, max_attempts=10_000, max_interval_seconds=60)
        async def give_up(subject: str) -> None:
            await self._services.store.change(_ENDINGS[job], subject, "the server failed, as its log explains")

        @DBOS.workflow(name=job.value, max_recovery_attempts=None)
        async def workflow(subject: str) -> None:
            try:
                await work(subject)
            except error.DBOSMaxStepRetriesExceeded:
                if job not in _ENDINGS:
                    raise
                await give_up(subject)

    async def _close_at_shutdown(self) -> None:
        """DBOS cancels every task of its loop as it stops, which is the one chance to close connections there."""
        try:
            await asyncio.Event().wait()
        finally:
            await self._services.aclose()
