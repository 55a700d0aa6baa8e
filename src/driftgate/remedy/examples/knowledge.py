"""Keeps an Agent's best answers, and searches them with the database's own full-text search."""

import re
from collections.abc import Sequence

import sqlalchemy as sa

from driftgate.gate import masking, versions
from driftgate.masking.masker import Masker
from driftgate.records import Page
from driftgate.remedy.examples.eligibility import ScoredAnswerRow, is_ineligible
from driftgate.remedy.examples.masked import masked_example
from driftgate.remedy.models import KnowledgeEntry
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import knowledge
from driftgate.store.tables.declaring import Row, selecting
from driftgate.store.transaction import Transaction
from driftgate.text import digest
from driftgate.traffic.executions import filters
from driftgate.traffic.executions.segments import EVERYTHING, Segment

INDEXED_CHARS = 10_000
MOST_SEARCH_WORDS = 50


class _KnowledgeEntryRow(Row):
    id: int
    score: float
    execution_id: str
    input: str
    output: str


_COLUMNS = (knowledge.c.id, knowledge.c.score, filters.ID.label("execution_id"), filters.INPUT, filters.OUTPUT)
_ENTRIES = filters.join(selecting(_KnowledgeEntryRow, *_COLUMNS), knowledge).where(~is_ineligible(knowledge))

_SQLITE_INDEX = sa.table("knowledge_search", sa.column("rowid"), sa.column("words"), sa.column("rank"))


def add(tx: Transaction, agent: str, answer: ScoredAnswerRow, masker: Masker) -> None:
    """Adds an answer to the knowledge base, unless that has the same answer to the same input."""
    entry = {
        "agent": agent,
        "number": answer.number,
        "score": answer.score,
        "digest": digest([answer.input, answer.output]),
        "words": "\n".join(masker.mask(text)[:INDEXED_CHARS] for text in (answer.input, answer.output)),
    }
    tx.execute(tx.upsert(knowledge).on_conflict_do_nothing(), entry)


def list_entries(
    tx: Transaction, agent: str, paging: Paging, search: str | None = None, segment: Segment = EVERYTHING
) -> Page[KnowledgeEntry]:
    """Lists the newest entries, or with `search` the best matches that have all of its words. They are masked."""
    versions.require_agent(tx, agent)
    query = _ENTRIES.where(knowledge.c.agent == agent, *segment.conditions_on(knowledge))
    masker = masking.masker_of(tx, agent)
    if search:
        found = _search(tx, query.limit(paging.limit), search_words(masker.mask(search)), needs_all=True)
        return Page(items=[masked_example(entry, masker) for entry in found])
    return read_page(
        tx, query, [knowledge.c.id], paging, lambda row: masked_example(KnowledgeEntry.model_validate(row), masker)
    )


def similar_to(tx: Transaction, agent: str, text: str, limit: int) -> list[KnowledgeEntry]:
    """Returns the entries that best match any of a text's words, as their executions have them."""
    return _search(tx, _ENTRIES.where(knowledge.c.agent == agent).limit(limit), search_words(text), needs_all=False)


def search_words(text: str) -> list[str]:
    """Returns a text's distinct words. They hold only letters and digits, so none can be read as an operator."""
    words = re.findall(r"[^\W_]{1,100}", text.lower())
    return list(dict.fromkeys(words))[:MOST_SEARCH_WORDS]


def _search(
    tx: Transaction, entries: sa.Select[_KnowledgeEntryRow], words: Sequence[str], *, needs_all: bool
) -> list[KnowledgeEntry]:
    if not words:
        return []

    if tx.connection.dialect.name == "sqlite":
        matches = _match_in_sqlite(entries, words, needs_all=needs_all)
    else:
        matches = _match_in_postgresql(entries, words, needs_all=needs_all)

    return [KnowledgeEntry.model_validate(row) for row in tx.rows(matches)]


def _match_in_sqlite(
    entries: sa.Select[_KnowledgeEntryRow], words: Sequence[str], *, needs_all: bool
) -> sa.Select[_KnowledgeEntryRow]:
    """Narrows a query to the matches in SQLite's FTS5 index, the best first."""
    operator = " AND " if needs_all else " OR "
    terms = operator.join(f'"{word}"' for word in words)

    indexed = entries.join(_SQLITE_INDEX, _SQLITE_INDEX.c.rowid == knowledge.c.id)
    return indexed.where(_SQLITE_INDEX.c.words.match(terms)).order_by(_SQLITE_INDEX.c.rank)


def _match_in_postgresql(
    entries: sa.Select[_KnowledgeEntryRow], words: Sequence[str], *, needs_all: bool
) -> sa.Select[_KnowledgeEntryRow]:
    """Narrows a query to the matches of PostgreSQL's text search, the best first."""
    operator = " & " if needs_all else " | "
    english = sa.literal_column("'english'", sa.Text)
    document = sa.func.to_tsvector(english, knowledge.c.words)
    terms = sa.func.to_tsquery(english, operator.join(words))

    return entries.where(document.op("@@")(terms)).order_by(sa.func.ts_rank(document, terms).desc())
