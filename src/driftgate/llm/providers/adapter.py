"""The interface that each provider implements: its SDK, and the wire format of its requests and replies."""

import re
from collections.abc import Mapping, Set
from enum import StrEnum, auto
from typing import Any, Protocol

from driftgate.llm.connections import Sdk
from driftgate.llm.models import ModelReply, ModelRequest
from driftgate.manifests.models import ModelSpec

WireObject = dict[str, Any]
"""A JSON object in a provider's own format: a request's body, a reply's body, or an event of a stream."""


class SharedFallback(StrEnum):
    """The fallbacks that mean the same in each adapter that has them."""

    NO_STREAM = auto()
    NO_REPLY_SCHEMA = auto()
    NO_CACHE_MARKS = auto()
    NO_NATIVE_HISTORY = auto()
    """The history as plain messages, as when the provider can no longer decrypt one conversation's reasoning."""


class ReplyInterrupted(Exception):
    """The provider began to answer with a 200, and then failed."""

    def __init__(self, error: object = "the stream ended before the reply did") -> None:
        self.error = error
        """What the provider said, as text or as JSON."""


class StreamAccumulator(Protocol):
    """Joins the events of one streamed reply into the body that the provider would have sent whole."""

    has_begun: bool
    """Whether the events so far show that the model has run."""

    def add(self, event: WireObject) -> str:
        """Returns the text that the event adds to the answer."""

    def body(self) -> WireObject:
        """Returns the whole reply. Raises ReplyInterrupted if the stream ended early."""


class ProviderAdapter(Protocol):
    """Everything that differs between providers. An adapter holds no state and sends nothing itself."""

    @property
    def path(self) -> str:
        """Where requests go, below the base URL."""

    @property
    def fallback_triggers(self) -> Mapping[str, re.Pattern[str]]:
        """A fallback is another way to write a request that a server has refused, such as without a field that the
        server does not know. This maps each fallback's name to the words of a refusal that call for it."""

    def load_sdk(self) -> Sdk:
        """Imports the provider's SDK, which takes a second or two."""

    def write_request(self, request: ModelRequest, fallbacks: Set[str]) -> WireObject:
        """Returns the request's body. It has `"stream": true` if the reply is to be streamed."""

    def write_headers(self, model: ModelSpec) -> dict[str, str]:
        """Returns the headers to send besides the SDK's own."""

    def read_reply(self, body: object) -> ModelReply:
        """Parses a reply's body. Raises ReplyInterrupted, or pydantic's ValidationError for any other format."""

    def new_accumulator(self) -> StreamAccumulator: ...
