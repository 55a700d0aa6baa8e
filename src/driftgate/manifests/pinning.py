"""Pins the functions that an MCP server lists in its Tool, and says how a later list differs."""

from collections.abc import Iterator, Sequence

from pydantic import ValidationError

from driftgate.errors import BadInput, FieldPath, Problem, did_you_mean
from driftgate.manifests.documents import MAX_PROBLEMS, Document, problems_of
from driftgate.manifests.fields import repeated
from driftgate.manifests.tools import Function, ServerFunction, ToolSpec
from driftgate.text import listed

_ADVICE = "List the others under `functions`"


def mcp_tool(document: Document) -> ToolSpec | None:
    """Returns the document's spec, if it is that of a Tool on an MCP server."""
    if isinstance(document.spec, ToolSpec) and document.spec.mcp:
        return document.spec
    return None


def with_list(document: Document, functions: Sequence[ServerFunction] | None) -> Document:
    """Returns the Tool with this list in place of its pinned one, unchecked. None stands for one that is not read."""
    tool = mcp_tool(document)
    if tool is None or tool.mcp is None:
        return document

    server = tool.mcp.model_copy(update={"pinned": None if functions is None else tuple(functions)})
    return Document(document.kind, document.name, tool.model_copy(update={"mcp": server}))


def narrowed(document: Document, index: int) -> Document:
    """Narrows a Tool's list to the functions that it picks. `index` is its place among the manifests.

    Raises BadInput if the server lacks one of them, or describes it in a way that no model can be given.
    """
    tool = mcp_tool(document)
    if tool is None or tool.pinned is None:
        return document

    picked = _picked(tool, tool.pinned)
    problems = [Problem(message, ("spec", *field), index) for message, field in _faults(tool, tool.pinned, picked)]
    if problems:
        raise BadInput(problems=problems[:MAX_PROBLEMS])
    return with_list(document, picked)


def differences(tool: ToolSpec, functions: Sequence[ServerFunction]) -> list[str]:
    """Says what the server has done to the pinned functions, as in "removed refund". Others do not matter."""
    old = {function.name: function for function in tool.pinned or ()}
    new = {function.name: function for function in _picked(tool, functions)}

    found = [f"removed {old[name].name_for_models}" for name in old if name not in new]
    for name, function in new.items():
        shown = function.name_for_models
        if name not in old:
            found.append(f"added {shown}")
        elif function.description != old[name].description:
            found.append(f"changed the description of {shown}")
        elif function.digest() != old[name].digest():
            found.append(f"changed the parameters of {shown}")
    return found


def _picked(tool: ToolSpec, functions: Sequence[ServerFunction]) -> list[ServerFunction]:
    """Narrows a list to the Tool's `functions`, and sorts it, so that the server's order makes no new version."""
    names = {function.name for function in tool.functions}
    picked = [function for function in functions if not names or function.name_for_models in names]
    return sorted(picked, key=lambda function: function.name)


def _faults(
    tool: ToolSpec, functions: Sequence[ServerFunction], picked: Sequence[ServerFunction]
) -> Iterator[tuple[str, FieldPath]]:
    if not functions:
        yield "the server lists no functions", ("mcp",)

    names = [function.name_for_models for function in functions]
    for place, pick in enumerate(tool.functions):
        if pick.name not in names:
            hint = did_you_mean(pick.name, names) or f" It has {listed(names, 20)}."
            yield f"the server has no function named {pick.name}.{hint}", ("functions", place, "name")

    twice = repeated(function.name_for_models for function in picked)
    if twice:
        yield f"two of the server's functions are named {twice}. {_ADVICE}", ("mcp",)

    for function in picked:
        try:
            Function(name=function.name_for_models, parameters=dict(function.parameters))
        except ValidationError as error:
            fault = problems_of(error.errors())[0]
            yield f"the server's function {function.name_for_models} cannot be used ({fault}). {_ADVICE}", ("mcp",)
