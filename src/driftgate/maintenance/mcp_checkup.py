"""Tries each MCP server that a Tool names, and compares its functions with the pinned ones."""

import asyncio
from contextlib import aclosing

from driftgate.config import Config
from driftgate.gate import documents
from driftgate.maintenance.models import CheckupFinding
from driftgate.manifests import pinning
from driftgate.manifests.tools import ToolSpec
from driftgate.runtime.tools.http import HttpTools, ToolError
from driftgate.store.database import Store
from driftgate.text import counted, listed


async def check_mcp_servers(config: Config, store: Store) -> list[CheckupFinding]:
    """Returns a finding for each MCP Tool. It only lists functions, and calls none."""
    stored = await store.read(documents.tools)
    async with aclosing(HttpTools(config)) as tools:
        return await asyncio.gather(*(_check(tools, name, tool) for name, tool in sorted(stored.items()) if tool.mcp))


async def _check(tools: HttpTools, name: str, tool: ToolSpec) -> CheckupFinding:
    subject = f"Tool/{name}"
    try:
        functions = await tools.list_functions(tool)
    except ToolError as error:
        return CheckupFinding.failed(subject, str(error))

    differences = pinning.differences(tool, functions)
    if differences:
        return CheckupFinding.failed(subject, f"Its MCP server has {listed(differences)}. Apply the Tool again.")
    return CheckupFinding.ok(subject, f"Its MCP server lists the {counted(len(tool.offered), 'function')} as pinned.")
