"""One turn of an external Agent, played by its own application."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from driftgate.errors import UpstreamFailed
from driftgate.llm.client import ModelClient, Usage
from driftgate.llm.messages import AssistantMessage, Message, ToolResult
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.cases import Mocks
from driftgate.manifests.definitions import Definition
from driftgate.manifests.documents import problems_of
from driftgate.records import Record
from driftgate.runtime.effects import AgentFault, InvalidOutput
from driftgate.runtime.http_tools import HttpTools
from driftgate.runtime.reported import AnyAsText, ReportedCall, ReportedUsage
from driftgate.runtime.turn import json_fault, unfenced
from driftgate.runtime.wording import system_prompt
from driftgate.text import excerpt, parse_json


class EndpointError(UpstreamFailed):
    code = "endpoint_failed"


class Played(Record):
    """An endpoint's reply. With `revision` it says which code answered."""

    output: AnyAsText | None = None
    error: AnyAsText | None = None
    tool_calls: tuple[ReportedCall, ...] | None = None
    usage: ReportedUsage | None = None
    revision: str | None = None


async def play_turn(
    agent: AgentSpec,
    conversation: Sequence[Message],
    variables: Mapping[str, Any],
    mocks: Sequence[Mocks],
    client: ModelClient,
    tools: HttpTools,
) -> AsyncIterator[Message]:
    """Yields the calls that the application says it made, and then its answer."""
    assert agent.endpoint is not None
    played = _read(await tools.call_endpoint(agent.endpoint, _request(agent, conversation, variables, mocks)))
    usage = played.usage
    client.report(Usage(usage.tokens - usage.output_tokens, usage.output_tokens) if usage else None)
    if played.revision and agent.revision and played.revision != agent.revision:
        running = excerpt(played.revision, 60)
        raise EndpointError(f"the endpoint runs the revision {running}, not {agent.revision}. Deploy that one there.")
    for index, call in enumerate(played.tool_calls or ()):
        for message in call.as_messages(f"call_{len(conversation)}_{index}"):
            yield message
    if played.error:
        raise AgentFault(f"the application failed: {excerpt(played.error, 500)}")
    if played.output is None:
        raise EndpointError("the endpoint's reply has neither an `output` nor an `error`")
    text = played.output if agent.output_schema is None else unfenced(played.output)
    yield AssistantMessage(text=text)
    if agent.output_schema is not None and (fault := json_fault(text, agent.output_schema)):
        raise InvalidOutput(f"the answer broke outputSchema: {fault}")


def _request(
    agent: AgentSpec, conversation: Sequence[Message], variables: Mapping[str, Any], mocks: Sequence[Mocks]
) -> dict[str, Any]:
    system = system_prompt(agent, variables)
    spoken = (each for each in conversation if not isinstance(each, ToolResult) and each.text)
    return {
        "input": conversation[-1].text,
        "messages": [{"role": "system", "content": system}] * bool(system)
        + [{"role": each.role, "content": each.text} for each in spoken],
        "variables": variables,
        "candidate": Definition.of(agent).model_dump(mode="json"),
        "mocks": {
            "tools": [mock.plain() for layer in mocks for mock in layer.tools],
            "approvals": [mock.plain() for layer in mocks for mock in layer.approvals],
        },
    }


def _read(text: str) -> Played:
    try:
        return Played.model_validate(parse_json(text))
    except ValidationError as error:
        raise EndpointError(f"the endpoint's reply cannot be read: {problems_of(error.errors())[0]}") from None
    except ValueError:
        raise EndpointError(f"the endpoint did not answer with JSON, but with {excerpt(text, 80)!r}") from None
