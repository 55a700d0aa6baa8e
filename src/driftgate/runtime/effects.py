"""What the agent loop needs from whoever performs its function calls."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from driftgate.errors import UpstreamFailed
from driftgate.llm.messages import CallStatus
from driftgate.manifests.tools import Function, ToolSpec
from driftgate.runtime.tools.mock_rules import REJECTED_TEXT, WAITING_TEXT


class AgentFault(UpstreamFailed):
    """The Agent itself misbehaved. In a run this fails the case, where a broken model or tool only errors it."""

    code = "agent_failed"


class InvalidOutput(AgentFault):
    code = "invalid_output"


@dataclass(frozen=True, slots=True)
class Invocation:
    """A valid call of a function, ready to be performed."""

    tool_name: str
    tool: ToolSpec
    function: Function
    arguments: Mapping[str, Any]
    """From the model."""
    variables: Mapping[str, Any]
    """From the application."""


@dataclass(frozen=True, slots=True)
class ToolOutput:
    """What the model is told of a call."""

    text: str
    status: CallStatus = CallStatus.DONE


WAITING = ToolOutput(WAITING_TEXT, CallStatus.WAITING)
REJECTED = ToolOutput(REJECTED_TEXT, CallStatus.REJECTED)


class Effects(Protocol):
    """Performs function calls: really in production, and mostly from mocks in a run."""

    async def perform(self, invocation: Invocation) -> ToolOutput: ...
