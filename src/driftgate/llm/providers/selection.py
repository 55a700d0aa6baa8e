"""Chooses the adapter for a model."""

from driftgate.llm.providers.adapter import ProviderAdapter
from driftgate.llm.providers.anthropic import AnthropicAdapter
from driftgate.llm.providers.bedrock import BedrockAdapter
from driftgate.llm.providers.openai_chat import OpenAIChatAdapter
from driftgate.llm.providers.openai_responses import OpenAIResponsesAdapter
from driftgate.manifests.models import Api, ModelSpec, Provider


def adapter_for(model: ModelSpec) -> ProviderAdapter:
    """Returns the model's adapter. There is no default, so a new provider fails the type check until it has one."""
    match model.provider:
        case Provider.OPENAI if model.api is Api.RESPONSES:
            return OpenAIResponsesAdapter()
        case Provider.OPENAI:
            return OpenAIChatAdapter()
        case Provider.ANTHROPIC:
            return AnthropicAdapter()
        case Provider.BEDROCK:
            return BedrockAdapter()
