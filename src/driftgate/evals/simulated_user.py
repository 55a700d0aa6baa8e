"""A model that plays the user of a case. It is shown what a user would see, and nothing of the Agent's work."""

from collections.abc import Sequence
from dataclasses import dataclass

from driftgate.errors import UpstreamFailed
from driftgate.llm.messages import AssistantMessage, Message, UserMessage
from driftgate.llm.models import ModelClient, ModelError, ModelRequest
from driftgate.llm.prompts import load_prompt
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.template import fill

STOP = "###STOP###"

_ROLE = load_prompt(__file__, "simulated_user")
_OPENING = load_prompt(__file__, "simulated_opening")
_NO_ANSWER = "(The agent's answer is empty.)"


class SimulatorError(UpstreamFailed):
    """The simulated user gave no turn. That says nothing of the Agent, so the case errors."""

    code = "simulator_failed"


@dataclass(frozen=True, slots=True)
class UserTurn:
    text: str
    is_done: bool
    """The user has ended the conversation. Any `text` is then a farewell, which the Agent is not sent."""


@dataclass(frozen=True, slots=True)
class SimulatedUser:
    client: ModelClient
    model: ModelSpec

    async def next_turn(self, instructions: str, seen: Sequence[Message]) -> UserTurn:
        """Asks for the user's next message. `seen` has what the user typed, and the answers that they were shown."""
        system = fill(_ROLE, {"instructions": instructions, "stop": STOP})
        try:
            reply = await self.client.complete(ModelRequest(self.model, system, _from_the_other_side(seen)))
        except ModelError as error:
            raise SimulatorError(f"the simulated user failed: {error}") from None

        fault = reply.why_unusable()
        if reply.message.calls:
            fault = "it called a function"
        elif reply.message.truncated:
            fault = "its message was cut off at the token limit, so raise its maxTokens"
        if fault:
            raise SimulatorError(f"the simulated user {self.model} gave no message: {fault}")

        text = reply.message.text
        return UserTurn(text.replace(STOP, "").strip(), is_done=STOP in text)


def _from_the_other_side(seen: Sequence[Message]) -> list[Message]:
    """Swaps the speakers, since a model writes the assistant's messages."""
    swapped: list[Message] = []
    for message in seen:
        if isinstance(message, UserMessage):
            swapped.append(AssistantMessage(text=message.text))
        else:
            swapped.append(UserMessage(text=message.text.strip() or _NO_ANSWER))

    # Providers want the first and the last message to be the user's.
    if not swapped or isinstance(swapped[0], AssistantMessage):
        swapped.insert(0, UserMessage(text=_OPENING))
    if isinstance(swapped[-1], AssistantMessage):
        swapped.append(UserMessage(text=_NO_ANSWER))
    return swapped
