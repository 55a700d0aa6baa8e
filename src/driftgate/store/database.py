"""The store: hands out transactions, and keeps them off the event loop."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions

from driftgate.config import Config
from driftgate.errors import Unavailable
from driftgate.store.engines import connect, database_url, migrate
from driftgate.store.transaction import Job, Transaction, new_id

P = ParamSpec("P")
T = TypeVar("T")
Clock = Callable[[], datetime]
Work = Callable[Concatenate[Transaction, P], T]

APPLICATION = "driftgate"
# DBOS would otherwise hash the code, and an upgrade would strand the jobs that the last release left unfinished.
JOBS_VERSION = "1"
JOBS_AT_ONCE = 16


def system_clock() -> datetime:
    return datetime.now(UTC)


class Store:
    def __init__(self, config: Config, clock: Clock = system_clock) -> None:
        url = database_url(config)
        writers = 1 if url.get_backend_name() == "sqlite" else 8
        self.clock = clock
        self.wake: Callable[[Job], None] = lambda job: None
        self.jobs_engine = connect(url, begin=None, connections=writers)
        self._readers = connect(url, begin="BEGIN", connections=8)
        self._writers = connect(url, begin="BEGIN IMMEDIATE", connections=writers)
        self._appender = ThreadPoolExecutor(1, thread_name_prefix="append")
        self._waiting: list[tuple[Callable[[Transaction], Any], Future[Any]]] = []
        self._waiting_lock = threading.Lock()
        try:
            with self.write() as tx:
                tx.lock("migrate")
                migrate(tx.connection)
            DBOS.migrate(url.render_as_string(hide_password=False))
        except sa.exc.DatabaseError as error:
            raise Unavailable(f"Cannot open the database at {url}: {str(error.orig).splitlines()[0]}") from None
        self._jobs = DBOSClient(
            system_database_engine=self.jobs_engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=APPLICATION,
        )
        for job in Job:
            self._jobs.register_queue(job.value, worker_concurrency=JOBS_AT_ONCE, polling_interval_sec=0.5)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._readers.connect() as connection:
            yield Transaction(connection, self.clock(), self._enqueue)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._writers.begin() as connection:
            tx = Transaction(connection, self.clock(), self._enqueue)
            yield tx
        for job in tx.enqueued:
            self.wake(job)

    async def fetch(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work` in a reading transaction, on a thread."""
        return await asyncio.to_thread(self._within, self.read, work, *args, **kwargs)

    async def change(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work` in a writing transaction, on a thread."""
        return await asyncio.to_thread(self._within, self.write, work, *args, **kwargs)

    async def append(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Like `change`, but shares one commit with whatever else is waiting. `work` may be run twice."""
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # A caller that hangs up must not take the write with it.
        with self._waiting_lock:
            self._waiting.append((lambda tx: work(tx, *args, **kwargs), future))
            if len(self._waiting) == 1:
                self._appender.submit(self._commit_waiting)
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        self._appender.shutdown()
        self._jobs.destroy()
        for engine in (self._readers, self._writers, self.jobs_engine):
            engine.dispose()

    @staticmethod
    def _within(begin: Callable[[], Any], work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with begin() as tx:
            return work(tx, *args, **kwargs)

    def _commit_waiting(self) -> None:
        with self._waiting_lock:
            batch, self._waiting = self._waiting, []
        self._commit(batch)

    def _commit(self, batch: list[tuple[Callable[[Transaction], Any], Future[Any]]]) -> None:
        try:
            with self.write() as tx:
                settle = [partial(future.set_result, work(tx)) for work, future in batch]
        except Exception as error:
            # One bad request must not fail its neighbours, so each gets a commit of its own.
            alone = [partial(self._commit, [one]) for one in batch]
            settle = alone if len(batch) > 1 else [partial(batch[0][1].set_exception, error)]
        for step in settle:
            step()

    def _enqueue(self, connection: sa.Connection, job: Job, subject: str, delay: float) -> None:
        # DBOS never runs an id twice, so each attempt has its own. Our own tables say what may happen only once.
        options = EnqueueOptions(
            workflow_name=job.value, queue_name=job.value, workflow_id=new_id(job.value), app_version=JOBS_VERSION
        )
        if delay:
            options["delay_seconds"] = delay
        self._jobs.enqueue_in_transaction(connection, options, subject)
