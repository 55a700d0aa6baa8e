"""Runs the turns of an external Agent in its application."""

import secrets
import time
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
from driftgate.runtime.targets.players import Player, TargetTurn
from driftgate.runtime.tools.http import HttpTools
from driftgate.runtime.turn import json_fault, unfenced
from driftgate.shapes.images import without_markers
from driftgate.shapes.measuring import new_traceparent
from driftgate.shapes.media import without_media
from driftgate.text import excerpt


class EndpointConversation:
    """One conversation with an application. Call `end` when it is over."""

    def __init__(
        self,
        agent: AgentSpec,
        variables: Mapping[str, Any],
        mocks: Sequence[Mocks],
        tools: HttpTools,
        player: Player | None,
    ) -> None:
        self.waited_seconds = 0.0
        """The time that its turns waited for a runner or a process, which is none of the Agent's."""
        self._id = f"run-{secrets.token_hex(12)}"
        self._agent = agent
        self._variables = variables
        self._mocks = mocks
        self._tools = tools
        self._player = player if player and player.takes(agent) else None
        self._replies: list[EndpointReply] = []

    async def take_turn(
        self, conversation: Sequence[Message], client: ModelClient, *, is_last: bool
    ) -> AsyncIterator[Message | Context]:
        """Yields what the application says it retrieved, the calls that it says it made, and then its answer."""
        agent = self._agent
        conversation = await with_images(conversation, self._tools.images)
        reply = read_endpoint_reply(await self._send(self._request(conversation), is_last=is_last))
        self._replies.append(reply)

        client.report(_usage_of(reply))

        if reply.revision and agent.revision and reply.revision != agent.revision:
            running = excerpt(reply.revision, 60)
            message = f"the endpoint runs the revision {running}, not {agent.revision}. Deploy that one there."
            raise EndpointError(message)

        yield Context.of(without_media(reply.context))
        for index, call in enumerate(reply.tool_calls):
            for step in call.as_messages(f"call_{len(conversation)}_{index}"):
                yield step

        text = _answer_of(reply)
        if agent.output_schema is None:
            yield AssistantMessage(text=text, reasoning=reply.reasoning)
            return

        text = unfenced(text)
        yield AssistantMessage(text=text, reasoning=reply.reasoning)
        if fault := await without_blocking(json_fault, text, agent.output_schema):
            raise InvalidOutput(f"the answer broke outputSchema: {fault}")

    def end(self) -> None:
        if self._player:
            self._player.end(self._id)

    async def _send(self, request: dict[str, Any], *, is_last: bool) -> str:
        endpoint = self._agent.endpoint
        assert endpoint is not None
        if self._player is None and endpoint.is_local:
            raise EndpointError(f"{endpoint.place} runs only where the CLI does, and no CLI plays this conversation")
        if self._player is None:
            return await self._tools.call_endpoint(endpoint, request, request["traceparent"])

        started = time.perf_counter()
        played = await self._player.play(self._agent, TargetTurn(self._id, request, not self._replies, is_last))
        self.waited_seconds += max(0, time.perf_counter() - started - played.seconds)
        return played.text

    def _request(self, conversation: Sequence[Message]) -> dict[str, Any]:
        """Returns the JSON that the application is sent."""
        messages: list[dict[str, Any]] = []
        system = system_prompt(self._agent, self._variables)
        if system:
            messages.append({"role": "system", "content": system})
        for message in conversation:
            if message.text and not isinstance(message, ToolResult):
                messages.append({"role": message.role, "content": write_content(message.parts)})

        calls = (call for reply in self._replies for call in reply.tool_calls)
        return {
            "input": without_markers(conversation[-1].text),
            "messages": messages,
            "conversationId": self._id,
            "variables": self._variables,
            "candidate": Definition.of(self._agent).model_dump(mode="json"),
            "mocks": {
                "tools": [mock.plain() for layer in self._mocks for mock in layer.tools],
                "approvals": [mock.plain() for layer in self._mocks for mock in layer.approvals],
            },
            "mockLayers": [len(layer.tools) for layer in self._mocks],
            "earlierCalls": [{"name": call.name, "arguments": call.arguments} for call in calls],
            "traceparent": new_traceparent(),
        }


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
