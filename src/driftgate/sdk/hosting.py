"""Answers turns with an application's function, in a process that the CLI has started for it.

Each request is a line of JSON on standard input, and each reply a line on standard output with the same `id`. Both
streams are put out of the application's reach before it is imported, so what it prints goes to standard error.
"""

import asyncio
import contextvars
import importlib
import inspect
import json
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from functools import reduce
from queue import SimpleQueue
from typing import IO, Any, cast

from driftgate.sdk.request import Request

READY = "ready"
"""The `id` of the line which says that the function has been imported."""

EXIT_SECONDS = 2


def serve(target: str, folders: list[str]) -> None:
    """Imports `module:function`, with `folders` first on the path, and answers until standard input ends."""
    requests, replies = _take_streams()
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read, args=(requests, lines), daemon=True).start()

    def send(reply: dict[str, Any]) -> None:
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()

    sys.path[:0] = folders
    sys.argv = [target]
    try:
        function = _import(target)
    except Exception as error:
        sys.exit(_traceback_of(error))
    send({"id": READY})

    loop = asyncio.Runner()  # One loop for all turns, since the application's clients belong to the first.
    while line := lines.get():
        body = json.loads(line)
        send(_answer(function, Request(body), loop) | {"id": body["id"]})


def _take_streams() -> tuple[IO[bytes], IO[bytes]]:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, replies


def _read(requests: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    """Passes the requests on. When the CLI has gone, it ends this process, also if the function hangs."""
    for line in requests:
        lines.put(line)
    lines.put(b"")

    time.sleep(EXIT_SECONDS)
    if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


def _import(target: str) -> Callable[[Request], Any]:
    module, _, name = target.partition(":")
    function = reduce(getattr, name.split("."), cast(Any, importlib.import_module(module)))
    if not callable(function):
        raise TypeError(f"{target} is not a function, but {type(function).__name__}")
    return cast("Callable[[Request], Any]", function)


def _answer(function: Callable[[Request], Any], request: Request, loop: asyncio.Runner) -> dict[str, Any]:
    """Returns the reply to one turn. One whose function raised has a `crash` in place of an output."""
    try:
        with request.answering():
            answer = function(request)
            if inspect.isawaitable(answer) or inspect.isasyncgen(answer):
                answer = loop.run(_awaited(answer), context=contextvars.copy_context())
            if inspect.isgenerator(answer):
                answer = _joined(list(answer))
    except (Exception, asyncio.CancelledError) as error:
        if request.lacked_a_mock:
            return request.reply(None)
        return {"crash": _traceback_of(error)}
    return request.reply(answer)


async def _awaited(answer: Any) -> Any:
    if inspect.isasyncgen(answer):
        return _joined([piece async for piece in answer])
    return await answer


def _joined(pieces: list[Any]) -> Any:
    """Joins streamed text. A provider's own chunks stay a list, which the server reads."""
    if all(isinstance(piece, str) for piece in pieces):
        return "".join(pieces)
    return pieces


def _traceback_of(error: BaseException) -> str:
    """Writes an exception and then its last frames, without those of this module and of the import system."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename != __file__ and "importlib" not in frame.filename]
    places = [f"  in {frame.name} ({frame.filename}:{frame.lineno})" for frame in reversed(own[-3:])]
    return "\n".join(["".join(traceback.format_exception_only(error)).strip(), *places])
