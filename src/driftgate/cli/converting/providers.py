"""Turns promptfoo's providers into models. Neither a key nor an address is copied."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from driftgate.cli.converting.configuration import Configuration
from driftgate.cli.converting.findings import Findings, Part
from driftgate.manifests.documents import problems_of
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.promptfoo import values
from driftgate.manifests.promptfoo.values import Untranslatable
from driftgate.text import as_text, excerpt

# The services that speak OpenAI's API. Each becomes a connection of its own name.
_COMPATIBLE = (
    *("azure", "azureopenai", "cerebras", "deepseek", "fireworks", "google", "groq", "litellm", "localai", "mistral"),
    *("ollama", "openrouter", "perplexity", "togetherai", "xai"),
)
_NOT_CHAT = r"assistant|completion|embeddings?|image|moderation|realtime|transcription|video|live|agents?|chatkit|codex"
_MODEL_ID = re.compile(
    rf"(?P<service>[a-z]+):(?!(?:{_NOT_CHAT})\b:?)(?:(?P<api>chat|messages|responses):)?(?P<name>.+)"
)
_REASONING_MODEL = re.compile(r"(^|/)(o\d|gpt-[5-9])")

_TOKEN_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens", "num_predict")
_ADDRESSES = ("apiBaseUrl", "apiHost")
_FROM_THE_ENVIRONMENT = ("apiKey", "apiKeyEnvar", "apiKeyRequired", "apiVersion", "organization", "region", "profile")
_SENT_AS_WRITTEN = (
    *("top_p", "top_k", "seed", "stop", "stop_sequences", "frequency_penalty", "presence_penalty", "logit_bias"),
    *("reasoning", "reasoning_effort", "thinking", "verbosity", "response_format", "service_tier", "store", "user"),
)


@dataclass(frozen=True, slots=True)
class Target:
    """A provider whose id names a model that driftgate can call."""

    id: str
    label: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    prompt_labels: tuple[str, ...] | None = None
    """The prompts that it answers, or None for all."""

    def takes(self, label: str) -> bool:
        if self.prompt_labels is None:
            return True
        return any(label == each or label.startswith(f"{each}:") for each in self.prompt_labels)


def read_targets(configuration: Configuration, findings: Findings) -> list[Target]:
    targets = []
    for place, entry in configuration.items_of("providers") + configuration.items_of("targets"):
        with findings.setting_aside(Part.PROVIDER, place):
            for each in _entries(configuration.resolved(entry), configuration.folder):
                with findings.setting_aside(Part.PROVIDER, place):
                    target = target_of(each)
                    model_of_target(target, {}, configuration.folder, findings)
                    targets.append(target)
    return targets


def _entries(entry: object, folder: Path) -> list[object]:
    """Returns the providers in the file that an entry names, or else the entry."""
    if not (isinstance(entry, str) and values.is_file(entry) and entry.endswith(values.DATA_SUFFIXES)):
        return [entry]

    content = values.value_in(entry, folder)
    return content if isinstance(content, list) else [content]


def target_of(entry: object) -> Target:
    """Reads a provider, which is an id, a mapping with an `id`, or a mapping from its id to the rest."""
    if isinstance(entry, str):
        return Target(entry)
    if not isinstance(entry, Mapping):
        raise Untranslatable("it is neither an id nor a mapping")

    if "id" not in entry and len(entry) == 1:
        [(id, rest)] = entry.items()
        entry = {**(rest if isinstance(rest, Mapping) else {}), "id": id}

    settings, labels = entry.get("config") or {}, entry.get("prompts")
    if not (isinstance(entry.get("id"), str) and isinstance(settings, Mapping) and isinstance(labels, list | None)):
        raise Untranslatable("its `id`, `config` or `prompts` is not of the right type")
    if entry.get("transform"):
        raise Untranslatable("its `transform` is code, which is not run")
    if isinstance(entry.get("env"), Mapping) and any(re.search("URL|HOST", name) for name in entry["env"]):
        raise Untranslatable("its `env` names an address. Give that as `apiBaseUrl`, which becomes a connection")

    prompt_labels = None if labels is None else tuple(map(as_text, labels))
    return Target(entry["id"], as_text(entry.get("label") or ""), settings, prompt_labels)


def model_of_target(target: Target, overrides: Mapping[str, Any], folder: Path, findings: Findings) -> ModelSpec:
    """Returns the model, with the provider's settings and then `overrides`."""
    settings = {**target.settings, **overrides}
    fields = _named_model(target.id) | _model_settings(target.id, settings, folder)

    address = next((as_text(settings[name]) for name in _ADDRESSES if settings.get(name)), None)
    if address:
        fields["connection"] = _connection_for(address)

    try:
        model = ModelSpec.model_validate(fields)
    except ValidationError as error:
        raise Untranslatable(f"{target.id}: {problems_of(error.errors())[0]}") from None
    if model.setting_fault():
        raise Untranslatable(f"it is {model}, {model.setting_fault()}")

    _note_environment(model, settings, findings)
    return _with_default_temperature(model, target.id, settings)


