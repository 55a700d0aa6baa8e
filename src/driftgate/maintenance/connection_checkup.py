"""Tries the connections that no model in use names, by asking each for its list of models, which costs nothing."""

import asyncio
from collections.abc import Iterable
from contextlib import aclosing

from driftgate.llm.credentials import MissingCredentials, connection_names, connection_variable, read_connection
from driftgate.maintenance.models import CheckupFinding
from driftgate.manifests.models import ModelSpec
from driftgate.outbound import HttpClient, HttpRequest, NoAnswer

SECONDS = 10


async def check_other_connections(tried: Iterable[ModelSpec]) -> list[CheckupFinding]:
    """Returns a finding for each connection in the environment, apart from those of the `tried` models."""
    covered = {connection_variable(model.connection, "URL") for model in tried if model.connection}
    names = [name for name in connection_names() if connection_variable(name, "URL") not in covered]

    async with aclosing(HttpClient()) as http:
        return await asyncio.gather(*(_check(http, name) for name in names))


async def _check(http: HttpClient, name: str) -> CheckupFinding:
    subject = f"connection {name}"
    try:
        connection = read_connection(name)
    except MissingCredentials as error:
        return CheckupFinding.failed(subject, f"{error}.")

    address, mark, query = connection.url.partition("?")
    headers = {"Authorization": f"Bearer {connection.key}"} if connection.key else {}
    request = HttpRequest("GET", f"{address.rstrip('/')}/models{mark}{query}", headers)
    try:
        status = (await http.send(request, seconds=SECONDS, max_bytes=1000)).status
    except NoAnswer as error:
        return CheckupFinding.failed(subject, f"{connection_variable(name, 'URL')} {error}.")

    if status == 200:
        return CheckupFinding.ok(subject, "It lists its models. None of them was called.")
    if status in (401, 403):
        return CheckupFinding.failed(subject, f"It answered {status}. Check {connection_variable(name, 'KEY')}.")
    if status in (400, 404, 405):
        return CheckupFinding.unset(subject, f"It answered {status} at /models. Apply a model on it to try its key.")
    return CheckupFinding.failed(subject, f"It answered {status} at /models.")
