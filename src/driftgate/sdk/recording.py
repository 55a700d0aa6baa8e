"""Wraps a function of any of Python's four kinds, so that each call of it is an execution."""

import inspect
from collections.abc import AsyncGenerator, Callable, Generator
from contextvars import ContextVar
from functools import wraps
from typing import Any

from driftgate.sdk.arguments import input_reader
from driftgate.sdk.delivery import Fields
from driftgate.sdk.execution import Execution
from driftgate.sdk.outbox import Outbox

CLOSED_EARLY = "The stream was closed before its end."

running: ContextVar[Execution | None] = ContextVar("driftgate_execution", default=None)

Function = Callable[..., Any]


def recorded(
    function: Function, agent: str, input: str | None, outbox: Callable[[], Outbox], shared: Fields
) -> Function:
    """Returns a wrapper of the same kind as the function: plain, coroutine, generator or async generator.

    The generators pass on whatever their consumer sends or throws, as `yield from` would.
    """
    input_of = input_reader(function, input)

    def begin(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Execution:
        return Execution(agent, outbox().new_id(), input_of(args, kwargs), shared)

    def fail(execution: Execution, error: BaseException) -> None:
        # Half an answer is marked as failed, or the judge would score it as a whole one.
        execution._end(outbox(), error=CLOSED_EARLY if isinstance(error, GeneratorExit) else error)

    def call(*args: Any, **kwargs: Any) -> Any:
        execution = begin(args, kwargs)
        token = running.set(execution)
        try:
            result = function(*args, **kwargs)
        except BaseException as error:
            fail(execution, error)
            raise
        finally:
            running.reset(token)

        execution._end(outbox(), result)
        return result

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        execution = begin(args, kwargs)
        try:
            with _CurrentExecution(execution):
                result = await function(*args, **kwargs)
        except BaseException as error:
            fail(execution, error)
            raise

        execution._end(outbox(), result)
        return result

    # A generator shares its consumer's context, so the execution is current only while the generator's own code runs.
    def stream(*args: Any, **kwargs: Any) -> Generator[Any, Any, Any]:
        execution = begin(args, kwargs)
        try:
            chunks = function(*args, **kwargs)
            resume, sent = chunks.send, None
            while True:
                with _CurrentExecution(execution):
                    chunk = resume(sent)
                execution._add_chunk(chunk)
                try:
                    resume, sent = chunks.send, (yield chunk)
                except BaseException as thrown:
                    resume, sent = chunks.throw, thrown
        except StopIteration as end:
            execution._end(outbox(), end.value)
            return end.value
        except BaseException as error:
            fail(execution, error)
            raise

    async def stream_async(*args: Any, **kwargs: Any) -> AsyncGenerator[Any, Any]:
        execution = begin(args, kwargs)
        try:
            chunks = function(*args, **kwargs)
            resume, sent = chunks.asend, None
            while True:
                with _CurrentExecution(execution):
                    chunk = await resume(sent)
                execution._add_chunk(chunk)
                try:
                    resume, sent = chunks.asend, (yield chunk)
                except BaseException as thrown:
                    resume, sent = chunks.athrow, thrown
        except StopAsyncIteration:
            execution._end(outbox())
        except BaseException as error:
            fail(execution, error)
            raise

    if inspect.isasyncgenfunction(function):
        return wraps(function)(stream_async)
    if inspect.isgeneratorfunction(function):
        return wraps(function)(stream)
    if inspect.iscoroutinefunction(function):
        return wraps(function)(call_async)
    return wraps(function)(call)


class _CurrentExecution:
    """Makes an execution the running one within a block.

    It keeps no token, since the collector may close a coroutine from another context, where a reset would raise.
    """

    __slots__ = ("_execution", "_outer")

    def __init__(self, execution: Execution) -> None:
        self._execution = execution

    def __enter__(self) -> None:
        self._outer = running.get()
        running.set(self._execution)

    def __exit__(self, *_: object) -> None:
        if running.get() is self._execution:
            running.set(self._outer)
