"""Connects to SQLite or PostgreSQL, and brings the schema up to date."""

from pathlib import Path
from typing import Any

import alembic.command
import alembic.config
import sqlalchemy as sa
from alembic.util import CommandError

from driftgate.config import Config
from driftgate.errors import BadInput, Conflict


def database_url(config: Config) -> sa.URL:
    if config.database_url is None:
        config.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = config.home / "driftgate.db"
        path.touch(mode=0o600)
        return sa.URL.create("sqlite", database=str(path))
    text = config.database_url.get_secret_value()
    if not text.startswith(("postgresql://", "postgres://")):
        raise BadInput("DRIFTGATE_DATABASE_URL must begin with postgresql://. Leave it unset for SQLite.")
    return sa.make_url(text).set(drivername="postgresql+psycopg")


def connect(url: sa.URL, *, begin: str | None, connections: int) -> sa.Engine:
    """`begin` opens each transaction on SQLite. With None, the driver opens one at the first write."""
    # Errors leave the parameters out, because those are conversation text.
    options = {"pool_size": connections, "max_overflow": 0, "pool_timeout": 60, "hide_parameters": True}
    if url.get_backend_name() == "postgresql":
        return sa.create_engine(url, pool_pre_ping=True, **options)
    engine = sa.create_engine(url, connect_args={"timeout": 30}, **options)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None if begin else "IMMEDIATE"
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")

    if begin:
        sa.event.listen(engine, "begin", lambda connection: connection.connection.execute(begin))
    return engine


def migration_config(connection: sa.Connection) -> alembic.config.Config:
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def migrate(connection: sa.Connection) -> None:
    try:
        alembic.command.upgrade(migration_config(connection), "head")
    except CommandError as error:
        if "Can't locate revision" not in str(error):
            raise
        raise Conflict("This database was written by a newer driftgate. Upgrade driftgate to open it.") from None
