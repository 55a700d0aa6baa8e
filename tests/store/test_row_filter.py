"""The filter through which a limited token reads."""

import pytest
import sqlalchemy as sa

from driftgate.access.roles import Member, Role
from driftgate.alerts import inbox
from driftgate.alerts.models import Severity
from driftgate.errors import Forbidden
from driftgate.store import tables
from driftgate.store.row_filter import Visible

OWNER = Member("someone", Role.OWNER)


def test_every_table_but_those_of_no_agent_is_empty_for_an_agent_that_has_nothing(store, name):
    with store.writing() as tx:
        inbox.raise_test(tx, OWNER, name, Severity.INFO)

    with store.showing_only(Visible((f"{name}-new",), ())).reading() as tx:
        filled = {table.name for table in tables.metadata.sorted_tables if tx.execute(table.select().limit(1)).first()}
    assert filled <= {"contents", "members", "settings", "uptimes", "address_holds"}


def test_it_reaches_into_subqueries_with_clauses_and_plain_sql_and_leaves_the_connection_as_it_was(store, name):
    with store.writing() as tx:
        for agent in (name, f"{name}-other"):
            inbox.raise_test(tx, OWNER, agent, Severity.INFO)

    agents = sa.select(tables.alerts.c.agent)
    queries = (agents, agents.subquery().select(), agents.cte("named").select(), sa.text("SELECT agent FROM alerts"))
    with store.showing_only(Visible((name,), ())).reading() as tx:
        assert [set(tx.values(query)) for query in queries] == [{name}] * 4

    for _ in range(5):  # Each connection of the pool.
        with store.reading() as tx:
            assert f"{name}-other" in tx.values(agents)


def test_a_filtered_store_does_not_write(store):
    with pytest.raises(Forbidden), store.showing_only(Visible(("support",), ())).writing():
        pass
