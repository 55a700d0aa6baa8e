"""Masks an example as it is read, so that a change to an Agent's masking also holds for those that it already has."""

from typing import TypeVar

from driftgate.masking.masker import WITHHELD, Masker, MaskingTimeout
from driftgate.remedy.models import KnowledgeEntry, Nomination

Example = TypeVar("Example", KnowledgeEntry, Nomination)


def masked_example(example: Example, masker: Masker) -> Example:
    try:
        input, output = masker.mask_together([example.input, example.output])
    except MaskingTimeout:
        input = output = WITHHELD
    return example.model_copy(update={"input": input, "output": output})
