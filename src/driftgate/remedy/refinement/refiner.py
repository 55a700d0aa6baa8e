"""Asks a model for better instructions, and refuses a proposal that could not work."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass

from driftgate.errors import DriftgateError
from driftgate.judge import asking
from driftgate.judge.evidence import Section
from driftgate.judge.replies import UnreadableVerdict
from driftgate.llm.models import ModelClient
from driftgate.llm.prompts import load_prompt
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.template import placeholders
from driftgate.masking.masker import PLACEHOLDER, Masker
from driftgate.text import storable

MOST_CHARS = 100_000

_TASK = load_prompt(__file__, "refine")


@dataclass(frozen=True)
class RefinerInput:
    """What the refiner is given."""

    agent: str
    model: ModelSpec
    instructions: str
    sections: Sequence[Section]
    input_digests: Sequence[str]
    """A digest of each input that the sections show, so that the bakeoff can leave out all that are the same."""
    execution_ids: Sequence[str]
    """The executions that the sections show, so that erasing one reaches what the refiner wrote."""
    masker: Masker
    """It masks the sections. The instructions are no production text, and a proposal must keep what they hold."""


@dataclass(frozen=True)
class Proposal:
    """New instructions, with the refiner's analysis of what was wrong."""

    analysis: str
    instructions: str
    input: RefinerInput


@dataclass(frozen=True)
class RefinerFailure:
    """Why the refiner gave no proposal. A provider's error may quote what it was given."""

    reason: str
    input: RefinerInput


async def propose(client: ModelClient, given: RefinerInput) -> Proposal | RefinerFailure:
    """Asks for better instructions. If the input is too long for the model, only its examples are cut."""

    def ask_about(examples: Sequence[Section]) -> Awaitable[asking.Judgement[str]]:
        return asking.ask(
            client,
            given.model,
            _TASK,
            [("current-instructions", given.instructions), *examples],
            "instructions",
            {"type": "string"},
            lambda reply: check_proposal(reply["instructions"], given.instructions),
            reason_key="analysis",
            role="refiner",
        )

    try:
        answer = await asking.about_production(ask_about, given.sections, given.masker, MOST_CHARS)
    except DriftgateError as error:
        return RefinerFailure(str(error), given)

    return Proposal(answer.reason, answer.value, given)


def check_proposal(proposed: object, current: str) -> str:
    """Returns proposed instructions ready to store. Raises UnreadableVerdict if they cannot replace `current`."""
    if not isinstance(proposed, str) or not proposed.strip():
        raise UnreadableVerdict("its instructions are not text")
    if proposed.split() == current.split():
        raise UnreadableVerdict("it proposes no change")

    lost = placeholders(current) - placeholders(proposed)
    if lost:
        raise UnreadableVerdict(f"the proposal is refused, because it loses the variable {min(lost)}")

    invented = placeholders(proposed) - placeholders(current)
    if invented:
        raise UnreadableVerdict(f"the proposal is refused, because it invents the variable {min(invented)}")

    copied = set(PLACEHOLDER.findall(proposed)) - set(PLACEHOLDER.findall(current))
    if copied:
        raise UnreadableVerdict(f"the proposal is refused, because it holds {min(copied)}, which is a masked value")

    return storable(proposed)