def _named_model(id: str) -> dict[str, Any]:
    named = _MODEL_ID.fullmatch(id)
    if named and "{{" not in id:
        service, name = named["service"], named["name"]
        api = {"api": "responses"} if named["api"] == "responses" else {}

        if service == "openai":
            return {"provider": "openai", "name": name} | api
        if service == "anthropic" or (service == "bedrock" and "anthropic.claude" in name):
            return {"provider": service, "name": name.removeprefix("converse:")}
        if service in _COMPATIBLE:
            return {"provider": "openai", "name": name, "connection": service} | api

    if re.match(r"(https?|wss?)\b|(file|exec|python|golang|ruby|package|webhook):|browser$|.*\.(py|[cm]?[jt]s)$", id):
        kind = "an address" if re.match(r"https?|wss?|webhook", id) else excerpt(id, 60)
        raise Untranslatable(f"{kind} is your own application. Give an external Agent an `endpoint` that calls it")
    raise Untranslatable(f"{excerpt(id, 80)} is not a chat model that driftgate can call")


def _model_settings(id: str, settings: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    options: dict[str, Any] = {}
    for name, value in settings.items():
        if name in (*_ADDRESSES, *_FROM_THE_ENVIRONMENT) or value is None:
            continue

        if name == "temperature":
            fields["temperature"] = value
        elif name in _TOKEN_LIMITS:
            fields["maxTokens"] = value
        elif name in _SENT_AS_WRITTEN and not (name == "response_format" and ":responses:" in id):
            options[name] = values.value_in(value, folder) if values.is_file(value) else value
        elif name == "passthrough" and isinstance(value, Mapping):
            options |= value
        elif name in ("cost", "inputCost", "outputCost"):
            fields["price"] = _price(id, settings)
        elif name in ("tools", "functions", "tool_choice", "toolConfig"):
            raise Untranslatable(f"{id} has `{name}`. Declare its functions in a Tool, and test them with `calls`")
        else:
            raise Untranslatable(f"the setting `{name}` of {id} has no counterpart")

    if re.search(r"file://|\{\{", as_text(options)):
        raise Untranslatable(f"a setting of {id} holds a template or names a file, and `options` are sent as written")
    return fields | {"options": options}


def _price(id: str, settings: Mapping[str, Any]) -> dict[str, float]:
    """Returns the price for a million tokens. promptfoo's is for one."""
    price = {}
    for side in ("input", "output"):
        for_one = settings.get(f"{side}Cost", settings.get("cost"))
        if not isinstance(for_one, int | float):
            raise Untranslatable(f"{id} has no number for the cost of its {side}")
        price[side] = round(for_one * 1_000_000, 9)
    return price


def _connection_for(address: str) -> str:
    """Names a connection after the host and port, which tell two servers apart and hold no secret."""
    try:
        server = urlsplit(address if "://" in address else f"//{address}").netloc.rpartition("@")[2]
    except ValueError:
        server = ""
    return "-".join(re.findall(r"[a-z0-9]+", server.lower()))[:64] or "server"


def _note_environment(model: ModelSpec, settings: Mapping[str, Any], findings: Findings) -> None:
    if model.connection:
        prefix = f"DRIFTGATE_CONNECTION_{model.connection.upper().replace('-', '_')}"
        findings.note(f"Set {prefix}_URL and {prefix}_KEY to the address and key of {model.connection}.")
        return

    left = [name for name in _FROM_THE_ENVIRONMENT if name in settings]
    if left:
        findings.note(f"For {model.provider}, the environment gives what these settings did: {', '.join(left)}.")


def _with_default_temperature(model: ModelSpec, id: str, settings: Mapping[str, Any]) -> ModelSpec:
    """Sets the temperature of 0 that promptfoo sends unasked, for a model that takes one."""
    if model.temperature is not None or not id.startswith(("openai:", "anthropic:", "bedrock:")):
        return model
    if _REASONING_MODEL.search(model.name) or settings.keys() & {"thinking", "reasoning", "reasoning_effort", "top_p"}:
        return model

    at_zero = model.model_copy(update={"temperature": 0.0})
    return model if at_zero.setting_fault() else at_zero
