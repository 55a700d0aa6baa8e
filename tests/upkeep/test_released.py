"""Each file in released/ is `sqlite3 driftgate.db .dump` of the demo's database, named after its last migration."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from driftgate.config import Config
from driftgate.store import tables
from driftgate.store.engines import connect, database_url, migrate, sqlite_url
from driftgate.upkeep.backups import _copy
from tests.documents import obedient
from tests.e2e.harness import Server, User
from tests.e2e.site import walk

RELEASED = sorted(Path(__file__).with_name("released").glob("*.sql"))
# A running server moves these on by itself.
LIVE = {"guards", "tokens", "settings"}


def install(dump, home, url):
    home.mkdir()
    with closing(sqlite3.connect(home / "driftgate.db")) as database:
        database.executescript(dump.read_text())
    if url:
        engines = sa.create_engine(sqlite_url(home / "driftgate.db")), engine_of(home, url)
        with engines[0].connect() as source, engines[1].begin() as target:
            migrate(target, dump.stem)
            _copy(source, target)
        for engine in engines:
            engine.dispose()


def engine_of(home, url):
    return connect(database_url(Config(home=home, database_url=url)), begin="BEGIN", connections=1)


def contents(home, url):
    engine, found = engine_of(home, url), sa.MetaData()
    with engine.connect() as connection:
        found.reflect(connection, only=lambda name, _: name in tables.metadata.tables.keys() - LIVE)
        rows = {
            name: {tuple(row[key.name] for key in table.primary_key): row for row in read}
            for name, table in found.tables.items()
            for read in [connection.execute(table.select()).mappings().all()]
        }
    engine.dispose()
    return rows


@pytest.mark.parametrize("dump", RELEASED, ids=lambda dump: dump.stem)
def test_what_a_release_stored_opens_whole_and_goes_on_working(dump, new_database, stand_in, tmp_path):
    home, url = tmp_path / "home", new_database()
    install(dump, home, url)
    before = contents(home, url)
    with Server(home, stand_in.environment() | {"DRIFTGATE_DATABASE_URL": url}) as server:
        after = contents(home, url)
        for table, rows in before.items():
            assert all(row.items() <= after[table][key].items() for key, row in rows.items()), table
        assert len(before["executions"]) >= 840

        owner = User(server, tmp_path)
        quality = owner.get("agents/support/quality")
        assert quality["scoreCount"] == sum(row["agent"] == "support" for row in before["scores"].values())
        assert quality["baseline"]["mean"] > 80
        assert owner.items("agents/support/knowledge", q="parcel")
        assert {response.status_code for _, response in walk(owner)} == {200}

        assert owner.statuses("support") == {1: "current", 2: "superseded", 3: "held"}
        assert owner.cli("publish", "support", "--version", 3, "--reason", "It won.").code == 0
        stand_in.on(owner.get("documents/Agent", name="support")["items"][0]["spec"]["model"]["name"], obedient)
        assert owner.chat("support", "Hello").version == 3
