"""`doctor`: asks the server, whose environment is the one that matters, or with none looks by itself."""

import asyncio
from contextlib import aclosing, closing

from driftgate.config import Config, read_config
from driftgate.errors import DriftgateError, Unavailable
from driftgate.terminal.connection import Unreachable, connect
from driftgate.terminal.output import say_json, say_table
from driftgate.upkeep.findings import Finding, Health


def doctor(*, as_json: bool) -> int:
    config = read_config()
    server = connect(config)
    try:
        rest = [Finding.model_validate(each) for each in server.post("checkups")["items"]]
        findings = [Finding.of("server", None, server.url), *rest]
    except Unreachable:
        detail = f"None answers at {server.url}, so this terminal's environment is checked."
        # A server that was named is expected. Otherwise this is a check before the first start.
        health = Health.FAILED if config.url else Health.UNSET
        rest = [each for each in asyncio.run(_check_here(config)) if config.url or each.subject != "workers"]
        findings = [Finding(subject="server", health=health, detail=detail), *rest]
    except Unavailable as error:
        findings = [Finding.of("server", None, server.url), Finding.of("database", str(error))]
    if as_json:
        say_json({"items": [each.model_dump(mode="json") for each in findings]})
    else:
        say_table(("check", "result", "detail"), ((each.subject, each.health, each.detail) for each in findings))
    return Unavailable.exit_code * any(each.health is Health.FAILED for each in findings)


async def _check_here(config: Config) -> list[Finding]:
    from driftgate.llm.providers import Providers
    from driftgate.store.database import Store
    from driftgate.upkeep import checkup

    try:
        store = await asyncio.to_thread(Store, config)
    except DriftgateError as error:
        return [Finding.of("database", str(error))]
    with closing(store):
        async with aclosing(Providers(config)) as models:
            return await checkup.check(config, store, models)
