"""Checks that search the replies' text. They do not tell apart characters that look the same."""

from collections.abc import Sequence

from driftgate.evals.checks.base import CheckInput, Expected, LocalChecker, implements
from driftgate.runtime import lookalikes
from driftgate.runtime.folding import fold
from driftgate.text import excerpt


class _TextChecker(LocalChecker[Expected]):
    def _cased(self, text: str) -> str:
        return text.casefold() if self.ignore_case else text

    def _contains(self, reply: str, needle: str) -> bool:
        return lookalikes.contains(self._cased(reply), self._cased(needle))


class _PatternChecker(LocalChecker[str]):
    def _first_match(self, reply: str) -> str | None:
        flags = "(?i)" if self.ignore_case else ""
        match = lookalikes.find(flags + self.expected, reply)
        return match[0] if match else None


@implements("contains")
class Contains(_TextChecker[str]):
    """The last reply holds the text."""

    def find_fault(self, given: CheckInput) -> str | None:
        if self._contains(given.last_reply, self.expected):
            return None
        return given.quote_last_reply()


@implements("notContains")
class NotContains(_TextChecker[str]):
    """No reply holds the text."""

    def find_fault(self, given: CheckInput) -> str | None:
        for reply in given.replies:
            if self._contains(reply, self.expected):
                return f"a reply contains it: {self._passage(reply)!r}"
        return None

    def _passage(self, reply: str) -> str:
        """Quotes the reply from shortly before the text."""
        position = self._cased(fold(reply)).find(self._cased(fold(self.expected)))
        if position <= 40:
            return excerpt(reply, 120)
        return "…" + excerpt(reply[position - 40 :], 120)


@implements("containsAny")
class ContainsAny(_TextChecker[Sequence[str]]):
    """The last reply holds at least one of the texts."""

    def find_fault(self, given: CheckInput) -> str | None:
        if any(self._contains(given.last_reply, needle) for needle in self.expected):
            return None
        return given.quote_last_reply()


@implements("startsWith")
class StartsWith(_TextChecker[str]):
    """The last reply begins with the text, but for white space."""

    def find_fault(self, given: CheckInput) -> str | None:
        reply = self._cased(fold(given.last_reply)).lstrip()
        if reply.startswith(self._cased(fold(self.expected)).lstrip()):
            return None
        return given.quote_last_reply()


@implements("regex")
class Regex(_PatternChecker):
    """The last reply matches the pattern."""

    def find_fault(self, given: CheckInput) -> str | None:
        if self._first_match(given.last_reply) is not None:
            return None
        return given.quote_last_reply()


@implements("notRegex")
class NotRegex(_PatternChecker):
    """No reply matches the pattern."""

    def find_fault(self, given: CheckInput) -> str | None:
        for reply in given.replies:
            match = self._first_match(reply)
            if match is not None:
                return f"a reply says {excerpt(match, 80)!r}"
        return None
