"""The history of which version was current. Each publish and each rollback adds one publication to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from driftgate.gate.models import AgentVersion, PublishCause
from driftgate.store.tables import publications
from driftgate.store.tables.gate import PublicationRow
from driftgate.store.transaction import Transaction


class RollbackStep(NamedTuple):
    """The numbers of the version that a rollback left, and of the one that it returned to."""

    replaced: int
    restored: int


@dataclass(frozen=True, slots=True)
class Replacement:
    """The moment at which a version became current in place of another."""

    time: datetime
    version: int


def add(tx: Transaction, version: AgentVersion, replaced: int | None, cause: PublishCause) -> None:
    """Records that a version has become current. Only `versions.make_current` calls it."""
    row = {"agent": version.agent, "version": version.number, "replaced": replaced, "cause": cause, "time": tx.now}
    tx.add(publications, [row])


def rollbacks_between(tx: Transaction, agent: str, *, after: int, through: int) -> list[RollbackStep]:
    """Lists the rollbacks among the publications with ids above `after` and up to `through`, oldest first."""
    query = sa.select(publications.c.replaced, publications.c.version).where(
        publications.c.agent == agent,
        publications.c.cause == PublishCause.ROLLBACK,
        publications.c.id.between(after + 1, through),
    )
    rows = tx.tuples(query.order_by(publications.c.id))
    return [RollbackStep(replaced, restored) for replaced, restored in rows if replaced is not None]


def replacements_since(tx: Transaction, agent: str, start: datetime) -> list[Replacement]:
    """Lists the changes of the current version at or after `start`, oldest first. A first publish is not one."""
    query = sa.select(publications.c.time, publications.c.version).where(
        publications.c.agent == agent, publications.c.replaced.is_not(None), publications.c.time >= start
    )
    return [Replacement(time, version) for time, version in tx.tuples(query.order_by(publications.c.id))]


def times_around(tx: Transaction, agent: str, time: datetime) -> tuple[datetime | None, datetime | None]:
    """Returns the times of the last publication at or before `time`, and of the first one after it."""
    of_agent = publications.c.agent == agent
    before = tx.value(sa.select(sa.func.max(publications.c.time)).where(of_agent, publications.c.time <= time))
    after = tx.value(sa.select(sa.func.min(publications.c.time)).where(of_agent, publications.c.time > time))
    return before, after


def highest_version(tx: Transaction, agent: str) -> int:
    """Returns the highest number of any version that has been current, or 0 if none has."""
    return tx.value(sa.select(sa.func.max(publications.c.version)).where(publications.c.agent == agent)) or 0


def first_replaced_by(tx: Transaction, version: AgentVersion) -> int | None:
    """Returns the number of the version that this one replaced when it was first published."""
    query = sa.select(publications.c.replaced).where(
        publications.c.agent == version.agent, publications.c.version == version.number
    )
    return tx.value(query.order_by(publications.c.id).limit(1))


def current_at_creation_of(tx: Transaction, version: AgentVersion) -> int | None:
    """Returns the number of the version that was current when this one was made."""
    query = sa.select(publications.c.version).where(
        publications.c.agent == version.agent,
        publications.c.time <= version.created_at,
        publications.c.version < version.number,
    )
    return tx.value(query.order_by(publications.c.id.desc()).limit(1))


def latest_two(tx: Transaction, agent: str) -> Sequence[PublicationRow]:
    """Returns the publication that made the current version current, and the one before it if there is one."""
    query = publications.select().where(publications.c.agent == agent)
    return tx.rows(query.order_by(publications.c.id.desc()).limit(2))
