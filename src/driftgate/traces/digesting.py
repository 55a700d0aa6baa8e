"""Boils a sent span down to what an execution needs of it."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from driftgate.text import digest
from driftgate.traces.conventions import genai, openinference, openllmetry
from driftgate.traces.conventions.reading import Reading, text
from driftgate.traces.spans import Kind, Packed, Said, Span, pack
from driftgate.traces.wire import PARENT_IS_REMOTE, STATUS_ERROR, Rejected, SentSpan
from driftgate.traffic.intake import MAX_EXECUTION_BYTES, MAX_LABEL

MAX_NAME = 100

_TRACE_ID = re.compile("(?!0{32})[0-9a-f]{32}")
_SPAN_ID = re.compile("(?!0{16})[0-9a-f]{16}")
_UNNAMED = re.compile(r"Runnable[A-Z]\w*(<.*>)?|LangGraph|AgentExecutor")  # LangChain's names for what has none.
_JUDGES_FENCE = re.compile(r"<[\w-]{1,40}(-[0-9a-f]{16})>\n")


def digest_span(sent: SentSpan) -> Packed | Rejected:
    if not _TRACE_ID.fullmatch(sent.trace_id) or not _SPAN_ID.fullmatch(sent.id):
        return Rejected("A span needs a trace id of 16 bytes and a span id of 8, which JSON gives in hex.")
    packed = pack(sent.trace_id, _span(sent, _read(sent)))
    if packed.size > MAX_EXECUTION_BYTES:
        return Rejected(f"The text of a span is past the limit of {MAX_EXECUTION_BYTES // 10**6} MB for an execution.")
    return packed


@lru_cache(maxsize=1024)
def valid_name(name: str) -> str:
    """A name that loses letters gains a digest, so that two names in another script do not become one."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    valid = re.sub(r"[^\w.-]+", "-", letters, flags=re.ASCII).lstrip("_.-").rstrip("-")
    if valid and letters.isascii() and len(valid) <= MAX_NAME:
        return valid
    return f"{valid[: MAX_NAME - 9] or 'agent'}-{digest(name)[:8]}"


def _read(sent: SentSpan) -> Reading:
    """Instrumentations mix conventions in one span, so each field comes from the first that has it."""
    readings = openinference.read(sent), openllmetry.read(sent), genai.read(sent)
    return Reading._make([first or second or third for first, second, third in zip(*readings, strict=True)])


def _span(sent: SentSpan, reading: Reading) -> Span:
    opinions = filter(None, map(genai.opinion, sent.events))
    bare = Span(
        id=sent.id,
        parent_id=sent.parent_id if _SPAN_ID.fullmatch(sent.parent_id) else None,
        parent_is_remote=bool(sent.flags & PARENT_IS_REMOTE),
        kind=reading.kind or Kind.OTHER,
        start=sent.start,
        end=sent.end,
        conversation_id=_label(reading.conversation_id),
        error=_error(sent) if reading.kind not in (None, Kind.OTHER) else None,
        partial=sent.dropped_attributes > 0 or (sent.start > 0 and sent.end == 0),
        opinion=max(opinions, key=lambda opinion: opinion.time, default=None),
    )
    match bare.kind:
        case Kind.MODEL if _is_judging(reading):
            return Span(id=bare.id, parent_id=bare.parent_id, kind=Kind.JUDGE)
        case Kind.AGENT | Kind.CHAIN | Kind.MODEL:
            own = None if _UNNAMED.fullmatch(reading.agent or "") else reading.agent
            name = own or text(sent.resource, "service.name") or "unknown_service"
            return replace(
                bare,
                scope=sent.scope[:MAX_LABEL],
                agent=valid_name(name[: 10 * MAX_NAME]),
                version=_label(reading.version or text(sent.resource, "service.version")),
                model=_label(reading.model),
                input=reading.input,
                output=reading.output,
                usage=reading.usage,
            )
        case Kind.TOOL:
            arguments, result = Said(reading.arguments or "{}"), Said(reading.result or "")
            return replace(bare, tool=_label(reading.tool or sent.name), input=arguments, output=result)
        case Kind.RETRIEVER:
            return replace(bare, passages=reading.passages or ((reading.result,) if reading.result else ()))
        case Kind.JUDGE | Kind.OTHER:
            return bare


def _is_judging(reading: Reading) -> bool:
    """Our judges read fenced text, and their instructions name the fence. An end user can imitate only the first."""
    fence = _JUDGES_FENCE.match(reading.input.text) if reading.input else None
    return fence is not None and (not reading.instructions or f"tags end in {fence[1]}" in reading.instructions)


def _error(sent: SentSpan) -> str | None:
    if sent.status != STATUS_ERROR:
        return None
    raised = (text(event.attributes, "exception.message") for event in sent.events if event.name == "exception")
    return sent.status_message or next(raised, None) or text(sent.attributes, "error.type") or "The span failed."


def _label(label: str | None) -> str | None:
    if label and len(label) > MAX_LABEL:
        return f"{label[: MAX_LABEL - 9]}-{digest(label)[:8]}"
    return label or None
