"""The failures that a user can cause or fix, each with its HTTP status and exit code."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial

FieldPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """One fault in a request."""

    message: str
    field: FieldPath = ()
    document: int | None = None
    """The place of its manifest among those that were sent."""

    def __str__(self) -> str:
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.field)
        return f"{path.removeprefix('.')}: {self.message}" if path else self.message


class DriftgateError(Exception):
    """A failure whose message is shown to the user as it is, with no traceback."""

    code = "error"
    status = 500
    exit_code = 3

    def __init__(self, message: str = "", problems: Sequence[Problem] = ()) -> None:
        super().__init__(message or "\n".join(map(str, problems)))
        self.problems = tuple(problems)


class BadInput(DriftgateError):
    code, status, exit_code = "bad_input", 400, 2


class NotFound(DriftgateError):
    code, status, exit_code = "not_found", 404, 2


class TooLarge(DriftgateError):
    code, status, exit_code = "too_large", 413, 2


class UnsupportedMedia(DriftgateError):
    code, status, exit_code = "unsupported_media", 415, 2


class Unauthenticated(DriftgateError):
    code, status = "unauthenticated", 401


class Forbidden(DriftgateError):
    code, status = "forbidden", 403


class Conflict(DriftgateError):
    """The request is well formed, but the present state does not allow it."""

    code, status = "conflict", 409


class UpstreamFailed(DriftgateError):
    code, status = "upstream_failed", 502


class Unavailable(DriftgateError):
    code, status = "unavailable", 503


class Overloaded(Unavailable):
    """Nothing of the request was done, so it is safe to send it again."""

    code = "overloaded"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that `word` was most likely meant to be."""
    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), by_folded, n=1)
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    match = nearest(word, choices)
    return f" Did you mean {match!r}?" if match else ""


def without_suggestions(error: DriftgateError) -> DriftgateError:
    """Removes what `did_you_mean` added, for a reader who may not learn the other names."""
    remove = partial(re.sub, r" Did you mean '[^']*'\?", "")
    error.args = (remove(str(error)),)
    error.problems = tuple(replace(problem, message=remove(problem.message)) for problem in error.problems)
    return error
