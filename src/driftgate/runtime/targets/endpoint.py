"""Runs one turn of an external Agent by calling its application's endpoint."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from driftgate.llm.images import with_images
from driftgate.llm.messages import AssistantMessage, Message, ToolResult
from driftgate.llm.models import ModelClient, Usage
from driftgate.llm.providers.openai_chat import write_content
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.cases import Mocks
from driftgate.manifests.definitions import Definition
from driftgate.manifests.patterns import without_blocking
from driftgate.runtime.context import Context
from driftgate.runtime.effects import AgentFault, InvalidOutput
from driftgate.runtime.prompting import system_prompt
from driftgate.runtime.targets.endpoint_reply import EndpointError, EndpointReply, read_endpoint_reply
from driftgate.runtime.tools.http import HttpTools
from driftgate.runtime.turn import json_fault, unfenced
from driftgate.shapes.images import without_markers
from driftgate.shapes.measuring import new_traceparent
from driftgate.shapes.media import without_media
from driftgate.text import excerpt


async def take_endpoint_turn(
    agent: AgentSpec,
    conversation: Sequence[Message],
    variables: Mapping[str, Any],
    mocks: Sequence[Mocks],
    client: ModelClient,
    tools: HttpTools,
) -> AsyncIterator[Message | Context]:
    """Yields what the application says it retrieved, the calls that it says it made, and then its answer."""
    assert agent.endpoint is not None
    traceparent = new_traceparent()
    conversation = await with_images(conversation, tools.images)
    request = _request(agent, conversation, variables, mocks) | {"traceparent": traceparent}
    reply = read_endpoint_reply(await tools.call_endpoint(agent.endpoint, request, traceparent))

    client.report(_usage_of(reply))

    if reply.revision and agent.revision and reply.revision != agent.revision:
        running = excerpt(reply.revision, 60)
        raise EndpointError(f"the endpoint runs the revision {running}, not {agent.revision}. Deploy that one there.")

    yield Context.of(without_media(reply.context))
    for index, call in enumerate(reply.tool_calls):
        for message in call.as_messages(f"call_{len(conversation)}_{index}"):
            yield message

    text = _answer_of(reply)
    if agent.output_schema is None:
        yield AssistantMessage(text=text, reasoning=reply.reasoning)
        return

    text = unfenced(text)
    yield AssistantMessage(text=text, reasoning=reply.reasoning)
    if fault := await without_blocking(json_fault, text, agent.output_schema):
        raise InvalidOutput(f"the answer broke outputSchema: {fault}")


def _usage_of(reply: EndpointReply) -> Usage | None:
    if reply.usage is None:
        return None
    return Usage(input=reply.usage.tokens - reply.usage.output_tokens, output=reply.usage.output_tokens)


def _answer_of(reply: EndpointReply) -> str:
    """Returns the reply's output. Raises AgentFault or EndpointError if it has none that can be checked."""
    if reply.error:
        raise AgentFault(f"the application failed: {excerpt(reply.error, 500)}")

    # Arguments that were meant as JSON and cannot be read would slip past every check on them.
    for call in reply.tool_calls:
        if isinstance(call.arguments, str) and call.arguments.lstrip().startswith("{"):
            raise EndpointError(f"the arguments of the endpoint's call of {excerpt(call.name, 60)} are not valid JSON")

    if reply.output is None:
        raise EndpointError("the endpoint's reply has neither an `output` nor an `error`")
    return reply.output


def _request(
    agent: AgentSpec, conversation: Sequence[Message], variables: Mapping[str, Any], mocks: Sequence[Mocks]
) -> dict[str, Any]:
    """Returns the JSON body that the endpoint is sent."""
    messages: list[dict[str, Any]] = []
    system = system_prompt(agent, variables)
    if system:
        messages.append({"role": "system", "content": system})
    for message in conversation:
        if message.text and not isinstance(message, ToolResult):
            messages.append({"role": message.role, "content": write_content(message.parts)})

    return {
        "input": without_markers(conversation[-1].text),
        "messages": messages,
        "variables": variables,
        "candidate": Definition.of(agent).model_dump(mode="json"),
        "mocks": {
            "tools": [mock.plain() for layer in mocks for mock in layer.tools],
            "approvals": [mock.plain() for layer in mocks for mock in layer.approvals],
        },
    }
