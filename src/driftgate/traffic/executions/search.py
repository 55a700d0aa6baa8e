"""Lists an Agent's executions, filtered by their text, their tags, their scores, their feedback and their labels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar, Literal, Self

import sqlalchemy as sa
from pydantic import Field, model_validator
from pydantic.alias_generators import to_camel

from driftgate.detection.models import LABEL_KEY
from driftgate.gate import versions
from driftgate.manifests.fields import Invalid
from driftgate.records import Page, Record, UtcTime
from driftgate.store.paging import SIEVED, Paging, read_page
from driftgate.store.tables import feedback, labels, scores
from driftgate.store.tables.declaring import Col, selecting
from driftgate.store.tables.executions import ExecutionRow, execution_tags, executions
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import ExecutionView, filters, span_of, tag_index, text_search, view
from driftgate.traffic.executions.filters import Condition
from driftgate.traffic.executions.models import ShownFields
from driftgate.traffic.executions.segments import EVERYTHING, Segment
from driftgate.traffic.feedback import Rating

MemberLabels = dict[str, Literal["good", "bad"]]

SCORED = "scored"  # The status of a finished score. The guard, which names the statuses, is a layer above this.

# A search first lists the executions whose id it is. These begin the cursors of that part, and of the text's start.
_AMONG_IDS = "id."
_START_OF_TEXT = "text."


class Show(StrEnum):
    ALL = "all"
    SCORED = "scored"
    WORST = "worst"  # The scored ones, the lowest first.
    FAILED = "failed"
    THUMBS_DOWN = "thumbsDown"


class Search(Record):
    """The filters on executions, for the API, the command line, the page and its export. All that are given hold."""

    q: str = Field("", description='An id of an execution or a conversation, or words and "quoted phrases".')
    show: Show = Field(Show.ALL, description="`worst` lists the scored ones, the lowest first.")
    min_score: float | None = Field(None, ge=0, le=100, description="Scored at least this.")
    max_score: float | None = Field(None, ge=0, le=100, description="Scored at most this.")
    member_label: Literal["good", "bad", "none"] | None = Field(None, description="How any member labelled it.")
    feedback: Literal["up", "down", "none"] | None = Field(None, description="The end user's rating.")
    error: bool | None = Field(None, description="Whether it ended in an error.")
    version: int | None = Field(None, ge=1, lt=2**31, description="The number of the Agent's version.")
    version_label: str | None = Field(None, description="The label that an application reported as its version.")
    since: UtcTime | None = Field(None, description="At this time or later.")
    until: UtcTime | None = Field(None, description="Before this time.")

    @model_validator(mode="after")
    def _ranges_are_in_order(self) -> Self:
        if self.since and self.until and self.until < self.since:
            raise Invalid("is before the start of the period. Swap the two dates.", "until")
        if self.min_score is not None and self.max_score is not None and self.max_score < self.min_score:
            raise Invalid("is below the lowest score. Swap the two.", "maxScore")
        return self


class ExecutionListItem(ExecutionView):
    """An execution with what the judge, its end user and members thought of it."""

    LAST_COLUMNS: ClassVar[tuple[str, ...]] = (
        *map(to_camel, ShownFields.model_fields),
        "user",
        "environment",
        "tagsDropped",
        "tags",
    )
    """An export moves these to its end, so that the columns of earlier releases keep their places."""

    score: float | None
    reason: str | None
    rating: Rating | None
    comment: str | None
    """What the end user said with the rating."""
    version_label: str | None
    """The same as `label`, under a name that cannot be taken for a member's."""
    member_labels: MemberLabels
    """By the member's name."""
    trace_id: str | None


class _JudgedRow(ExecutionRow):
    score: Col[float | None]
    reason: Col[str | None]
    rating: Col[str | None]
    comment: Col[str | None]


@dataclass(slots=True)
class _Conditions:
    """The filters of a search, grouped by how the database can find what they match."""

    on_score: list[Condition] = field(default_factory=list)
    """Conditions on `scores`. With any of these, the search starts from that table."""
    rated: list[sa.Select[int]] = field(default_factory=list)
    """Queries for the numbers of the few executions that have a rating, a label or a rare tag."""
    indexed: list[Condition] = field(default_factory=list)
    """Conditions on `executions` that an index serves."""
    unindexed: list[Condition] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Listing:
    """A search as SQL."""

    query: sa.Select[Any]
    """It holds the conditions that an index serves."""
    keys: Sequence[sa.ColumnElement[Any]]
    """The order of the list. The last is the execution's number."""
    unindexed: Sequence[Condition]
    """Conditions on `executions`, which a page tries on a limited number of rows."""


def find(
    tx: Transaction, agent: str, search: Search, paging: Paging, segment: Segment = EVERYTHING
) -> Page[ExecutionListItem]:
    """Lists the executions that match: first those whose id `q` is, however old, and then those that hold its text.

    Text has no index, which would slow intake. So a page may be short or empty, and still have a cursor.
    """
    versions.require_agent(tx, agent)
    listing = _listing(tx, agent, search, segment)
    text = [text_search.contains(term) for term in text_search.terms_of(search.q)]

    named = _named(agent, search.q.strip())
    if text and tx.execute(named.limit(1)).first():
        page = _named_then_text(tx, agent, listing, named, text, paging)
    else:
        page = _read(tx, agent, listing, paging, unindexed=text)
    return Page(items=with_numbers(tx, agent, page.items), cursor=page.cursor)


