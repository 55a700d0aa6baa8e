"""Arranges the spans of a trace that have arrived so far into trees, whatever their order or repetition."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from driftgate.tags import Tagging, merged
from driftgate.traces.models import Span, SpanKind


@dataclass(slots=True, eq=False)
class SpanNode:
    """A span with the spans below it."""

    span: Span
    children: list["SpanNode"] = field(default_factory=list)
    rooted: bool = False
    """Whether none of its ancestors is still to come."""
    conversation_id: str | None = None
    """Its own, or else that of its nearest ancestor which has one."""
    tagging: Tagging | None = None
    """Its own, filled in from its ancestors'."""


def build_trees(spans: Iterable[Span]) -> list[SpanNode]:
    """Returns the spans that have no parent here, with the others below them. Siblings are ordered by their start."""
    in_order = sorted(_deduplicate(spans), key=lambda span: (span.start, span.id))
    nodes = {span.id: SpanNode(span) for span in in_order}
    parents = {span.id: span.parent_id for span in in_order if span.parent_id in nodes}
    _cut_cycles(parents)

    tops: list[SpanNode] = []
    for id, node in nodes.items():
        if id in parents:
            nodes[parents[id]].children.append(node)
        else:
            tops.append(node)

    for top in tops:
        was_in_cycle = top.span.parent_id in nodes
        top.rooted = top.span.parent_id is None or top.span.parent_is_remote or was_in_cycle
        top.conversation_id = top.span.conversation_id
        top.tagging = top.span.tagging

    for node in walk(tops):
        for child in node.children:
            child.rooted = node.rooted or child.span.parent_is_remote
            child.conversation_id = child.span.conversation_id or node.conversation_id
            child.tagging = _inherited(child.span.tagging, node.tagging)
    return tops


def walk(nodes: list[SpanNode], stop_at: tuple[SpanKind, ...] = ()) -> Iterator[SpanNode]:
    """Yields the nodes depth first, parents before children, and nothing below a span of a kind in `stop_at`.

    It uses no recursion, because a trace may be very deep.
    """
    stack = nodes[::-1]
    while stack:
        node = stack.pop()
        yield node
        if node.span.kind not in stop_at:
            stack += node.children[::-1]


def outermost(nodes: list[SpanNode], kind: SpanKind) -> list[SpanNode]:
    """Finds the spans of a kind that have no ancestor of that kind."""
    return [node for node in walk(nodes, stop_at=(kind,)) if node.span.kind is kind]


def _inherited(own: Tagging | None, above: Tagging | None) -> Tagging | None:
    if own and above and own != above:
        return merged([own, above])
    return own or above


def _deduplicate(spans: Iterable[Span]) -> Iterator[Span]:
    """Yields the most complete copy of each span. Some senders deliver one while it runs, and again at its end."""
    copies: defaultdict[str, list[Span]] = defaultdict(list)
    for span in spans:
        copies[span.id].append(span)

    for same in copies.values():
        if len(same) == 1:
            yield same[0]
        else:
            yield max(same, key=_completeness)


def _completeness(span: Span) -> tuple[bool, int, int, str]:
    """Ranks the copies of a span. Its text breaks ties, so that their order of arrival makes no difference."""
    return not span.partial, span.end, len(repr(span)), repr(span)


def _cut_cycles(parents: dict[str, str]) -> None:
    """Removes one link from each cycle in a mapping from span ids to their parents' ids."""
    reached_from: dict[str, str] = {}
    for start in list(parents):
        id: str | None = start
        while id is not None and id not in reached_from:
            reached_from[id] = start
            id = parents.get(id)

        if id is not None and reached_from[id] == start:
            del parents[id]
