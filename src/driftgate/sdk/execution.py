"""Collects the values of one turn as the application hands them over, and queues them in the outbox."""

import time
from collections.abc import AsyncIterator, Iterator, Mapping
from typing import Any

from driftgate.sdk.canary import Asker
from driftgate.sdk.copying import MAX_BYTES, Copier
from driftgate.sdk.delivery import Fields
from driftgate.sdk.measuring import is_measuring
from driftgate.sdk.outbox import Outbox
from driftgate.sdk.tagging import add_tagging
from driftgate.sdk.throttled_log import log_throttled
from driftgate.sdk.usage import total_usage
from driftgate.sdk.version import Version, label_of
from driftgate.shapes.chunks import ChunkJoiner
from driftgate.shapes.executions import read_execution
from driftgate.tags import fit_name


def post_execution(outbox: Outbox, fields: Fields, copier: Copier) -> None:
    """Queues an execution whose fields `copier` has copied. One that lacks its input or output is incomplete."""
    if copier.gave_up:
        log_throttled("dropped an execution: it is too large")
        return

    if type(fields.get("input")) is not str or type(fields.get("output")) is not str:
        fields = _with_shapes_read(fields)

    if fields.get("input") is None:
        fields |= {"input": "", "incomplete": True}
    if fields.get("output") is None and not fields.get("error"):
        fields["incomplete"] = True  # Or the judge would score what was not recorded as an empty answer.
    outbox.post(fields, copier.size)


def _with_shapes_read(fields: Fields) -> Fields:
    """Reduces a provider's or a framework's objects to their text. The server would too, but this way less is sent."""
    try:
        read = read_execution(fields)
    except Exception as error:  # The SDK never raises into the application.
        log_throttled(f"marked an execution as incomplete: reading it raised {type(error).__name__}")
        return fields | {"incomplete": True}

    if read.get("incomplete") and not fields.get("incomplete"):
        log_throttled("marked an execution as incomplete: its input is no question, or its output no answer")
    return read


def output_fields(output: object, copier: Copier) -> Fields:
    """Returns the fields that a function's result gives: its output, its error, or that it is incomplete.

    An object that only names itself, such as a web framework's response or a task, is not the answer.
    """
    if type(output) is str:
        return {"output": copier.copy(output)}
    if isinstance(output, Iterator | AsyncIterator):
        log_throttled("cannot read a stream that it is handed: yield from it in a recorded function instead")
        return {}

    copied = copier.copy(output)
    if isinstance(output, BaseException):  # As `asyncio.gather` can return one.
        return {"error": copied}

    if isinstance(output, bytes | bytearray | memoryview) and not _is_utf8(output):
        log_throttled("marked an execution as incomplete: its output is bytes that are not text")
        return {"output": copied, "incomplete": True}

    if isinstance(copied, str) and _names_its_type(copied, output):
        log_throttled(
            "marked an execution as incomplete: its output is an object with no text. Hand over the answer itself"
        )
        return {"output": copied, "incomplete": True}
    return {"output": copied}


def _is_utf8(data: bytes | bytearray | memoryview) -> bool:
    try:
        bytes(data).decode()
    except ValueError:
        return False
    return True


def _names_its_type(text: str, value: object) -> bool:
    """Returns whether the text is like `<Response [200]>`, which most libraries write for an opaque object."""
    opening, _, _ = text[:200].partition(" ")
    return text.startswith("<") and text.endswith(">") and type(value).__name__ in opening


class Execution:
    """The turn that a recorded function is in. Each method copies what it is given at once."""

    __slots__ = ("_copier", "_fields", "_is_measuring", "_started", "_stream", "_usages", "agent", "id")

    def __init__(self, agent: str, id: str, input: object = None, shared: Fields | None = None) -> None:
        """`shared` are the fields that the client gives to all of its executions."""
        self.agent = agent
        self.id = id
        self._copier = copier = Copier()
        self._is_measuring = is_measuring()
        self._started = time.perf_counter()
        self._stream: ChunkJoiner | None = None
        self._usages: list[Any] = []
        self._fields: Fields = {
            "agent": copier.copy(agent),
            "id": id,
            "time": time.time(),
            "input": copier.copy(input),
            **(shared or {}),
        }

    def update(
        self,
        *,
        conversation_id: object = None,
        version: Version | int | str | None = None,
        model: str | None = None,
        input: object = None,
        output: object = None,
        error: object = None,
        tags: Mapping[str, object] | None = None,
        user: object = None,
        environment: str | None = None,
    ) -> None:
        """Sets fields of this execution.

        `input` and `output` replace the function's arguments and result. `error` is for one that it handled.
        `tags` are added to those that it has.
        """
        given = {"conversationId": conversation_id, "version": label_of(version), "model": model}
        for name, value in (given | {"input": input, "output": output, "error": error}).items():
            if value is not None:
                self._fields[name] = self._copier.copy(value)
        add_tagging(self._fields, self._copier, tags, user, environment)

    def add_context(self, *passages: object) -> None:
        """Adds what was retrieved for the answer. The judge checks the answer against it."""
        self._fields.setdefault("context", []).extend(map(self._copier.copy, passages))

    def add_tool_call(self, name: object, arguments: object = None, output: object = "") -> None:
        """Adds a call by its name and arguments, or in place of both as a provider's or a framework's own object."""
        copy = self._copier.copy
        named = copy(name)
        if isinstance(named, dict):
            call = named if output == "" else named | {"output": copy(output)}
        else:
            call = {"name": named, "arguments": {} if arguments is None else copy(arguments), "output": copy(output)}
        self._fields.setdefault("toolCalls", []).append(call)

    def add_usage(self, usage: object) -> None:
        """Adds a model call's tokens, as a provider's or a framework's own object, or as a mapping."""
        self._usages.append(self._copier.copy(usage))

    def _asker(self) -> Asker:
        return Asker(self._fields.get("user"), fit_name(self._fields.get("conversationId")), self.id)

    def _add_chunk(self, chunk: object) -> None:
        """Adds what a recorded generator has yielded."""
        if self._copier.gave_up:  # A stream may never end.
            return
        if self._stream is None:
            self._stream = ChunkJoiner()

        copier = Copier()  # The stream keeps little of most chunks, so their copies do not add up.
        try:
            self._stream.add(copier.copy(chunk))
        except Exception:  # The SDK never raises into the application.
            self._fields["incomplete"] = True

        if copier.gave_up or self._stream.size > MAX_BYTES:
            self._copier.size += copier.size + self._stream.size

    def _end(self, outbox: Outbox, result: object = None, error: object = None) -> None:
        """Queues this execution, unless it answered a run or a bakeoff."""
        if self._is_measuring or is_measuring():
            return

        fields = self._fields.copy()  # A task that the function left running may still hold this execution.
        fields["seconds"] = round(time.perf_counter() - self._started, 4)
        if "output" not in fields:
            if self._stream:
                fields["output"] = self._copier.copy(self._stream.joined())
            else:
                fields |= output_fields(result, self._copier)

        if self._usages:
            fields["usage"] = total_usage(self._usages)
        if error is not None:
            fields["error"] = self._copier.copy(error)
        post_execution(outbox, fields, self._copier)
