"""Writes the two references, from the commands and from the manifests' schema. `make docs` runs it."""

import json
from collections.abc import Iterator
from pathlib import Path

import typer

from driftgate.cli.handlers.schema import manifest_schema
from driftgate.cli.main import app

NOTICE = "<!-- `make docs` writes this page from the source. -->"
SHAPES = manifest_schema()["$defs"]
# These get a section. Any other mapping is spelled out where it is used.
SECTIONS = {
    **{f"{kind}Spec": kind for kind in ("Agent", "Tool", "Eval", "Guard", "Rollout")},
    "ModelSpec": "Model",
    **{name: name for name in ("Function", "Case", "Check", "Mocks")},
    "ExpectedCall": "Call",
}
TYPES = {"string": "text", "integer": "whole number", "number": "number", "boolean": "boolean", "object": "mapping"}


def table(header: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def commands(command: object, path: str) -> Iterator[str]:
    """Yields the paragraphs for a command, or for each command of a group."""
    subcommands = getattr(command, "commands", None)
    if subcommands:
        for name, subcommand in subcommands.items():
            yield from commands(subcommand, f"{path} {name}")
        return

    context = typer.Context(command, info_name=path)
    yield f"## {path.removeprefix('driftgate ')}\n\n{command.help}"
    yield f"    {path} {' '.join(command.collect_usage_pieces(context))}".rstrip()

    records = (parameter.get_help_record(context) for parameter in command.params if parameter.name != "as_json")
    rows = [(f"`{usage}`", " ".join(meaning.split())) for usage, meaning in filter(None, records)]
    if rows:
        yield table(("Takes", "Meaning"), rows)


def cli() -> str:
    root = typer.main.get_command(app)
    about = f"Every command that prints a result takes `--json`. {root.epilog}"
    return "\n\n".join(("# Commands", NOTICE, about, *commands(root, "driftgate")))


def alternatives(schema: dict) -> list[dict]:
    """Returns the schemas that a value may fit, without the one for null."""
    if "anyOf" in schema:
        return [alternative for each in schema["anyOf"] for alternative in alternatives(each)]
    if schema.get("type") == "null":
        return []
    return [schema]


def shape_name(schema: dict) -> str:
    return schema.get("$ref", "").rpartition("/")[2]


def type_of(schema: dict) -> str:
    name = shape_name(schema)
    if name in SECTIONS:
        return f"[{SECTIONS[name]}](#{SECTIONS[name].lower()})"

    schema = SHAPES.get(name, schema)
    if "anyOf" in schema:  # A number may stand wherever text does.
        words = dict.fromkeys(map(type_of, alternatives(schema)))
        return " or ".join(word for word in words if word != "number" or "text" not in words)

    if "enum" in schema:
        return ", ".join(f"`{choice}`" for choice in schema["enum"])
    if "const" in schema:
        return f"`{schema['const']}`"
    if schema.get("type") == "array":
        return f"list of {type_of(schema['items'])}"

    bounds = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "to"}
    limits = (f"{word} {schema[key]:g}" for key, word in bounds.items() if key in schema)
    return " ".join((TYPES.get(schema.get("type"), "any"), *limits))


def default_of(schema: dict) -> str:
    match schema.get("default"):
        case {"provider": provider, "name": name}:
            return f"`{provider}/{name}`"
        case [str(), *_] as words:
            return ", ".join(f"`{word}`" for word in words)
        case [_, *_] as criteria:
            return ", ".join(f"{each['name']} {each['weight']:g}" for each in criteria)
        case None | "" | [] | {}:
            return ""
        case value:
            return f"`{json.dumps(value).strip(chr(34))}`"


def fields_of(name: str, prefix: str = "") -> Iterator[tuple[str, ...]]:
    """Yields a row for each field of a mapping, and for those of each inner mapping that has no section."""
    for field, schema in SHAPES[name]["properties"].items():
        default = "required" if field in SHAPES[name].get("required", ()) else default_of(schema)
        yield f"`{prefix}{field}`", type_of(schema), default, schema["description"]

        inner_prefix = f"{prefix}{field}[]." if "items" in schema else f"{prefix}{field}."
        for alternative in alternatives(schema.get("items", schema)):
            inner = shape_name(alternative)
            if inner not in SECTIONS and "properties" in SHAPES.get(inner, {}):
                yield from fields_of(inner, inner_prefix)


def fields() -> str:
    about = (
        "Each kind's `spec`. [Manifests](manifests.md) has examples. Where text may stand for a mapping, it is that "
        "mapping's first field."
    )
    header = "Field", "Takes", "Default", "Meaning"
    sections = (f"## {title}\n\n{table(header, list(fields_of(name)))}" for name, title in SECTIONS.items())
    return "\n\n".join(("# Manifest fields", NOTICE, about, *sections))


PAGES = {Path(__file__).with_name("commands.md"): cli, Path(__file__).with_name("fields.md"): fields}

if __name__ == "__main__":
    for path, write in PAGES.items():
        path.write_text(write() + "\n")
