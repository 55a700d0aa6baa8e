"""Decides which executions a trace holds: a pure function of the set of its spans."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from driftgate.errors import TooLarge
from driftgate.runtime.reported import ReportedCall, ReportedUsage
from driftgate.text import excerpt
from driftgate.traces import tokens
from driftgate.traces.messages import structured
from driftgate.traces.spans import Kind, Opinion, Said, Span
from driftgate.traces.tree import Node, forest, outermost, walk
from driftgate.traffic.executions import NewExecution
from driftgate.traffic.intake import Reported

SECOND = 10**9
PLAUSIBLE_TIMES = range(10**9 * SECOND, 5 * 10**9 * SECOND)  # 2001 to 2128. Outside, the sender mistook the unit.
OVERSIZE_EXCERPT = 50_000


class Traced(Reported):
    """An execution that was read from spans, and so may lack what an application would have to report."""

    seconds: float | None = None
    provisional: bool = False

    def as_new(self, id: str, time: datetime) -> NewExecution:
        new = super().as_new(id, time)
        new.seconds, new.provisional = self.seconds, self.provisional
        if self.provisional:
            new.fault = None  # The run that it may be part of could still recover.
        return new


@dataclass(frozen=True, slots=True)
class Turn:
    """`span_id` is the span that heads it. It is `rooted` when none of that span's ancestors is still to come."""

    span_id: str
    rooted: bool
    execution: Traced
    opinion: Opinion | None


def execution_id(trace_id: str, span_id: str) -> str:
    return f"{trace_id}-{span_id}"


def turns_of(trace_id: str, spans: Iterable[Span]) -> list[Turn]:
    """One for each outermost agent span; with none, each outermost chain; with none, each model call."""
    tops = forest(spans)
    repeated = tokens.echoes(tops)
    heads = outermost(tops, Kind.AGENT) or outermost(tops, Kind.CHAIN) or outermost(tops, Kind.MODEL)
    heads = [head for head in heads if head not in repeated and not _is_our_judge(head)]
    _adopt_strays(tops, heads)
    return [
        Turn(
            head.span.id,
            head.rooted,
            _execution(execution_id(trace_id, head.span.id), head, around, repeated),
            _latest_opinion(around),
        )
        for head in heads
        for around in [tops if len(heads) == 1 else [head]]
    ]


def _is_our_judge(head: Node) -> bool:
    """Scoring it would make another call of the judge, and so on for ever."""
    kinds = {node.span.kind for node in walk(head.children)}
    return Kind.JUDGE in kinds and Kind.MODEL not in kinds


def _adopt_strays(tops: list[Node], heads: list[Node]) -> None:
    """Senders filter out spans in between. What hung from those belongs to the one head that was running then."""
    taken = set(heads)
    runs = [head for head in heads if head.span.kind is not Kind.MODEL]
    for top in [top for top in tops if not top.rooted and taken.isdisjoint(walk([top]))]:
        around = [head for head in runs if head.span.encloses(top.span)]
        if len(around) == 1:
            around[0].children.append(top)


def _execution(id: str, head: Node, around: list[Node], repeated: set[Node]) -> Traced:
    """`around` is the whole trace if that has no other head, since many applications retrieve before the chain."""
    span = head.span
    calls = _model_calls(head)
    asking = _asking(span, calls)
    answering = _answering(span, calls)
    tools = _in_order(_tools(head))
    retrievers = _in_order(outermost(around, Kind.RETRIEVER))
    usage = tokens.usage_of(head, repeated)
    timed = span.start in PLAUSIBLE_TIMES
    lost_text = any(source.partial for source in (span, asking, answering, *tools, *retrievers))
    fields: dict[str, Any] = {
        "id": id,
        "agent": span.agent,
        "version": span.version,
        "conversationId": head.conversation_id or _first(node.conversation_id for node in walk([head])),
        "time": datetime.fromtimestamp(span.start / SECOND, UTC) if timed else None,
        "seconds": (span.end - span.start) / SECOND if timed and span.start <= span.end in PLAUSIBLE_TIMES else None,
        "model": _first(source.model for source in (*reversed(calls), span)),
        "usage": usage and ReportedUsage(input_tokens=usage.input, output_tokens=usage.output),
        "input": _text(asking.input) or "",
        "output": _text(answering.output),
        "error": span.error,
        "toolCalls": [_tool_call(tool) for tool in tools],
        "context": list(dict.fromkeys(passage for source in retrievers for passage in source.passages)) or None,
        "incomplete": lost_text or not (span.error or (asking.input and answering.output)),
    }
    try:
        return Traced(**fields)
    except TooLarge:  # Each of its spans was within the limit, and has been acknowledged.
        cut = {name: fields[name] and excerpt(fields[name], OVERSIZE_EXCERPT) for name in ("input", "output", "error")}
        return Traced(**fields | cut | {"toolCalls": (), "context": None, "incomplete": True})


def _model_calls(head: Node) -> list[Span]:
    """The head's own, if it made any: what a tool or a sub-agent asks a model is not the user's question."""
    own = walk(head.children, stop_at=(Kind.MODEL, Kind.TOOL, Kind.RETRIEVER, Kind.AGENT))
    return _in_order([node for node in own if node.span.kind is Kind.MODEL] or outermost(head.children, Kind.MODEL))


def _asking(head: Span, calls: Sequence[Span]) -> Span:
    return next((span for span in (head, *calls) if span.input and not span.input.wrapped), head)


def _answering(head: Span, calls: Sequence[Span]) -> Span:
    """The last model call speaks for a head that recorded no answer, or only some state with that answer inside."""
    if not calls or head.error or not (last := calls[-1].output):
        return head
    if head.output is None:
        return calls[-1]
    inside = head.output.wrapped and json.dumps(last.text, ensure_ascii=False) in head.output.text
    return calls[-1] if inside else head


def _tools(head: Node) -> list[Node]:
    """A tool span directly below one of the same name is the same call, seen by a second instrumentation."""
    return [
        child
        for node in walk([head])
        for child in node.children
        if child.span.kind is Kind.TOOL and (node.span.kind, node.span.tool) != (Kind.TOOL, child.span.tool)
    ]


def _tool_call(span: Span) -> ReportedCall:
    written = _text(span.input) or ""
    arguments = structured(written)
    return ReportedCall(
        name=span.tool or "tool",
        arguments=arguments if isinstance(arguments, dict) else written,
        output=_text(span.output) or span.error or "",
        failed=span.error is not None,
    )


def _latest_opinion(nodes: list[Node]) -> Opinion | None:
    opinions = (node.span.opinion for node in walk(nodes) if node.span.opinion)
    return max(opinions, key=lambda opinion: opinion.time, default=None)


def _in_order(nodes: Iterable[Node]) -> list[Span]:
    return sorted((node.span for node in nodes), key=lambda span: (span.start, span.id))


def _first(values: Iterator[str | None]) -> str | None:
    return next(filter(None, values), None)


def _text(said: Said | None) -> str | None:
    return said.text if said else None
