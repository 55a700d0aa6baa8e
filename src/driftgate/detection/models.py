"""The values that describe an execution to a watch."""

import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple


class Release(NamedTuple):
    """What is answering an Agent's traffic. A change of it is a publish or a rollback."""

    version: int | None
    """The Agent's version. An Agent that only reports its traffic may have none."""
    label: str | None = None
    """The name that the application gives its own code, such as a commit."""

    def __str__(self) -> str:
        return self.label or str(self.version)


UNVERSIONED = Release(None)

LABEL_KEY = "version"  # The key of a version label's slice.
OPENING_CHARS = 600  # How much of an answer the wording signal reads.


class Slice(NamedTuple):
    """The traffic that has one value of a tag, or one version label."""

    key: str
    value: str


class ExecutionSignals(NamedTuple):
    """All that a watch may know of an execution before it pays for a score.

    It is a tuple because a backtest makes one for every row, and a frozen dataclass takes three times as long.
    """

    number: int
    """Its place in the Agent's traffic."""
    time: float
    """In seconds since 1970, like every time in this package."""
    release: Release = UNVERSIONED
    """The release that leads the traffic at this moment. A canary's executions carry the leader's too."""
    scorable: bool = True
    """Whether it has an output that a judge could score."""
    output_chars: int | None = None
    error: bool = False
    invalid_output: bool = False
    negative_feedback: int = 0
    """The thumbs down that arrived since the previous execution, whichever execution they are about."""
    conversation: str | None = None
    user: str | None = None
    tags: Mapping[str, str] | None = None
    label: str | None = None
    """Its own version label, which differs from the release's while another label leads."""
    opening: str | None = None
    """The first `OPENING_CHARS` characters of its output. A watch keeps counts from it, and never the text."""
    model: str | None = None
    """The name that the provider reported."""
    failed_tool_calls: int = 0
    cut_off: bool = False
    """Whether the reply ended at the limit on tokens."""
    seconds: float | None = None
    """Its latency."""


@lru_cache(maxsize=256)
def short_hash(kind: str, name: str) -> int:
    """Returns the number that a watch stores in place of an id or a name."""
    return zlib.crc32(f"{kind}\0{name}".encode(errors="replace"))


class Moment(NamedTuple):
    """An execution's place in the traffic."""

    number: int
    time: float
