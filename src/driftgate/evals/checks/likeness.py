"""The check of how near a reply is to a text in meaning, by the cosine of their embeddings."""

import math
from collections.abc import Sequence

from driftgate.evals.checks.base import Checker, CheckError, CheckInput, implements
from driftgate.llm.models import ModelClient
from driftgate.manifests.checks import Likeness
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.models import ModelSpec


@implements("similar")
class Similar(Checker[Likeness]):
    """The last reply is at least as similar to the text as `min`."""

    def describe(self) -> str:
        return f"at least {self.expected.min:g} to {self.expected.to}"

    async def examine(self, given: CheckInput, client: ModelClient) -> str | None:
        if not given.last_reply.strip():  # The API refuses an empty text.
            return "the reply was empty"

        embeddings = await client.embed(self.expected.model, [self.expected.to, given.last_reply])
        similarity = round(_cosine(*embeddings.vectors), 6)
        if similarity >= self.expected.min:
            return None
        return f"the similarity is {math.floor(similarity * 1000) / 1000:g}: {given.quote_last_reply()}"


def embedding_models(spec: EvalSpec) -> list[ModelSpec]:
    """Lists the model of each `similar` check in an Eval, once."""
    checks = (*spec.checks, *(check for case in spec.cases for check in case.checks))
    models = (check.similar.model for check in checks if check.similar)
    return list({model.digest(): model for model in models}.values())


def _cosine(one: Sequence[float], other: Sequence[float]) -> float:
    lengths = math.hypot(*one) * math.hypot(*other)
    if not 0 < lengths < math.inf:
        raise CheckError("the model gave an embedding of zero or infinite length")
    return sum(a * b for a, b in zip(one, other, strict=True)) / lengths
