"""Remembers which fallbacks have made a model's server take a request, so that it need not refuse each one first."""

from collections.abc import Set

from driftgate.llm.models import ModelRequest
from driftgate.llm.providers.adapter import SharedFallback
from driftgate.manifests.models import ModelSpec
from driftgate.text import digest

_NOT_FOR_THE_WHOLE_MODEL = {SharedFallback.NO_REPLY_SCHEMA, SharedFallback.NO_NATIVE_HISTORY}


class FallbackMemory:
    """A refused schema is remembered apart, so that one Agent's schema does not cost a judge on the model its own."""

    def __init__(self) -> None:
        self._of_model: dict[ModelSpec, frozenset[str]] = {}
        self._refused_schemas: set[tuple[ModelSpec, str]] = set()

    def recall(self, request: ModelRequest) -> frozenset[str]:
        fallbacks = self._of_model.get(request.model, frozenset())
        if request.reply_schema and _schema_key(request) in self._refused_schemas:
            return fallbacks | {SharedFallback.NO_REPLY_SCHEMA}
        return fallbacks

    def remember(self, request: ModelRequest, fallbacks: Set[str]) -> None:
        """Notes the fallbacks with which a request was answered. Another call may have found others meanwhile."""
        known = self._of_model.get(request.model, frozenset())
        self._of_model[request.model] = known | (fallbacks - _NOT_FOR_THE_WHOLE_MODEL)

        if SharedFallback.NO_REPLY_SCHEMA in fallbacks:
            self._refused_schemas.add(_schema_key(request))


def _schema_key(request: ModelRequest) -> tuple[ModelSpec, str]:
    """Some servers refuse a schema only together with functions."""
    return request.model, digest([request.reply_schema, bool(request.functions)])
