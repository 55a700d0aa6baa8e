"""Reads the functions of the MCP servers that some manifests name."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing

from driftgate.config import Config
from driftgate.errors import Problem
from driftgate.manifests import pinning
from driftgate.manifests.documents import Document
from driftgate.manifests.tools import ToolSpec
from driftgate.runtime.tools.http import HttpTools, ToolError


async def with_lists(
    tools: HttpTools, documents: Sequence[Document], may_read: Callable[[str, ToolSpec], bool] = lambda *_: True
) -> list[Document]:
    """Gives each MCP Tool its server's whole list, or none unless `may_read`. A list that was sent is never trusted.

    Raises ToolError, with the Tool's place, if a server gives no list.
    """

    async def read(index: int, document: Document) -> Document | Problem:
        tool = pinning.mcp_tool(document)
        if tool is None or not may_read(document.name, tool):
            return pinning.with_list(document, None)

        try:
            return pinning.with_list(document, await tools.list_functions(tool))
        except ToolError as error:
            return Problem(str(error), ("spec", "mcp", "url"), index)

    results = await asyncio.gather(*(read(index, document) for index, document in enumerate(documents)))
    problems = [result for result in results if isinstance(result, Problem)]
    if problems:
        raise ToolError(problems=problems)
    return [result for result in results if isinstance(result, Document)]


async def pinned_locally(config: Config, documents: Sequence[Document]) -> list[Document]:
    """Pins each MCP Tool's functions as an apply would, for a command that runs with no server."""
    async with aclosing(HttpTools(config)) as tools:
        listed = await with_lists(tools, documents)
    return [pinning.narrowed(document, index) for index, document in enumerate(listed)]
