from contextlib import aclosing

import pytest

from driftgate.config import Config
from driftgate.llm.providers.client import Providers
from driftgate.manifests.models import ModelSpec
from driftgate.masking.masker import Masker
from driftgate.remedy.refinement.refiner import RefinerInput, propose
from tests.stand_ins import Raw

TOO_LONG = {"message": "This model's maximum context length is 8192 tokens.", "code": "context_length_exceeded"}


@pytest.mark.anyio
async def test_an_input_that_is_too_long_is_asked_again_with_its_examples_cut_and_its_instructions_whole(
    provider_keys, stand_in, name
):
    def small_model(request):
        if len(request.last) > 40_000:
            return Raw({"error": TOO_LONG}, 400)
        return {"analysis": "Vague.", "instructions": "Be specific."}

    asked = stand_in.on(name, small_model)
    instructions = "Help. " * 4000
    given = RefinerInput(
        name, ModelSpec(provider="openai", name=name), instructions, [("worst-user", "words " * 8000)], [], [], Masker()
    )

    async with aclosing(Providers(Config(model_retries=0))) as models:
        proposal = await propose(models, given)

    assert (proposal.instructions, len(asked) > 1) == ("Be specific.", True)
    assert instructions.strip() in asked[-1].last
