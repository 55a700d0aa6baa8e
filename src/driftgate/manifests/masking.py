"""An Agent's masking settings. They are no part of its versions."""

from typing import Self

import regex
from pydantic import Field, model_validator

from driftgate.manifests.fields import Invalid, Items, Spec, Words
from driftgate.masking.masker import PATTERN_NAME
from driftgate.masking.models import MaskKind

MAX_PATTERNS = 50


class MaskingSpec(Spec):
    """What is replaced by placeholders in the Agent's production text."""

    kinds: Items[MaskKind] = tuple(MaskKind)
    """The built-in kinds to mask. `[]` switches all of them off."""
    patterns: dict[str, Words] = Field(default={}, max_length=MAX_PATTERNS)
    """More regular expressions to mask, by the name that their placeholders get."""
    stored: bool = False
    """Masks text before it is stored, and not only before a judge or refiner reads it."""

    @model_validator(mode="after")
    def _has_usable_patterns(self) -> Self:
        for name, pattern in self.patterns.items():
            if not PATTERN_NAME.fullmatch(name):
                message = "must be named with 1 to 40 letters, digits, '-' or '_', beginning with a letter"
                raise Invalid(message, "patterns", name)
            try:
                regex.compile(pattern)
            except regex.error as error:
                raise Invalid(f"is not a regular expression: {error}", "patterns", name) from None
        return self
