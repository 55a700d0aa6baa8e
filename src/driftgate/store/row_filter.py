"""Hides the rows of other Agents from a connection, for a token that is limited to some.

Each query gains a WITH clause that redefines every table that it names as the visible part of that table. So no query
can forget the filter, and a table for which no rule is found reads as empty.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from driftgate.store import tables

WHOLE_INSTALL = {"whole_install": True}
"""The execution options of a query that must count every Agent, and whose result names none."""

# A row of `contents` is only ever found by its digest, which other tables hold.
_OF_NO_AGENT = (tables.contents, tables.members, tables.settings, tables.uptimes, tables.address_holds)
_WORD = re.compile(r"\w+")
_OWN_WITH = re.compile(r"\s*WITH( RECURSIVE)?\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Visible:
    """What a limited token may read."""

    agents: tuple[str, ...]
    tools: tuple[str, ...]
    """The Tools that those Agents have."""


def restrict(connection: sa.Connection, visible: Visible) -> None:
    """Filters every query on this connection, until it goes back to its pool."""
    schema = connection.dialect.default_schema_name

    def filtered(_connection: Any, _cursor: Any, sql: str, parameters: Any, context: Any, _many: bool) -> Any:
        named = sorted(tables.metadata.tables.keys() & _WORD.findall(sql))
        if not named or context.execution_options.get("whole_install"):
            return sql, parameters

        parts = ", ".join(_visible_part(name, visible, connection.dialect, schema) for name in named)
        own_with = _OWN_WITH.match(sql)
        if own_with:
            return f"{own_with[0]} {parts}, {sql[own_with.end() :]}", parameters
        return f"WITH {parts} {sql}", parameters

    sa.event.listen(connection, "before_cursor_execute", filtered, retval=True)


@lru_cache(maxsize=4096)
def _visible_part(name: str, visible: Visible, dialect: sa.Dialect, schema: str) -> str:
    """Writes the definition that takes a table's place. The real tables are reached by the name of their schema."""
    table = tables.metadata.tables[name]
    query: sa.Select[Any] = sa.select(sa.text("*")).select_from(table).where(_is_visible(table, visible))
    sql = query.compile(
        dialect=dialect,
        schema_translate_map={None: schema},
        render_schema_translate=True,
        compile_kwargs={"literal_binds": True},
    )
    return f"{name} AS NOT MATERIALIZED ({sql})"


def _is_visible(table: sa.Table, visible: Visible) -> sa.ColumnElement[bool]:
    """Returns the condition for a table's rows. Most name their Agent, or are part of a row that does."""
    if table in _OF_NO_AGENT:
        return sa.true()

    columns = table.c
    match table.name:
        case "agents" | "trace_outcomes":
            return columns.name.in_(visible.agents)
        case "documents":
            is_agent = (columns.kind == "Agent") & columns.name.in_(visible.agents)
            is_tool = (columns.kind == "Tool") & columns.name.in_(visible.tools)
            return is_agent | is_tool | columns.target.in_(visible.agents)
        case "audit":
            subjects = [f"Agent/{name}" for name in visible.agents]  # Earlier releases noted no `agent`.
            return columns.agent.in_(visible.agents) | columns.subject.in_(subjects)
        case "proposals":
            return columns.limited_to == ",".join(visible.agents)
        case "images":
            return is_image_visible(visible.agents)
        case _ if "agent" in columns:
            return columns.agent.in_(visible.agents)
        case _:
            owners = sorted(table.foreign_keys, key=lambda key: key.target_fullname)
            return sa.or_(sa.false(), *(_has_visible_owner(key, visible) for key in owners))


def _has_visible_owner(key: sa.ForeignKey, visible: Visible) -> sa.ColumnElement[bool]:
    owner = key.column.table
    if owner in _OF_NO_AGENT or owner is key.parent.table:
        return sa.false()
    return sa.exists().where(key.column == key.parent, _is_visible(owner, visible)).correlate_except(owner)


def is_image_visible(agents: Collection[str]) -> sa.ColumnElement[bool]:
    """An image is stored once, and is visible if a visible execution or Eval has it."""
    uses, holds, documents = tables.execution_images, tables.image_holds, tables.documents
    digest = tables.images.c.digest
    evals = sa.select(documents.c.kind + "/" + documents.c.name).where(documents.c.target.in_(agents))

    in_execution = sa.exists().where(uses.c.digest == digest, uses.c.agent.in_(agents)).correlate_except(uses)
    in_eval = sa.exists().where(holds.c.digest == digest, holds.c.holder.in_(evals)).correlate_except(holds)
    return in_execution | in_eval
