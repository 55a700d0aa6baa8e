"""Asks MCP servers for their functions before an apply begins, so that none can hold up the gate's lock."""

from collections.abc import Sequence

from driftgate.access.roles import Member, Permission
from driftgate.apply import requirements
from driftgate.apply.edits import Edit
from driftgate.apply.models import Action
from driftgate.gate import documents
from driftgate.manifests import pinning
from driftgate.manifests.documents import Document
from driftgate.manifests.tools import ToolSpec
from driftgate.runtime.tools.http import HttpTools
from driftgate.runtime.tools.mcp_lists import with_lists
from driftgate.store.database import Store


async def read_lists(store: Store, tools: HttpTools, member: Member, sent: Sequence[Document]) -> Sequence[Document]:
    """Returns the documents with each MCP server's whole list in its Tool. The apply narrows that to what it picks.

    For an operator, only an address and headers that an admin has already set are used. The apply refuses any other.
    """
    if not any(map(pinning.mcp_tool, sent)):
        return sent

    member.require(Permission.APPLY)
    stored = await store.read(documents.tools)

    def may_read(name: str, tool: ToolSpec) -> bool:
        return member.may(Permission.ADMINISTER) or (name in stored and tool.has_server_of(stored[name]))

    for index, document in enumerate(sent):
        tool = pinning.mcp_tool(document)
        if tool and may_read(document.name, tool):
            requirements.require_secrets(Edit(index, document, Action.CHANGED))
    return await with_lists(tools, sent, may_read)
