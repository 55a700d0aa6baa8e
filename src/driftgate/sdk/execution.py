"""One turn of the application, from the values that it hands over to the letter in the outbox."""

import time
from collections.abc import AsyncIterator, Iterator
from typing import Any

from driftgate.sdk.complaints import complain
from driftgate.sdk.copying import Copier
from driftgate.sdk.delivery import Fields
from driftgate.sdk.outbox import Outbox
from driftgate.sdk.usage import total_usage
from driftgate.sdk.version import Version, label_of


def post_execution(outbox: Outbox, fields: Fields, copier: Copier) -> None:
    if copier.gave_up:
        complain("dropped an execution: it is too large")
        return
    if fields.get("input") is None:
        fields |= {"input": "", "incomplete": True}
    if fields.get("output") is None and not fields.get("error"):
        fields["incomplete"] = True  # Or the judge would score what was not recorded as an empty answer.
    outbox.post(fields, copier.size)


class Execution:
    """The turn that a recorded function is in. Each method copies what it is given at once."""

    __slots__ = ("_chunks", "_copier", "_fields", "_usages", "agent", "id")

    def __init__(self, agent: str, id: str, input: object = None) -> None:
        self.agent = agent
        self.id = id
        self._copier = copier = Copier()
        self._chunks: list[Any] = []
        self._usages: list[Any] = []
        self._fields: Fields = {
            "agent": copier.copy(agent),
            "id": id,
            "time": time.time(),
            "input": copier.copy(input),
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
    ) -> None:
        """`input` and `output` replace the function's arguments and result. `error` is for one that it handled."""
        given = {"conversationId": conversation_id, "version": label_of(version), "model": model}
        for name, value in (given | {"input": input, "output": output, "error": error}).items():
            if value is not None:
                self._fields[name] = self._copier.copy(value)

    def add_context(self, *passages: object) -> None:
        """What was retrieved for the answer. The judge checks the answer against it."""
        self._fields.setdefault("context", []).extend(map(self._copier.copy, passages))

    def add_tool_call(self, name: str, arguments: object = None, output: object = "") -> None:
        call = {"name": name, "arguments": {} if arguments is None else arguments, "output": output}
        self._fields.setdefault("toolCalls", []).append(self._copier.copy(call))

    def add_usage(self, usage: object) -> None:
        """Takes OpenAI's or Anthropic's own object, or a mapping. Several model calls add up."""
        self._usages.append(self._copier.copy(usage))

    def _add_chunk(self, chunk: object) -> None:
        if not self._copier.gave_up:  # A stream may never end.
            self._chunks.append(self._copier.copy(chunk))

    def _end(self, outbox: Outbox, result: object = None, error: object = None) -> None:
        fields = self._fields.copy()  # A task that the function left running may still hold this execution.
        if "output" not in fields:
            if chunks := self._chunks:
                fields["output"] = _joined(chunks)
            elif type(result) is not str and isinstance(result, Iterator | AsyncIterator):
                complain("cannot read a stream that a recorded function returns: yield from it instead")
            else:
                fields["output"] = self._copier.copy(result)
        if self._usages:
            fields["usage"] = total_usage(self._usages)
        if error is not None:
            fields["error"] = self._copier.copy(error)
        post_execution(outbox, fields, self._copier)


def _joined(chunks: list[Any]) -> object:
    texts = [_text_of(chunk) for chunk in chunks]
    return chunks if None in texts else "".join(filter(None, texts))


def _text_of(chunk: Any) -> str | None:
    """Of text, or of a chunk of OpenAI's, Anthropic's or LangChain's. None for anything else."""
    match chunk:
        case (
            str(text)
            | {"choices": [{"delta": {"content": str(text)}}, *_]}
            | {"type": "content_block_delta", "delta": {"text": str(text)}}
            | {"type": "AIMessageChunk", "content": str(text)}
        ):
            return text
        case {"choices": list()}:
            return ""
        case {"type": str(event)} if event.startswith(("message_", "content_block_")):
            return ""
        case _:
            return None
