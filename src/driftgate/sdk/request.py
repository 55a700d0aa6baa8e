"""One turn of a case, as the application that answers it sees it."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from typing import Any, Self

from driftgate.runtime.tools.mock_rules import REJECTED_TEXT, WAITING_TEXT, MockRules, NoMock
from driftgate.sdk import measuring
from driftgate.sdk.copying import Copier
from driftgate.sdk.version import Version

_REPLY_FIELDS = frozenset(("output", "error", "toolCalls", "tool_calls", "context", "usage", "revision"))
_NOT_RUN = {"reject": REJECTED_TEXT, "pending": WAITING_TEXT}

_in_this_context: "ContextVar[Request | None]" = ContextVar("driftgate_request", default=None)
_in_this_process: "list[Request]" = []


class Request:
    """What a run asks of the application. `body` is the JSON that an endpoint is sent."""

    def __init__(self, body: Mapping[str, Any]) -> None:
        self.input: str = body["input"]
        """The user's message."""
        self.messages: list[Any] = body["messages"]
        """The filled instructions, the earlier turns and the user's message, as `{role, content}`."""
        self.conversation_id: str = body["conversationId"]
        """The same for all turns of one trial, and new for each trial."""
        self.variables: dict[str, Any] = body["variables"]
        self.candidate = Version.from_definition(body["candidate"])
        """The version that is being measured."""

        self._traceparent: str = body["traceparent"]
        self._rules = _rules_of(body)
        self._calls: list[dict[str, Any]] = []
        self._fault: str | None = None
        self._lock = threading.Lock()

    @property
    def instructions(self) -> str | None:
        """The candidate's filled system prompt, if it has one."""
        first = self.messages[0] if self.messages else {}
        return str(first["content"]) if first.get("role") == "system" else None

    @property
    def history(self) -> list[Any]:
        """The earlier turns, as `{role, content}`."""
        return [message for message in self.messages[:-1] if message["role"] != "system"]

    def call(self, function: str, arguments: Mapping[str, object] | None = None, *, read: bool = False) -> Any:
        """Reports a call of a function, and returns what its mock answers.

        With no mock it raises, and the case fails even if the exception is caught. Only a `read` may have none: it
        then returns None, and the caller makes the real call.
        """
        copied = Copier().copy(dict(arguments or {}))
        with self._lock:
            decision = self._rules.decision_on(function)
            if decision in _NOT_RUN:
                return self._note(function, copied, _NOT_RUN[decision], failed=True)

            try:
                mock = self._rules.answer(function, copied, is_read=read)
            except NoMock as error:
                self._fault = self._fault or str(error)
                self._note(function, copied, str(error), failed=True)
                raise

            if mock is None:
                return None
            return self._note(function, copied, mock.error or Copier().copy(mock.output), failed=bool(mock.error))

    def report(self, function: str, arguments: Mapping[str, object], output: object) -> None:
        """Reports a call that was really made, so that the checks and the judge see it."""
        self._note(function, Copier().copy(dict(arguments)), output, failed=False)

    @contextmanager
    def answering(self) -> Iterator[Self]:
        """Within this block, `@mockable` functions answer from the mocks, and nothing counts as production."""
        token = _in_this_context.set(self)
        if measuring.MEASURED_AGENT:  # It answers one turn at a time, so its threads need not carry the context.
            _in_this_process[:] = [self]

        try:
            with measuring.answering(self._traceparent):
                yield self
        finally:
            _in_this_process.clear()
            _in_this_context.reset(token)

    def reply(self, answer: object) -> dict[str, Any]:
        """Returns the JSON to send back. `answer` is text, any JSON, a library's own result, or a reply's fields."""
        copied = Copier().copy(answer)
        is_reply = isinstance(answer, dict) and bool({"output", "error"} & answer.keys())
        if not (is_reply and copied.keys() <= _REPLY_FIELDS):
            copied = {"output": copied}

        reply: dict[str, Any] = copied
        if self._calls and not (reply.get("toolCalls") or reply.get("tool_calls")):
            reply["toolCalls"] = self._calls
        if self._fault:
            reply |= {"output": None, "error": self._fault}
        return reply

    @property
    def lacked_a_mock(self) -> bool:
        return self._fault is not None

    def _note(self, function: str, arguments: Any, output: Any, *, failed: bool) -> Any:
        self._calls.append(
            {"name": function, "arguments": arguments, "output": Copier().copy(output), "failed": failed}
        )
        return output


def running_request() -> Request | None:
    """Returns the request that is being answered, or None in production."""
    return _in_this_context.get() or next(iter(_in_this_process), None)


def candidate_of(agent: str, default: Version | str | None) -> Version | None:
    """Returns the version that is being measured, if the CLI started this process for that Agent."""
    request = running_request() if agent == measuring.MEASURED_AGENT else None
    if request is None:
        return None

    if isinstance(default, str):
        default = Version(instructions=default)
    return request.candidate.completed_by(default or Version())


def _rules_of(body: Mapping[str, Any]) -> MockRules:
    """Builds the conversation's rules, as they stand after the calls of its earlier turns."""
    mocks = iter(body["mocks"]["tools"])
    rules = MockRules([list(islice(mocks, count)) for count in body["mockLayers"]], body["mocks"]["approvals"])

    for call in body["earlierCalls"]:
        with suppress(NoMock):
            rules.answer(call["name"], call["arguments"], is_read=True)
    return rules