def with_ids(tx: Transaction, agent: str, ids: Sequence[str]) -> list[ExecutionListItem]:
    """Reads those of these executions that still exist, in the order given."""
    by_id = {item.id: item for item in _items_by_number(tx, agent, filters.with_ids(agent, ids)).values()}
    return [by_id[id] for id in ids if id in by_id]


def with_numbers(tx: Transaction, agent: str, numbers: Sequence[int]) -> list[ExecutionListItem]:
    """Reads those of these executions that still exist, in the order given."""
    by_number = _items_by_number(tx, agent, filters.with_numbers(agent, numbers))
    return [by_number[number] for number in numbers if number in by_number]


def _items_by_number(tx: Transaction, agent: str, which: Condition) -> dict[int, ExecutionListItem]:
    query = selecting(_JudgedRow, executions, scores.c.score, scores.c.reason, feedback.c.rating, feedback.c.comment)
    rows = tx.rows(query.select_from(executions).outerjoin(scores).outerjoin(feedback).where(which))
    member_labels = _member_labels(tx, agent, [row.number for row in rows])

    found = {}
    for row in rows:
        span = span_of(row.id)
        found[row.number] = ExecutionListItem(
            **dict(view(row)),
            score=row.score,
            reason=row.reason,
            rating=Rating(row.rating) if row.rating else None,
            comment=row.comment,
            version_label=row.label,
            member_labels=member_labels[row.number],
            trace_id=span.trace_id if span else None,
        )
    return found


def _member_labels(tx: Transaction, agent: str, numbers: Sequence[int]) -> defaultdict[int, MemberLabels]:
    query = labels.select().where(labels.c.agent == agent, labels.c.number.in_(numbers))
    by_number: defaultdict[int, MemberLabels] = defaultdict(dict)
    for row in tx.rows(query.order_by(labels.c.time)):
        by_number[row.number][row.member] = "good" if row.good else "bad"
    return by_number


def _named_then_text(
    tx: Transaction,
    agent: str,
    listing: _Listing,
    named: sa.CompoundSelect[int],
    text: Sequence[Condition],
    paging: Paging,
) -> Page[int]:
    """Reads a page of the executions that `q` names by an id, followed by the others that contain its text."""
    is_named = listing.keys[-1].in_(named)
    cursor = paging.cursor or _AMONG_IDS
    numbers: list[int] = []

    if cursor.startswith(_AMONG_IDS):
        page = _read(tx, agent, listing, Paging(paging.limit, cursor.removeprefix(_AMONG_IDS)), indexed=[is_named])
        if page.cursor:
            return Page(items=page.items, cursor=_AMONG_IDS + page.cursor)
        if len(page.items) == paging.limit:
            return Page(items=page.items, cursor=_START_OF_TEXT)
        numbers, cursor = page.items, _START_OF_TEXT

    rest = Paging(paging.limit - len(numbers), cursor.removeprefix(_START_OF_TEXT))
    page = _read(tx, agent, listing, rest, indexed=[~is_named], unindexed=text)
    return Page(items=numbers + page.items, cursor=page.cursor)


def _read(
    tx: Transaction,
    agent: str,
    listing: _Listing,
    paging: Paging,
    *,
    indexed: Sequence[Condition] = (),
    unindexed: Sequence[Condition] = (),
) -> Page[int]:
    """Reads a page of executions' numbers, with some further conditions."""
    conditions = [*listing.unindexed, *unindexed]
    sieve = sa.and_(*conditions) if conditions else None

    number = listing.keys[-1]
    if sieve is not None and number is not executions.c.number:
        # Given EXISTS, PostgreSQL would read all of the Agent's executions.
        sieve = sa.select(sieve).where(executions.c.agent == agent, executions.c.number == number).scalar_subquery()
    return read_page(tx, listing.query.where(*indexed), listing.keys, paging, lambda row: row.number, sieve)


def _conditions(agent: str, search: Search) -> _Conditions:
    """Turns each filter into SQL, apart from the text and the period. A new filter needs a field and a step here."""
    found = _Conditions()

    if search.min_score is not None:
        found.on_score.append(scores.c.score >= search.min_score)
    if search.max_score is not None:
        found.on_score.append(scores.c.score <= search.max_score)
    if found.on_score or search.show in (Show.SCORED, Show.WORST):
        found.on_score.append(scores.c.status == SCORED)

    with_feedback = sa.select(feedback.c.number).where(feedback.c.agent == agent)
    if search.show is Show.THUMBS_DOWN:
        found.rated.append(with_feedback.where(feedback.c.rating == Rating.DOWN))
    if search.feedback == "none":
        found.unindexed.append(_has_no_row_in(feedback))
    elif search.feedback:
        found.rated.append(with_feedback.where(feedback.c.rating == search.feedback))

    if search.member_label == "none":
        found.unindexed.append(_has_no_row_in(labels))
    elif search.member_label:
        is_good = search.member_label == "good"
        found.rated.append(sa.select(labels.c.number).where(labels.c.agent == agent, labels.c.good == is_good))

    if search.error or search.show is Show.FAILED:
        found.indexed.append(executions.c.error.is_not(None))
    if search.error is False:
        found.unindexed.append(executions.c.error.is_(None))

    if search.version:
        found.unindexed.append(executions.c.version == search.version)
    if search.version_label:
        found.indexed.append(executions.c.label == search.version_label)
    return found


