"""The adapter for Claude on Amazon Bedrock, whose InvokeModel takes the body of Anthropic's Messages API."""

from collections.abc import Set
from dataclasses import replace
from typing import Any

from driftgate.llm.connections import Sdk
from driftgate.llm.models import ModelRequest
from driftgate.llm.providers.adapter import WireObject
from driftgate.llm.providers.anthropic import AnthropicAdapter
from driftgate.manifests.models import ModelSpec

_API_VERSION = "bedrock-2023-05-31"  # The SDK's default is a version that Bedrock has only from Claude 4.7.


class BedrockAdapter(AnthropicAdapter):
    """The SDK's Bedrock client signs each request, and moves the model's name from the body to the path."""

    def load_sdk(self) -> Sdk:
        import anthropic

        def new_client(**settings: Any) -> anthropic.AsyncAnthropicBedrock:
            if "api_key" in settings:  # A connection has its address and signs nothing, but the SDK wants a region.
                settings["aws_region"] = "unused"
            return anthropic.AsyncAnthropicBedrock(**settings)

        return replace(super().load_sdk(), new_client=new_client)

    def write_request(self, request: ModelRequest, fallbacks: Set[str]) -> WireObject:
        return super().write_request(request, fallbacks) | {"anthropic_version": _API_VERSION}

    def write_headers(self, model: ModelSpec) -> dict[str, str]:
        return {}
