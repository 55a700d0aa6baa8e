"""Turns promptfoo's prompts into an Agent's instructions and prompt."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from driftgate.cli.converting.configuration import Configuration
from driftgate.cli.converting.findings import Findings, Part
from driftgate.manifests.chat_logs import is_chat_log, read_chat_log
from driftgate.manifests.promptfoo import values
from driftgate.manifests.promptfoo.values import Untranslatable
from driftgate.text import as_text, excerpt, parse_json

_SEPARATOR = re.compile(r"^---[ \t\r]*$", re.MULTILINE)
_DUMPED = re.compile(r"\{\{\s*([\w.]+)\s*\|\s*dump\s*\}\}")  # How a prompt in JSON puts quotes around a value.
_PATH = re.compile(r"[^\s{}]+\.(txt|md|j2|jsonl?|ya?ml|csv|py|[cm]?[jt]s)(:[\w.]+)?|exec:.+")


@dataclass(frozen=True, slots=True)
class Prompt:
    label: str
    """What a provider's `prompts` call it. Empty for a prompt that is written in place with no label."""
    instructions: str | None
    text: str
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Its `config`, which overrides the provider's."""
    short_name: str = ""

    @property
    def variables(self) -> list[str]:
        return values.paths_in(f"{self.instructions or ''}\n{self.text}")


def read_prompts(configuration: Configuration, findings: Findings) -> list[Prompt]:
    entries = configuration.items_of("prompts")
    if isinstance(configuration.get("prompts"), Mapping):  # An older form: each file, with its label.
        entries = [(file, {"id": file, "label": label}) for file, label in configuration.get("prompts").items()]

    prompts = []
    for place, entry in entries or [("prompts", "{{prompt}}")]:
        with findings.setting_aside(Part.PROMPT, place):
            fields = entry if isinstance(entry, Mapping) else {"id": entry}
            for file, content in list(_contents(fields, configuration.folder)):
                with findings.setting_aside(Part.PROMPT, f"{place} ({file})" if file else place):
                    prompts.append(_prompt(fields, file, content))
    return prompts


def _contents(fields: Mapping[str, Any], folder: Path) -> Iterator[tuple[str, Any]]:
    """Yields each prompt of an entry, as text or as data, after the name of its file."""
    source = fields.get("raw") or fields.get("id")
    if not isinstance(source, str):
        raise Untranslatable("it is neither text nor the name of a file")
    if re.match(r"(langfuse|portkey|helicone)://|exec:", source):
        raise Untranslatable(f"{excerpt(source, 60)} is not fetched or run. Save the prompt as a file, and name that")

    if not (values.is_file(source) or _PATH.fullmatch(source)):
        yield "", source
        return

    for path in values.files_of(source, folder):
        match path.suffix.lower():
            case ".yaml" | ".yml":
                yield path.name, values.data_in(path)
            case ".txt":
                yield from (
                    (path.name, text.strip()) for text in _SEPARATOR.split(values.text_in(path)) if text.strip()
                )
            case ".jsonl":
                yield from ((path.name, line) for line in values.text_in(path).split("\n") if line.strip())
            case ".csv":
                raise Untranslatable(f"{path.name} is a table of prompts. Give each a file of its own")
            case _:
                yield path.name, values.text_in(path)


def _prompt(fields: Mapping[str, Any], file: str, content: Any) -> Prompt:
    settings = fields.get("config") or {}
    if not isinstance(settings, Mapping):
        raise Untranslatable("its `config` is not a mapping")

    instructions, text = _templates(content)
    values.paths_in(instructions or "")
    values.paths_in(text)
    if not text.strip():
        raise Untranslatable("it is empty")

    label = as_text(fields.get("label") or "")
    return Prompt(label or as_text(fields.get("id") or ""), instructions, text, settings, label or Path(file).stem)


def _templates(content: Any) -> tuple[str | None, str]:
    """Returns the system message, if the prompt is a list of messages that has one, and the user's message."""
    messages = _parsed(content) if isinstance(content, str) else content
    if not is_chat_log(messages):
        if isinstance(content, str):
            return None, content
        raise Untranslatable("it is data, and not text or a list of messages")

    try:
        log = read_chat_log(messages)
    except ValueError as error:
        raise Untranslatable(str(error)) from None

    if log.images:
        raise Untranslatable("it holds an image. In driftgate, images belong to a case")
    if [speaker for speaker, _ in log.messages] != ["user"]:
        raise Untranslatable("it is not one user message. Make its earlier ones `examples`, or a case's `history`")
    return "\n\n".join(log.system) or None, log.messages[0][1]


def _parsed(text: str) -> Any:
    """Returns the data in a prompt that is written as JSON or YAML, or None for plain text."""
    with suppress(ValueError, RecursionError, yaml.YAMLError):
        if text.lstrip().startswith("- role:"):
            return yaml.safe_load(text)
        return parse_json(_DUMPED.sub(r'"{{\1}}"', text))

    if re.match(r"""\s*(\[\s*\{\s*["']role|- role:)""", text):
        values.paths_in(text)
        raise Untranslatable("it is a list of messages only once its variables are filled in. Put quotes around them")
    return None
