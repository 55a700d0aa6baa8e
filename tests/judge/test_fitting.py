"""What a judge is sent when the evidence holds media, or is past its context window."""

import base64
import random
from dataclasses import dataclass, field

import pytest

from driftgate.judge import asking
from driftgate.judge.evidence import clipped, fence_sections
from driftgate.llm import models
from driftgate.llm.messages import AssistantMessage
from driftgate.manifests.guards import Criterion
from driftgate.manifests.models import HAIKU
from driftgate.masking.masker import Masker

PHOTO = "data:image/png;base64," + base64.b64encode(random.Random(1).randbytes(150_000)).decode()
CRITERIA = [Criterion(name="clarity")]


@dataclass
class SmallJudge:
    """Refuses more than `window` characters, and likes all else."""

    window: int
    read: list[str] = field(default_factory=list)

    async def complete(self, request):
        text = request.messages[0].text
        if len(text) > self.window:
            raise models.ContextTooLong("The prompt is too long.")
        self.read.append(text)
        verdict = '{"reason": "fine", "pass": true, "scores": {"clarity": 90}}'
        return models.ModelReply(AssistantMessage(text=verdict), "small", None, "stop")


def test_a_data_url_reaches_no_judge_and_takes_no_room_from_the_text():
    sections = [("user", f"What is this? {PHOTO} Be brief."), ("agent", "word " * 30_000)]
    for evidence in (fence_sections(sections), fence_sections(clipped(sections))):
        assert "What is this? [image] Be brief." in evidence.text
        assert "cut for length" not in evidence.text


@pytest.mark.anyio
@pytest.mark.parametrize("middle", [[("context", "x" * 150_000)], [("context", "a passage")] * 5000])
async def test_a_score_is_asked_for_again_on_less_and_keeps_the_question_and_the_answer(middle):
    judge = SmallJudge(10_000)
    judgement = await asking.ask_scores(
        judge, HAIKU, CRITERIA, [*middle, ("user", "Why?"), ("agent", "Because.")], Masker()
    )

    assert judgement.value == {"clarity": 90}
    assert all(words in judge.read[0] for words in ("Why?", "Because.", "cut for length"))


@pytest.mark.anyio
async def test_no_score_rests_on_next_to_nothing():
    with pytest.raises(models.ContextTooLong):
        await asking.ask_scores(SmallJudge(500), HAIKU, CRITERIA, [("agent", "x" * 150_000)], Masker())


@pytest.mark.anyio
async def test_the_gates_judge_never_rules_on_a_part_of_a_case():
    judge = SmallJudge(10_000)
    with pytest.raises(models.ContextTooLong, match="larger context window"):
        await asking.ask_verdict(judge, HAIKU, ["Is polite."], [("agent", "x" * 150_000)])
    assert judge.read == []
