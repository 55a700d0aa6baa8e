"""What a runner and the server say to each other."""

from typing import Any

from pydantic import Field

from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.fields import Body, Items
from driftgate.records import Record

MAX_WAIT_SECONDS = 1


class Offer(Body):
    """An Agent that a runner can play, by its own files."""

    agent: str = Field(max_length=100)
    place: str = Field(max_length=10_000)
    """Names the function, the command or the address."""
    revision: str | None = Field(None, max_length=200)
    local: bool = True
    """False for an address."""
    overrides: bool = False
    """The address came from `--endpoint`, and stands in for the Agent's own."""

    def is_of(self, name: str, agent: AgentSpec) -> bool:
        """Says whether it is the very code that a version declares."""
        place = agent.endpoint.place if agent.endpoint else None
        return (self.agent, self.place, self.revision) == (name, place, agent.revision)


class NewRunner(Body):
    offers: Items[Offer] = Field(min_length=1, max_length=1000)
    preview: bool = False
    """It plays only the previews that name it. Any other runner plays whatever matches one of its offers."""


class Runner(Record):
    id: str
    offers: list[Offer]


class Turn(Record):
    """One turn to play. It names an Agent, and the runner's own files say what that is."""

    id: str
    agent: str
    conversation: str
    request: dict[str, Any] | None
    """What the application gets. None says that the conversation is over."""
    is_last: bool = False


class TurnReply(Body):
    """The answer to a turn. That to the end of a conversation has neither `text` nor `error`."""

    id: str = Field(max_length=100)
    text: str | None = None
    """The application's reply, as JSON."""
    error: str | None = Field(None, max_length=10_000)
    """Why there is none."""
    seconds: float = Field(0, ge=0, le=10**6)


class Exchange(Body):
    replies: Items[TurnReply] = Field((), max_length=5000)
    playing: Items[str] = Field((), max_length=5000)
    """The turns that the runner already has. Any other that is open is sent, so a lost response loses no turn."""
    wait: float = Field(0, ge=0, le=MAX_WAIT_SECONDS)
    """How many seconds to wait for a turn."""


class Turns(Record):
    turns: list[Turn]