def _listing(tx: Transaction, agent: str, search: Search, segment: Segment) -> _Listing:
    """Starts from the scores if the search is about them, else from its rarest tag, or else from the executions."""
    conditions = _conditions(agent, search)
    _add_names(conditions, segment)

    tags = _without_label(tx, agent, conditions, segment.tags)
    if tags:
        rarest = tag_index.rarest(tx, agent, tags, SIEVED)
        entries = tag_index.entries_of(agent, rarest.name, rarest.value)
        is_rare = rarest.executions < SIEVED
        others = dict(tags)

        if not (conditions.on_score or conditions.rated) and (is_rare or not conditions.indexed):
            del others[rarest.name]
            conditions.unindexed += Segment(tags=others).conditions()
            return _from_tag(entries, search, conditions)

        if is_rare:
            del others[rarest.name]
            conditions.rated.append(sa.select(execution_tags.c.number).where(entries))
        conditions.unindexed += Segment(tags=others).conditions()

    if conditions.on_score:
        return _from_scores(agent, search, conditions)
    return _from_executions(agent, search, conditions)


def _add_names(conditions: _Conditions, segment: Segment) -> None:
    """Adds the end user and the environment. An environment is broad, so its index serves only when it is alone."""
    if segment.user:
        conditions.indexed.append(executions.c.user == segment.user)

    if segment.environment and (conditions.indexed or segment.tags):
        conditions.unindexed.append(executions.c.environment == segment.environment)
    elif segment.environment:
        conditions.indexed.append(executions.c.environment == segment.environment)


def _without_label(tx: Transaction, agent: str, conditions: _Conditions, tags: dict[str, str]) -> dict[str, str]:
    """Returns the tags that only the index of tags can serve. `tag.version` may name a version label as well."""
    value = tags.get(LABEL_KEY)
    has_label = executions.c.label == value
    if value is None or not tx.value(sa.select(sa.exists().where(executions.c.agent == agent, has_label))):
        return tags

    if tag_index.rarest(tx, agent, {LABEL_KEY: value}, 1).executions:
        conditions.unindexed.append(filters.in_slice(LABEL_KEY, value))
    else:
        conditions.indexed.append(has_label)
    return {name: value for name, value in tags.items() if name != LABEL_KEY}


def _from_tag(entries: Condition, search: Search, conditions: _Conditions) -> _Listing:
    keys: list[sa.ColumnElement[Any]] = [execution_tags.c.time, execution_tags.c.number]
    query = sa.select(*keys).where(entries, *_period(execution_tags.c.time, search))
    return _Listing(query, keys, [*conditions.indexed, *conditions.unindexed])


def _from_scores(agent: str, search: Search, conditions: _Conditions) -> _Listing:
    keys: list[sa.ColumnElement[Any]] = [scores.c.time, scores.c.number]
    if search.show is Show.WORST:
        keys[0] = (-scores.c.score).label("badness")

    query = sa.select(*keys).where(scores.c.agent == agent, *conditions.on_score)
    query = query.where(*_period(scores.c.time, search))
    query = query.where(*(scores.c.number.in_(numbers) for numbers in conditions.rated))
    return _Listing(query, keys, [*conditions.indexed, *conditions.unindexed])


def _from_executions(agent: str, search: Search, conditions: _Conditions) -> _Listing:
    keys: list[sa.ColumnElement[Any]] = [executions.c.time, executions.c.number]
    query = sa.select(*keys).where(executions.c.agent == agent, *conditions.indexed)
    query = query.where(*_period(executions.c.time, search))

    if conditions.rated:
        # In the order of arrival, the few that were rated lead to their executions, and no other is read.
        query = query.where(*(executions.c.number.in_(numbers) for numbers in conditions.rated))
        keys = [executions.c.number]
    return _Listing(query, keys, conditions.unindexed)


def _period(time: sa.Column[datetime], search: Search) -> Iterator[Condition]:
    if search.since:
        yield time >= search.since
    if search.until:
        yield time < search.until


def _has_no_row_in(table: sa.Table) -> Condition:
    return ~sa.exists().where(table.c.agent == executions.c.agent, table.c.number == executions.c.number)


def _named(agent: str, id: str) -> sa.CompoundSelect[int]:
    """Selects the numbers of the execution with this id, and of the turns of the conversation with it."""
    mine = sa.select(executions.c.number).where(executions.c.agent == agent).correlate(None)
    return sa.union_all(mine.where(executions.c.id == id), mine.where(executions.c.conversation_id == id))
