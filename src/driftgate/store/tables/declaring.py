"""Short ways to declare a column."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def column(name: str, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, nullable=False, **options)


def optional(name: str, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, nullable=True, **options)


def key(name: str, *args: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, primary_key=True)


def of_execution() -> sa.ForeignKeyConstraint:
    """Whatever is made from an execution's text goes when the execution does."""
    return sa.ForeignKeyConstraint(["agent", "number"], ["executions.agent", "executions.number"], ondelete="CASCADE")


def part_of(owner: str) -> sa.ForeignKey:
    return sa.ForeignKey(owner, ondelete="CASCADE")
