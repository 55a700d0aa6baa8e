from datetime import UTC, datetime, timedelta

import pytest

from driftgate.access.roles import Member, Role
from driftgate.config import Config
from driftgate.gate import case_images
from driftgate.maintenance import retention, unused_images
from driftgate.maintenance.backups import back_up
from driftgate.store import images
from driftgate.store.database import Store
from driftgate.traffic import intake
from tests.pictures import png, showing

OWNER = Member(name="ann", role=Role.OWNER)
NOW = datetime(2027, 1, 2, tzinfo=UTC)
OLD, SHARED = png("only in the old one"), png("in both")


@pytest.fixture
def config(new_database, tmp_path):
    return Config(home=tmp_path / "home", database_url=new_database())


@pytest.fixture
def store(config):
    store = Store(config)
    store.clock = lambda: NOW
    yield store
    store.close()


def send(store, days_ago, *shown):
    execution = {"agent": "a", "input": [showing("Look.", *(image.data_url for image in shown))], "output": "Yes."}
    batch = intake.Batch.model_validate({"executions": [execution | {"time": NOW - timedelta(days=days_ago)}]})
    with store.writing() as tx:
        intake.receive(tx, OWNER, batch.executions)


def stored(store, *candidates):
    with store.reading() as tx:
        return {image.data for image in images.load(tx, [image.digest for image in candidates])}


def test_images_are_backed_up_and_go_when_the_last_of_their_uses_ends(store, config, tmp_path):
    uploaded = png("uploaded and never applied")
    send(store, 40, OLD, SHARED)
    send(store, 1, SHARED)
    with store.writing() as tx:
        retention.set_days(tx, OWNER, 30)
        case_images.upload(tx, OWNER, [uploaded])

    back_up(config, tmp_path / "backup.db")
    assert (tmp_path / "backup.db").read_bytes().count(SHARED.data) == 1

    sweep = retention.RetentionSweep(store)
    while sweep.step() or unused_images.sweep(store):
        pass
    assert stored(store, OLD, SHARED, uploaded) == {SHARED.data, uploaded.data}
    assert not any(OLD.data in path.read_bytes() for path in config.home.glob("*.db*"))

    store.clock = lambda: NOW + timedelta(days=2)
    while unused_images.sweep(store):
        pass
    assert stored(store, SHARED, uploaded) == {SHARED.data}
