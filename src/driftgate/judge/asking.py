"""The two questions put to a judge: does this pass, and how good is it."""

import asyncio
import json
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from driftgate.errors import UpstreamFailed
from driftgate.judge import images
from driftgate.judge.evidence import MAX_CHARS, Section, clipped, fence_sections, masked, size_of
from driftgate.judge.replies import UnreadableVerdict, find_verdict, read_pass, read_scores, read_text
from driftgate.llm.messages import UserMessage
from driftgate.llm.models import ContextTooLong, ModelBusy, ModelClient, ModelRefused, ModelReply, ModelRequest
from driftgate.llm.prompts import load_prompt
from driftgate.manifests.guards import Criterion
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.template import fill
from driftgate.masking.masker import PLACEHOLDER, Masker

T = TypeVar("T")

MIN_CHARS = 2000  # A score that rests on less would say little about the answer.

_EVIDENCE = load_prompt(__file__, "evidence")
_RULING = load_prompt(__file__, "ruling")
_SCORING = load_prompt(__file__, "scoring")
AVOID = load_prompt(__file__, "avoid")
_IMAGES = load_prompt(__file__, "images")
_UNSEEN_IMAGES = load_prompt(__file__, "unseen_images")
_MASKED = load_prompt(__file__, "masked")
_AGAIN = load_prompt(__file__, "again")


class JudgeError(UpstreamFailed):
    code = "judge_failed"

    def __init__(self, message: str, reply: str) -> None:
        super().__init__(message)
        self.reply = reply


@dataclass(frozen=True, slots=True)
class Judgement(Generic[T]):
    value: T
    reason: str
    reply: str
    """All that the judge wrote, for the record."""


async def ask_verdict(
    client: ModelClient, model: ModelSpec, requirements: Sequence[str], sections: Sequence[Section]
) -> Judgement[bool]:
    """Asks whether a case passes. Nothing is cut to fit, since the part that was cut could be the one that fails."""
    task = fill(_RULING, {"requirements": "\n\n".join(requirements)})

    def ask_about(shown: Sequence[Section]) -> Awaitable[Judgement[bool]]:
        return ask(client, model, task, shown, "pass", {"type": "boolean"}, read_pass)

    try:
        return await _with_images_if_taken(ask_about, sections, unless=(ModelBusy, ContextTooLong))
    except ContextTooLong as error:
        advice = "A verdict needs the whole conversation, so choose a judge with a larger context window."
        raise ContextTooLong(f"{str(error).rstrip('.')}. {advice}") from None


async def ask_scores(
    client: ModelClient,
    model: ModelSpec,
    criteria: Sequence[Criterion],
    sections: Sequence[Section],
    masker: Masker,
) -> Judgement[dict[str, float]]:
    """Asks for a rating of each criterion, on as much of the sections as the judge's context window holds."""
    names = [criterion.name for criterion in criteria]
    listed = "\n".join(map(_list_item, criteria))
    shape = "{" + ", ".join(f"{json.dumps(name, ensure_ascii=False)}: <rating>" for name in names) + "}"
    task = fill(_SCORING, {"criteria": listed, "shape": shape})
    schema = closed_object({name: {"type": "integer", "minimum": 0, "maximum": 100} for name in names})

    def ask_about(fitted: Sequence[Section]) -> Awaitable[Judgement[dict[str, float]]]:
        return ask(client, model, task, fitted, "scores", schema, lambda verdict: read_scores(verdict, names))

    latest = images.with_latest_images(sections)
    return await _with_images_if_taken(partial(about_production, ask_about, masker=masker), latest, unless=(ModelBusy,))


async def _with_images_if_taken(
    ask_about: Callable[[Sequence[Section]], Awaitable[Judgement[T]]],
    sections: Sequence[Section],
    *,
    unless: tuple[type[Exception], ...],
) -> Judgement[T]:
    """Asks with the users' images, and again without them if the provider refuses, `unless` it does so in these ways.

    No two providers word a refusal of images alike. One that has another cause comes again, and costs nothing.
    """
    try:
        return await ask_about(sections)
    except ModelRefused as refusal:
        if isinstance(refusal, unless) or not images.shows_images(sections):
            raise

    judgement = await ask_about(images.without_images(sections))
    return replace(judgement, reason=f"(The judge's model did not take the images.) {judgement.reason}")


