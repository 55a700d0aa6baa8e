"""The few values that belong to the whole install."""

from typing import Any

import sqlalchemy as sa

from driftgate.store.tables import settings
from driftgate.store.transaction import Transaction

_VALUE = sa.select(settings.c.value).where(settings.c.name == sa.bindparam("name"))


def get(tx: Transaction, name: str) -> Any:
    return tx.value(_VALUE, name=name)


def put(tx: Transaction, name: str, value: object) -> None:
    insert = tx.upsert(settings).values(name=name, value=value)
    tx.execute(insert.on_conflict_do_update(index_elements=["name"], set_={"value": value}))
