"""The two questions put to a judge: does this pass, and how good is it."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from driftgate.errors import UpstreamFailed
from driftgate.judge.evidence import Section, lay_out
from driftgate.judge.replies import Unreadable, find_verdict, read_pass, read_scores, read_text
from driftgate.llm.client import ModelClient, Request
from driftgate.llm.messages import UserMessage
from driftgate.llm.prompts import load_prompt
from driftgate.manifests.guards import Criterion
from driftgate.manifests.models import Model
from driftgate.manifests.template import fill

T = TypeVar("T")

_EVIDENCE = load_prompt(__file__, "evidence")
_RULING = load_prompt(__file__, "ruling")
_SCORING = load_prompt(__file__, "scoring")
AVOID = load_prompt(__file__, "avoid")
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


async def rule(
    client: ModelClient, model: Model, requirements: Sequence[str], sections: Sequence[Section]
) -> Judgement[bool]:
    task = fill(_RULING, {"requirements": "\n\n".join(requirements)})
    return await ask(client, model, task, sections, "pass", {"type": "boolean"}, read_pass)


async def score(
    client: ModelClient, model: Model, criteria: Sequence[Criterion], sections: Sequence[Section]
) -> Judgement[dict[str, float]]:
    names = [criterion.name for criterion in criteria]
    listed = "\n".join(f"- {c.name}: {c.meaning}" if c.meaning else f"- {c.name}" for c in criteria)
    shape = "{" + ", ".join(f"{json.dumps(name, ensure_ascii=False)}: <rating>" for name in names) + "}"
    task = fill(_SCORING, {"criteria": listed, "shape": shape})
    schema = _closed_object({name: {"type": "integer"} for name in names})
    return await ask(client, model, task, sections, "scores", schema, lambda verdict: read_scores(verdict, names))


def weighted_mean(scores: Mapping[str, float], criteria: Sequence[Criterion]) -> float:
    mean = sum(scores[c.name] * c.weight for c in criteria) / sum(c.weight for c in criteria)
    return round(mean, 6)


def _closed_object(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


async def ask(
    client: ModelClient,
    model: Model,
    task: str,
    sections: Sequence[Section],
    key: str,
    key_schema: Mapping[str, Any],
    read: Callable[[dict[str, Any]], T],
    *,
    reason_key: str = "reason",
    role: str = "judge",
) -> Judgement[T]:
    """Asks for a JSON object with `reason_key` and `key`, about `sections`. `read` may raise Unreadable."""
    evidence = lay_out(sections)
    system = f"{task}\n\n{fill(_EVIDENCE, {'mark': evidence.mark})}"
    schema = _closed_object({reason_key: {"type": "string"}, key: key_schema})
    for _ in range(2):
        reply = await client.complete(Request(model, system, [UserMessage(text=evidence.text)], reply_schema=schema))
        text = reply.message.text
        try:
            if why := reply.why_unusable():
                raise Unreadable(why)
            if reply.message.truncated:
                raise Unreadable("it was cut off at the token limit, so raise its maxTokens")
            verdict = find_verdict(text, key, evidence.text)
            return Judgement(read(verdict), read_text(verdict, reason_key), text)
        except Unreadable as error:
            fault = str(error)
            system += "\n\n" + fill(_AGAIN, {"fault": fault})
    verb = "read" if role == "judge" else "used"
    raise JudgeError(f"the reply of the {role} {model} could not be {verb}: {fault}", text)