def _list_item(criterion: Criterion) -> str:
    if criterion.meaning:
        return f"- {criterion.name}: {criterion.meaning}"
    return f"- {criterion.name}"


async def about_production(
    ask_about: Callable[[Sequence[Section]], Awaitable[T]],
    sections: Sequence[Section],
    masker: Masker,
    max_chars: int = MAX_CHARS,
) -> T:
    """Masks production text and asks about it. This is the one way by which such text reaches a judge or a refiner.

    It is cut to `max_chars` only once it is masked, since half of a value would not be found. It is halved again each
    time that the provider refuses it as too long. Raises MaskingTimeout, and then has sent nothing.
    """
    sections = clipped(await asyncio.to_thread(masked, sections, masker), max_chars)
    fitted = sections
    room = None

    while True:
        try:
            return await ask_about(fitted)
        except ContextTooLong:
            room = (room or size_of(sections)) // 2
            if room < MIN_CHARS:
                raise
            fitted = clipped(sections, room)


def weighted_mean(scores: Mapping[str, float], criteria: Sequence[Criterion]) -> float:
    """Returns the mean of the scores, each with its criterion's weight."""
    # Scaling by a power of two changes no digit of the mean, and keeps a huge weight from overflowing.
    _, exponent = math.frexp(max(criterion.weight for criterion in criteria))
    weights = {criterion.name: math.ldexp(criterion.weight, -exponent) for criterion in criteria}

    mean = sum(scores[name] * weight for name, weight in weights.items()) / sum(weights.values())
    return round(mean, 6)


def closed_object(properties: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the JSON Schema of an object that has exactly these properties."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


async def ask(
    client: ModelClient,
    model: ModelSpec,
    task: str,
    sections: Sequence[Section],
    key: str,
    key_schema: Mapping[str, Any],
    read: Callable[[dict[str, Any]], T],
    *,
    reason_key: str = "reason",
    role: str = "judge",
) -> Judgement[T]:
    """Asks for a JSON object with `reason_key` and `key`, about `sections`.

    `read` takes the value from that object, and may raise UnreadableVerdict. An unreadable reply is asked for once
    more, and then raises JudgeError.
    """
    sections = images.with_each_image_once(sections)
    evidence = fence_sections(sections)
    system = f"{task}\n\n{fill(_EVIDENCE, {'mark': evidence.mark})}"
    if images.shows_images(sections):
        system += f"\n\n{_IMAGES}"
    if images.lacks_images(sections):
        system += f"\n\n{_UNSEEN_IMAGES}"
    if PLACEHOLDER.search(evidence.text):
        system += f"\n\n{_MASKED}"

    schema = closed_object({reason_key: {"type": "string"}, key: key_schema})
    messages = [UserMessage(text=evidence.text)]

    for _ in range(2):
        reply = await client.complete(ModelRequest(model, system, messages, reply_schema=schema))
        try:
            verdict = find_verdict(_whole_text(reply), key, evidence.text)
            return Judgement(read(verdict), read_text(verdict, reason_key), reply.raw_text)
        except UnreadableVerdict as error:
            fault = str(error)
            system += "\n\n" + fill(_AGAIN, {"fault": fault})

    verb = "read" if role == "judge" else "used"
    raise JudgeError(f"the reply of the {role} {model} could not be {verb}: {fault}", reply.raw_text)


def _whole_text(reply: ModelReply) -> str:
    """Returns the reply's text. Raises UnreadableVerdict if the reply is empty, stopped or cut off."""
    why_unusable = reply.why_unusable()
    if why_unusable:
        raise UnreadableVerdict(why_unusable)
    if reply.message.truncated:
        raise UnreadableVerdict("it was cut off at the token limit, so raise its maxTokens")
    return reply.message.text
