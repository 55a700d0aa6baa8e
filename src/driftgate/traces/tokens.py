"""Counts each token once, though several spans may report it."""

from collections import defaultdict

from driftgate.runtime.reported import MAX_TOKENS
from driftgate.traces.spans import Kind, Span, Usage
from driftgate.traces.tree import Node, outermost, walk


def echoes(tops: list[Node]) -> set[Node]:
    """Model calls that another instrumentation recorded too, in a span that is not their ancestor."""
    found = set()
    open_calls: defaultdict[Usage, dict[str, Span]] = defaultdict(dict)
    for node in sorted(outermost(tops, Kind.MODEL), key=lambda node: (node.span.start, -node.span.end, node.span.id)):
        span = node.span
        if span.usage is None:
            continue
        by_scope = open_calls[span.usage]
        if any(scope != span.scope and outer.encloses(span) for scope, outer in by_scope.items()):
            found.add(node)
        elif span.scope not in by_scope or by_scope[span.scope].end < span.end:
            by_scope[span.scope] = span
    return found


def usage_of(head: Node, repeated: set[Node]) -> Usage | None:
    """A span's own count includes its children's, so it stands for the larger of the two, never their sum."""
    totals: dict[Node, Usage] = {}
    for node in reversed(list(walk([head]))):
        own = node.span.usage or Usage(0, 0)
        below = [totals[child] for child in node.children if child not in repeated]
        totals[node] = Usage(
            min(MAX_TOKENS, max(own.input, sum(usage.input for usage in below))),
            min(MAX_TOKENS, max(own.output, sum(usage.output for usage in below))),
        )
    return totals[head] if any(totals[head]) else None
