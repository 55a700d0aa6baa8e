"""Reads a list newest first, one page at a time."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import pydantic_core
import sqlalchemy as sa
from pydantic import TypeAdapter

from driftgate.errors import BadInput
from driftgate.records import Page
from driftgate.store.transaction import Transaction

T = TypeVar("T")


@dataclass(frozen=True)
class Paging:
    limit: int = 100
    cursor: str | None = None


def read_page(
    tx: Transaction, query: sa.Select[Any], keys: Sequence[sa.Column[Any]], paging: Paging, view: Callable[[Any], T]
) -> Page[T]:
    """`keys` are among the selected columns, and together they are unique."""
    if paging.cursor:
        query = query.where(sa.tuple_(*keys) < sa.tuple_(*_decode(paging.cursor, keys)))
    rows = tx.rows(query.order_by(*(key.desc() for key in keys)).limit(paging.limit + 1))
    cursor = None
    if len(rows) > paging.limit:
        last = [rows[paging.limit - 1]._mapping[key] for key in keys]
        cursor = base64.urlsafe_b64encode(pydantic_core.to_json(last)).decode()
    return Page(items=[view(row) for row in rows[: paging.limit]], cursor=cursor)


def _decode(cursor: str, keys: Sequence[sa.Column[Any]]) -> list[sa.BindParameter[Any]]:
    try:
        values = pydantic_core.from_json(base64.urlsafe_b64decode(cursor))
        types = [getattr(key.type, "impl", key.type).python_type for key in keys]
        parsed = [TypeAdapter(kind).validate_python(value) for kind, value in zip(types, values, strict=True)]
        if any(isinstance(value, int) and value.bit_length() > 63 for value in parsed):
            raise ValueError
    except (ValueError, TypeError):
        raise BadInput("The cursor is not one that this list gave out.") from None
    return [sa.literal(value, key.type) for key, value in zip(keys, parsed, strict=True)]
