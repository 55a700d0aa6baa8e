"""Writes values for a page. Whatever returns Markup escapes all that it is given."""

import difflib
import json
import re
from datetime import datetime, timedelta, tzinfo
from functools import partial
from urllib.parse import quote, urlencode

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup, escape

from driftgate import text as plain_text
from driftgate.alerts.models import Alert
from driftgate.alerts.wording import page_text
from driftgate.costs.amounts import dollars
from driftgate.evals.verdict import percent
from driftgate.guard.models import TrendPoint
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.template import placeholders
from driftgate.shapes.images import digests_in, without_markers
from driftgate.text import as_text, counted, p_is

MOST_SHOWN_CHARS = 100_000
MOST_BRIEF_CHARS = 300
MOST_COMPARED_WORDS = 1500
DAYS_WITHOUT_YEAR = 180

_WORD = re.compile(r"\s+|\S+\s*")


def local(time: datetime, zone: tzinfo, now: datetime) -> str:
    """Writes a time in a zone, as in "31 Dec 14:11". The year is added where it could be in doubt."""
    there = time.astimezone(zone)
    is_this_year = there.year == now.astimezone(zone).year
    if is_this_year or abs(now - time).days < DAYS_WITHOUT_YEAR:
        return f"{there.day} {there:%b %H:%M}"
    return f"{there.day} {there:%b} {there.year} {there:%H:%M}"


@jinja2.pass_context
def clock(context: Context, time: datetime) -> str:
    """Writes a time in the reader's zone."""
    return local(time, context["zone"], context["now"])


@jinja2.pass_context
def when(context: Context, time: datetime) -> Markup:
    """Writes a time in the reader's zone, as an element whose tooltip has it in full."""
    exact = f"{time.astimezone(context['zone']):%A %d %B %Y, %H:%M:%S %Z}"
    tag = Markup('<time datetime="{}" title="{}">{}</time>')
    return tag.format(time.isoformat(timespec="seconds"), exact, clock(context, time))


@jinja2.pass_context
def alert_text(context: Context, alert: Alert, *, brief: bool = False) -> Markup:
    """Writes an alert's text for a page: in the reader's zone, and without advice for the command line."""
    text = page_text(alert.text_parts or [alert.text], partial(clock, context))
    if brief:
        first_line = text.partition("\n")[0]
        text = excerpt(first_line, MOST_BRIEF_CHARS)
    return with_code(text)


def with_code(text: str) -> Markup:
    """Turns each span between backticks into a code element."""
    html = Markup()
    for index, piece in enumerate(re.split(r"`([^`]+)`", text)):
        is_code = index % 2 == 1
        html += Markup("<code>{}</code>").format(piece) if is_code else piece
    return html


def words(name: str) -> str:
    """Writes a camelCase name as words: `rolledBack` as "rolled back"."""
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", name)


def figure(value: float | None, places: int = 1) -> str:
    if value is None:
        return "–"
    return f"{value:,.{places}f}"


def signed(value: float | None) -> str:
    """Writes a change with its sign. One that rounds to zero is +0.0."""
    if value is None:
        return "–"

    rounded = round(value, 1) or 0
    return f"{rounded:+.1f}".replace("-", "−")


def compact(value: float) -> str:
    """Writes a number to three significant digits, as in "12.3k"."""
    for size, unit in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if value >= size * 0.9995:  # From there, it rounds up to the unit.
            return f"{value / size:.3g}{unit}"
    return f"{value:.3g}"


def excerpt(text: str, width: int = 200) -> str:
    """Returns the beginning of a text on one line, with a short placeholder for each image."""
    return plain_text.excerpt(without_markers(text), width)


def image_digests(text: str) -> list[str]:
    return digests_in([text])


def pretty(value: object) -> str:
    """Writes text as it is and anything else as indented JSON, cut to what a browser lays out quickly."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)

    excess = len(text) - MOST_SHOWN_CHARS
    if excess <= 0:
        return text
    return f"{text[:MOST_SHOWN_CHARS]}\n… and {excess:,} more characters, which the API has."


def diff_lines(diff: str) -> list[tuple[str, Markup]]:
    """Returns each line of a unified diff with its sign. Where one line became another, changed words are marked."""
    lines = [(line[:1], line[1:]) for line in pretty(diff).split("\n")[1:]]
    shown = [(sign, escape(text)) for sign, text in lines]

    signs = "".join(sign or " " for sign, _ in lines)
    for block in re.finditer(r"(-+)(\++)", signs):
        removed = range(*block.span(1))
        added = range(*block.span(2))
        if len(removed) != len(added):
            continue

        for old, new in zip(removed, added, strict=True):
            before, after = _mark_changed_words(lines[old][1], lines[new][1])
            shown[old] = ("-", before)
            shown[new] = ("+", after)
    return shown


def _mark_changed_words(old: str, new: str) -> tuple[Markup, Markup]:
    old_words = _WORD.findall(old)
    new_words = _WORD.findall(new)
    if max(len(old_words), len(new_words)) > MOST_COMPARED_WORDS:
        return escape(old), escape(new)

    before = after = Markup()
    matcher = difflib.SequenceMatcher(None, old_words, new_words)
    for change, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        wrapper = Markup("{}" if change == "equal" else "<mark>{}</mark>")
        if old_start < old_end:
            before += wrapper.format("".join(old_words[old_start:old_end]))
        if new_start < new_end:
            after += wrapper.format("".join(new_words[new_start:new_end]))
    return before, after


def url(path: str, /, **query: object) -> str:
    """Returns a path with those of the query's values that are set."""
    given = {name: value for name, value in query.items() if value not in (None, "", False)}
    if not given:
        return path
    return f"{path}?{urlencode(given)}"


def execution_url(agent: str, id: str) -> str:
    return _url_of(f"/agents/{agent}/executions", id)


def conversation_url(id: str, agent: str, **query: object) -> str:
    return _url_of(f"/agents/{agent}/conversations", id, **query)


def _url_of(collection: str, id: str, **query: object) -> str:
    """Puts an id in the path if it is safe there, and otherwise in the query.

    Browsers and proxies resolve dots and slashes as steps in a path, escaped or not, and no route matches a line break.
    """
    if id.strip(".") and re.fullmatch(r"[\w.:@-]+", id):
        return url(f"{collection}/{quote(id, safe='')}", **query)
    return url(f"{collection}/-", id=id, **query)


def point_url(agent: str, point: TrendPoint, **filters: str) -> str:
    """Returns the address of the worst executions behind one point of a chart."""
    since = point.start or point.time
    until = point.time + timedelta.resolution
    return url(f"/agents/{agent}/executions", show="worst", since=since.isoformat(), until=until.isoformat(), **filters)


def blank_variables(snapshot: Snapshot) -> dict[str, str]:
    """Returns an empty value for each variable that a conversation with this version needs."""
    names = placeholders(snapshot.agent.instructions, snapshot.agent.prompt) - {"input"}
    for tool in snapshot.tools.values():
        for function in tool.offered:
            names |= set(tool.variables(function))
    return dict.fromkeys(sorted(names), "")


FILTERS = {
    each.__name__: each
    for each in (
        as_text,
        blank_variables,
        clock,
        compact,
        conversation_url,
        counted,
        diff_lines,
        dollars,
        excerpt,
        image_digests,
        without_markers,
        figure,
        p_is,
        percent,
        pretty,
        signed,
        alert_text,
        when,
        with_code,
        words,
    )
}
