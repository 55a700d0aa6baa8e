"""Marks the long beginning that many requests share, for the models whose prompt cache has to be asked for.

Writing to the cache costs more than plain input, so nothing is marked that is not expected to come again.
"""

import json
import re
from collections.abc import Set

from driftgate.llm.models import ModelRequest
from driftgate.llm.providers.adapter import SharedFallback, WireObject
from driftgate.manifests.models import ModelSpec, Provider

# About 1,000 tokens of English, which is about the least that a provider caches. It ignores a mark on less.
SHORTEST_PREFIX_BYTES = 4000

CLAUDE_MARK: WireObject = {"cache_control": {"type": "ephemeral"}}
_GPT_MARK: WireObject = {"prompt_cache_breakpoint": {"mode": "explicit"}}

_GPT_GENERATION = re.compile(r"(?:\A|/)gpt-(\d)(?:\.(\d+))?(?!\d)")
_FIRST_GPT_WITH_MARKS = (5, 6)  # Earlier ones find a shared beginning by themselves.

REFUSAL_OF_MARKS = re.compile("cache_control|prompt_cache|prompt caching|content.{0,60}\\bstring", re.IGNORECASE)


def marked_system(request: ModelRequest, fallbacks: Set[str], part_type: str = "text") -> list[WireObject] | None:
    """Returns the system prompt in parts, with a mark after what is repeated. Returns None if it needs no mark.

    Providers put the functions before the system prompt, so the mark covers them too.
    """
    mark = _mark_for(request.model)
    if mark is None or not is_worth_marking(request, fallbacks):
        return None

    repeated, rest = request.system[: request.repeated_chars], request.system[request.repeated_chars :]
    if not repeated.strip():
        return None

    parts = [{"type": part_type, "text": repeated} | mark]
    if rest.strip():
        parts.append({"type": part_type, "text": rest})
    return parts


def is_worth_marking(request: ModelRequest, fallbacks: Set[str]) -> bool:
    """Says whether the functions and the repeated part of the system prompt are long enough to be cached."""
    if SharedFallback.NO_CACHE_MARKS in fallbacks:
        return False

    size = len(request.system[: request.repeated_chars].encode())
    for function in request.functions:
        size += len(function.name) + len(function.description.encode()) + len(json.dumps(function.parameters))
    return size >= SHORTEST_PREFIX_BYTES


def _mark_for(model: ModelSpec) -> WireObject | None:
    # Gateways such as OpenRouter pass Claude's mark on from a request in OpenAI's format.
    if model.provider is not Provider.OPENAI or model.claude_generation:
        return CLAUDE_MARK

    generation = _GPT_GENERATION.search(model.name)
    if generation and (int(generation[1]), int(generation[2] or 0)) >= _FIRST_GPT_WITH_MARKS:
        return _GPT_MARK
    return None
