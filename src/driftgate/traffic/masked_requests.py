"""Lets a conversation go on when its Agent's text is masked before it is stored.

The request is masked first, so every hash by which it is looked up is one of masked text. The model still reads the
real values that the request holds: they are put back wherever the stored history has their placeholders.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from driftgate.masking.masker import WITHHELD, Masker, restored
from driftgate.text import as_text
from driftgate.traffic.conversations import Conversation
from driftgate.traffic.executions.masked import contents_of, with_contents
from driftgate.traffic.models import ChatQuestion
from driftgate.traffic.transcripts import Exchange


@dataclass(frozen=True, slots=True)
class RequestMasking:
    """What masking took out of one request. It is never stored."""

    masker: Masker
    sent: ChatQuestion
    originals: Mapping[str, str]

    def restore(self, value: Any) -> Any:
        return restored(value, self.originals)

    def conversation(self, stored: Conversation) -> Conversation:
        """Returns the conversation as the model is to read it."""
        history = with_contents(stored.history, self.restore(contents_of(stored.history)))
        unanswered = stored.unanswered and replace(stored.unanswered, rest=self.restore(stored.unanswered.rest))
        return replace(stored, history=history, variables=self.restore(stored.variables), unanswered=unanswered)


def mask_question(question: ChatQuestion, masker: Masker) -> tuple[ChatQuestion, RequestMasking]:
    """Masks each message by itself, so that it is the same whichever request it is sent in."""
    earlier = [Exchange(key_text(each.input, masker), key_text(each.answer, masker)) for each in question.earlier]
    variables = masker.mask_json(question.variables)
    masked = replace(question, text=key_text(question.text, masker), earlier=earlier, variables=variables)

    said = [text for each in question.earlier for text in (each.input, each.answer)]
    originals = masker.originals([*said, as_text(question.variables), question.text])
    return masked, RequestMasking(masker, question, originals)


def key_text(text: str, masker: Masker) -> str:
    """Masks a message that is to be hashed. Two that are withheld still differ, or one would repeat the other."""
    masked = masker.mask(text)
    if masked == WITHHELD:
        return f"{WITHHELD} {masker.pseudonym(text.strip())}"
    return masked
