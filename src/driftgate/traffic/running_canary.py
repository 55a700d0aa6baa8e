"""Reads what routing needs to know of the canary that an Agent is running."""

from dataclasses import dataclass

import sqlalchemy as sa

from driftgate.gate import stages
from driftgate.manifests.agents import Snapshot
from driftgate.split import ServiceIds, Split
from driftgate.store import contents
from driftgate.store.tables import canaries
from driftgate.store.transaction import Transaction
from driftgate.traffic.environments import production_of
from driftgate.traffic.executions import service_ids

_SERVICE_IDS = sa.select(canaries.c.service_user, canaries.c.service_conversation).where(
    canaries.c.stage_id == sa.bindparam("id")
)


@dataclass(frozen=True, slots=True)
class RunningCanary:
    version: int
    snapshot: Snapshot
    split: Split


def read(tx: Transaction, stage_id: str | None) -> RunningCanary | None:
    """Returns the canary with this id, if there is one and it still runs."""
    if stage_id is None:
        return None

    stage = stages.find(tx, stage_id)
    if stage is None or not stage.is_running:
        return None

    assert stage.settings.percent is not None
    salt = f"{stage.agent}/{stage.snapshot_digest}"
    split = Split(salt, stage.settings.percent, services_of(tx, stage.agent, stage_id))
    return RunningCanary(stage.version, contents.get(tx, Snapshot, stage.snapshot_digest), split)


def services_of(tx: Transaction, agent: str, stage_id: str) -> ServiceIds:
    """Returns the ids that a worker last found to be a service's. Until one has looked, it looks for itself."""
    stored = tx.first_tuple(_SERVICE_IDS, id=stage_id)
    if stored is None:
        return find_services(tx, agent)
    return ServiceIds(*stored)


def find_services(tx: Transaction, agent: str) -> ServiceIds:
    """Looks through the last day's production for the ids of a service."""
    return service_ids.of_last_day(tx, agent, production_of(tx, agent))
