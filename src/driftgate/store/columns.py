"""Column types that behave the same on SQLite and PostgreSQL."""

from datetime import UTC, datetime
from typing import Any

import pydantic_core
import sqlalchemy as sa

from driftgate.text import storable

Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")  # Only INTEGER counts up by itself on SQLite.


class Text(sa.TypeDecorator[str]):
    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else storable(value)


class Json(sa.TypeDecorator[Any]):
    """Takes plain values, dataclasses and pydantic models, and gives back plain values."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        return None if value is None else pydantic_core.to_json(value).decode()

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        return None if value is None else pydantic_core.from_json(value)


class Time(sa.TypeDecorator[datetime]):
    """Stored in UTC with no zone, so that no setting of the database or the session can shift it."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return None if value is None else value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return None if value is None else value.replace(tzinfo=UTC)
