"""Checks of the last reply as a whole, which may be JSON."""

from itertools import islice

from pydantic import JsonValue

from driftgate.evals.checks.base import CheckInput, LocalChecker, implements
from driftgate.manifests.fields import JsonObject
from driftgate.runtime.folding import fold
from driftgate.runtime.tools.matching import differences, is_subset
from driftgate.runtime.turn import json_fault, unfenced
from driftgate.text import parse_json


class _ValueChecker(LocalChecker[JsonValue]):
    def _cased(self, value: JsonValue) -> JsonValue:
        """Folds the letter case of all text in a value, if it is to be ignored. Keys stay as they are."""
        if not self.ignore_case:
            return value

        if isinstance(value, dict):
            return {key: self._cased(child) for key, child in value.items()}
        if isinstance(value, list):
            return [self._cased(child) for child in value]
        return value.casefold() if isinstance(value, str) else value


@implements("equals")
class Equals(_ValueChecker):
    """The last reply is the text, but for outer white space, or is the same mapping or list."""

    def find_fault(self, given: CheckInput) -> str | None:
        if self._equals(given.last_reply):
            return None
        return given.quote_last_reply()

    def _equals(self, reply: str) -> bool:
        if isinstance(self.expected, str):
            return self._cased(fold(reply).strip()) == self._cased(fold(self.expected).strip())

        try:
            actual = self._cased(parse_json(unfenced(reply)))
        except ValueError:
            return False
        expected = self._cased(self.expected)
        return is_subset(expected, actual) and is_subset(actual, expected)


@implements("json")
class HoldsJson(_ValueChecker):
    """The last reply is JSON with the subset."""

    def find_fault(self, given: CheckInput) -> str | None:
        try:
            actual = parse_json(unfenced(given.last_reply))
        except ValueError:
            return f"it is not JSON: {given.quote_last_reply()}"

        found = differences(self._cased(self.expected), self._cased(actual))
        return "; ".join(islice(found, 3)).strip() or None


@implements("jsonSchema")
class FitsJsonSchema(LocalChecker[JsonObject]):
    """The last reply is JSON that fits the schema."""

    def find_fault(self, given: CheckInput) -> str | None:
        return json_fault(unfenced(given.last_reply), self.expected)
