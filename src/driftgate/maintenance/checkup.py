"""Tries each thing that the server depends on: the database, the workers, Redis, SMTP, models and MCP servers."""

import asyncio
import shutil
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from driftgate.alerts import mail
from driftgate.alerts.outbox import DeliveryFailed
from driftgate.config import Config
from driftgate.costs import ledger
from driftgate.costs.ledger import Purpose
from driftgate.errors import DriftgateError
from driftgate.evals import validation
from driftgate.gate import documents, versions
from driftgate.guard.store import load_guard
from driftgate.llm.messages import UserMessage
from driftgate.llm.models import ModelClient, ModelRequest, RecordingClient
from driftgate.maintenance.connection_checkup import check_other_connections
from driftgate.maintenance.mcp_checkup import check_mcp_servers
from driftgate.maintenance.models import CheckupFinding, Health
from driftgate.maintenance.sign_on_checkup import check_sign_on
from driftgate.manifests.models import ModelSpec
from driftgate.store import settings
from driftgate.store.database import Store
from driftgate.store.presence import presence_at
from driftgate.store.transaction import Transaction

MODEL_SECONDS = 30
LEAST_FREE_BYTES = 200 * 10**6


@dataclass(frozen=True, slots=True)
class _ModelUse:
    """One use of a model, to which the cost of trying it is booked."""

    agent: str
    purpose: Purpose


async def check(config: Config, store: Store, models: ModelClient) -> list[CheckupFinding]:
    """Returns a finding for each dependency. Models are tried only if the database, which names them, is healthy."""
    database, *workers = await asyncio.to_thread(_check_database_and_workers, config, store)
    redis = await asyncio.to_thread(_check_redis, store)

    uses: dict[ModelSpec, _ModelUse] = {}
    mcp_servers: list[CheckupFinding] = []
    if database.health is Health.OK:
        mcp_servers = await check_mcp_servers(config, store)
        uses = await store.read(_models_in_use)

    model_checks = [_check_model(store, models, model, use) for model, use in uses.items()]
    smtp_and_models = await asyncio.gather(_check_smtp(config), *model_checks)
    connections = await check_other_connections(uses)
    sign_on = await check_sign_on(config)
    return [database, *workers, redis, *sign_on, *smtp_and_models, *connections, *mcp_servers]


def _check_database_and_workers(config: Config, store: Store) -> list[CheckupFinding]:
    """Writes to the database, and counts the workers on it. If that fails, the workers get no finding."""
    try:
        with store.writing() as tx:
            settings.put(tx, "checkedAt", tx.now)
            version_parts = tx.connection.dialect.server_version_info or ()
        with closing(presence_at(store.url)) as presence:
            workers = presence.count()
    except DriftgateError as error:
        return [CheckupFinding.failed("database", str(error))]

    version = ".".join(str(part) for part in version_parts[:2])
    return [_database_finding(config, store, version), _workers_finding(workers)]


def _database_finding(config: Config, store: Store, version: str) -> CheckupFinding:
    if store.is_shared:
        return CheckupFinding.ok("database", f"PostgreSQL {version} at {store.url.host}")

    free_bytes = shutil.disk_usage(config.home).free
    detail = f"SQLite {version} in {config.home}, with {free_bytes / 10**9:,.1f} GB free"
    if free_bytes < LEAST_FREE_BYTES:
        return CheckupFinding.failed("database", detail)
    return CheckupFinding.ok("database", detail)


def _workers_finding(count: int) -> CheckupFinding:
    if count == 0:
        return CheckupFinding.failed("workers", "None is running, so nothing is measured, scored or delivered.")
    return CheckupFinding.ok("workers", f"{count} running")


def _check_redis(store: Store) -> CheckupFinding:
    if store.counter is None:
        return CheckupFinding.unset("redis", "DRIFTGATE_REDIS_URL is not set, and need not be.")

    fault = store.counter.fault()
    if fault:
        return CheckupFinding.failed("redis", fault)
    return CheckupFinding.ok("redis", "It keeps a count.")


async def _check_smtp(config: Config) -> CheckupFinding:
    if config.smtp_url is None:
        return CheckupFinding.unset("smtp", "DRIFTGATE_SMTP_URL is not set, so no email is sent.")

    try:
        await mail.check_connection(config)
    except DeliveryFailed as error:
        return CheckupFinding.failed("smtp", str(error))
    return CheckupFinding.ok("smtp", "It lets us in. `driftgate alert test` sends a message.")


async def _check_model(store: Store, models: ModelClient, model: ModelSpec, use: _ModelUse) -> CheckupFinding:
    """Asks a model for one word, and books the cost."""
    client = RecordingClient(models)
    try:
        async with asyncio.timeout(MODEL_SECONDS):
            await client.complete(ModelRequest(model, "", [UserMessage(text="Reply with the word OK.")]))
    except TimeoutError:
        finding = CheckupFinding.failed(str(model), f"It gave no answer within {MODEL_SECONDS} s.")
    except DriftgateError as error:
        finding = CheckupFinding.failed(str(model), str(error).removeprefix(f"{model} "))
    else:
        finding = CheckupFinding.ok(str(model), f"It answers. {use.agent} uses it for {use.purpose}.")

    await store.write(ledger.record, use.agent, use.purpose, client.calls)
    return finding


def _models_in_use(tx: Transaction) -> dict[ModelSpec, _ModelUse]:
    """Returns every model that an Agent, Eval or Guard names, each with its first use."""
    uses: dict[ModelSpec, _ModelUse] = {}
    for agent in versions.agent_names(tx):
        for model, purpose in _models_of_agent(tx, agent):
            if model:
                uses.setdefault(model, _ModelUse(agent, purpose))
    return uses


def _models_of_agent(tx: Transaction, agent: str) -> Iterator[tuple[ModelSpec | None, Purpose]]:
    for version in versions.current_and_pending(tx, agent):
        yield versions.snapshot_of(tx, version).agent.own_model, Purpose.PRODUCTION

    for eval in documents.evals_of(tx, agent):
        yield validation.judge_in_use(eval.spec), Purpose.EVAL
        yield validation.simulator_in_use(eval.spec), Purpose.EVAL

    guard = load_guard(tx, agent)
    if guard:
        yield guard.judge, Purpose.GUARD
        yield guard.spec.remediation.model, Purpose.REMEDY
