"""What a run needs from whoever plays the turns that the server itself must not: a CLI, or the way to one."""

from dataclasses import dataclass
from typing import Any, Protocol

from driftgate.manifests.agents import AgentSpec


class NoRunner(Exception):
    """Nothing can play a local target. That says nothing of the Agent, so the work stops and no result is stored."""


@dataclass(frozen=True, slots=True)
class TargetTurn:
    conversation: str
    request: dict[str, Any]
    """The JSON that the application gets."""
    is_first: bool
    is_last: bool
    """Whether the conversation is known to end with this turn."""


@dataclass(frozen=True, slots=True)
class Played:
    text: str
    """The application's reply, as JSON."""
    seconds: float
    """The application's own time, without the wait for a process or for a runner."""


class Player(Protocol):
    def takes(self, agent: AgentSpec) -> bool:
        """Says whether this Agent's turns are the player's. The server posts any other to its address."""

    async def play(self, agent: AgentSpec, turn: TargetTurn) -> Played:
        """Raises EndpointError if the application gave no reply, and NoRunner if it could not be asked."""

    def end(self, conversation: str) -> None:
        """Frees the process that was kept for a conversation, if one still is."""
