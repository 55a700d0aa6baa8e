"""Asks a model for better instructions, and refuses a proposal that could not work."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from driftgate.errors import DriftgateError
from driftgate.judge import asking
from driftgate.judge.evidence import Section
from driftgate.judge.replies import Unreadable
from driftgate.llm.client import ModelClient
from driftgate.llm.prompts import load_prompt
from driftgate.manifests.models import Model
from driftgate.manifests.template import placeholders
from driftgate.text import storable

_TASK = load_prompt(__file__, "refine")


@dataclass(frozen=True)
class Brief:
    """`read` names each input that the `sections` show, so that the bakeoff can leave them out."""

    agent: str
    model: Model
    instructions: str
    sections: Sequence[Section]
    read: Sequence[str]


@dataclass(frozen=True)
class Proposal:
    analysis: str
    instructions: str
    read: Sequence[str]


async def propose(client: ModelClient, brief: Brief) -> Proposal | str:
    """A proposal, or the reason that there is none."""
    try:
        answer = await asking.ask(
            client,
            brief.model,
            _TASK,
            [("current-instructions", brief.instructions), *brief.sections],
            "instructions",
            {"type": "string"},
            lambda reply: _checked(reply["instructions"], brief.instructions),
            reason_key="analysis",
            role="refiner",
        )
    except DriftgateError as error:
        return str(error)
    return Proposal(answer.reason, answer.value, brief.read)


def _checked(proposed: Any, current: str) -> str:
    if not isinstance(proposed, str) or not proposed.strip():
        raise Unreadable("its instructions are not text")
    if proposed.split() == current.split():
        raise Unreadable("it proposes no change")
    before, after = placeholders(current), placeholders(proposed)
    if before - after:
        raise Unreadable(f"the proposal is refused, because it loses the variable {min(before - after)}")
    if after - before:
        raise Unreadable(f"the proposal is refused, because it invents the variable {min(after - before)}")
    return storable(proposed)
