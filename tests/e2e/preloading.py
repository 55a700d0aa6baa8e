"""Imports once what each server would import as it starts, for the processes that are forked from here."""

import gc
import importlib

MODULES = (
    "driftgate.cli.main",
    "driftgate.cli.render.console",
    "driftgate.web.server",
    "alembic.command",
    "anthropic.resources",
    "anyio._backends._asyncio",
    "genai_prices.data",
    "httpcore2",
    "jsonschema",
    "openai.resources.chat",
    "psycopg",
    "sqlalchemy.dialects.postgresql.psycopg",
    "sqlalchemy.dialects.sqlite",
    "uvloop",
)

gc.disable()
for module in MODULES:
    importlib.import_module(module)

# Otherwise each server's first collection would read all of these objects, and copy their pages.
gc.freeze()
gc.enable()
