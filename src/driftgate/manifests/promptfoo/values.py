"""Reads promptfoo's values: references to files, and Nunjucks templates as far as they only insert variables."""

import glob
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from driftgate.errors import BadInput
from driftgate.manifests.fields import WrittenFloat, WrittenInt
from driftgate.manifests.reading import read_documents, read_text
from driftgate.text import as_text, excerpt, storable

FILE = "file://"
DATA_SUFFIXES = (".json", ".yaml", ".yml")
JAVASCRIPT = "is JavaScript, which driftgate does not run"

_JAVASCRIPT_FILE = re.compile(r"\.[cm]?[jt]s(:[\w.$]+)?$")
_PYTHON_FILE = re.compile(r"\.py(:[\w.]+)?$")
_OTHER_CODE_FILE = re.compile(r"\.(rb|go|sh)(:[\w.:]+)?$")
_MEDIA_FILE = re.compile(r"\.(pdf|png|jpe?g|gif|webp|svg|bmp|mp[34]|wav|webm|ogg)$", re.IGNORECASE)

VARIABLE = re.compile(r"\{\{\s*(?P<path>[^\W\d]\w*(?:\.\w+)*)\s*\}\}")
_ANY_TAG = re.compile(r"\{[{%#].{0,40}", re.DOTALL)


class Untranslatable(ValueError):
    """Something that driftgate cannot do as promptfoo does. The message says what."""


def is_javascript(reference: str) -> bool:
    return bool(_JAVASCRIPT_FILE.search(reference))


def is_python(reference: str) -> bool:
    return bool(_PYTHON_FILE.search(reference))


def is_file(value: object) -> bool:
    return isinstance(value, str) and value.startswith(FILE)


def files_of(reference: str, folder: Path) -> list[Path]:
    """Returns the files of text or data that a reference names, which may be a glob. Refuses code and media."""
    name = reference.removeprefix(FILE)
    if "://" in name:
        raise Untranslatable(f"{name.partition('?')[0]} is not fetched. Save it as a file, and name that")

    names = [name]
    if "*" in name:
        names = sorted(glob.glob(name, root_dir=folder, recursive=True))  # noqa: PTH207 - it may be absolute.
        names = [each for each in names if (folder / each).is_file()]
        if not names:
            raise Untranslatable(f"no file matches {name}")

    for each in names:
        _require_text_file(each)
    return [folder / each for each in names]


def _require_text_file(name: str) -> None:
    if is_javascript(name):
        raise Untranslatable(f"{name} {JAVASCRIPT}")
    if is_python(name) or _OTHER_CODE_FILE.search(name):
        raise Untranslatable(f"{name} is a program, which is not run")
    if _MEDIA_FILE.search(name):
        raise Untranslatable(f"{name} is not a text file")


def text_in(path: Path) -> str:
    try:
        return storable(read_text(path))
    except (BadInput, ValueError) as error:
        raise Untranslatable(str(error).rstrip(".")) from None


def data_in(path: Path) -> Any:
    """Returns the value in a YAML or JSON file, or None if it is empty."""
    try:
        documents = read_documents(path, text_in(path))
    except BadInput as error:
        raise Untranslatable(str(error).rstrip(".")) from None

    if len(documents) > 1:
        raise Untranslatable(f"{path} holds several YAML documents")
    return plain_numbers(documents[0].value) if documents else None


def value_in(reference: str, folder: Path) -> Any:
    """Returns the data, or else the trimmed text, of the one file that a reference names."""
    path, *others = files_of(reference, folder)
    if others:
        raise Untranslatable(f"{reference} names several files")

    if path.suffix.lower() in DATA_SUFFIXES:
        return data_in(path)
    return text_in(path).strip()


def plain_numbers(value: Any) -> Any:
    """Forgets how numbers were spelled, as JavaScript does, to which 1.50 is 1.5 and 2.0 is 2."""
    match value:
        case dict():
            return {key: plain_numbers(child) for key, child in value.items()}
        case list():
            return [plain_numbers(child) for child in value]
        case float() if value.is_integer() and abs(value) < 1e21:
            return int(value)
        case WrittenFloat():
            return float(value)
        case WrittenInt():
            return int(value)
        case _:
            return value


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def paths_in(template: str) -> list[str]:
    """Lists the variables that a template inserts, such as `user.name`. Refuses one that does anything more."""
    tag = _ANY_TAG.search(VARIABLE.sub("_", template))
    if tag:
        raise Untranslatable(f"the template {excerpt(tag[0], 40)!r} does more than insert a variable")

    paths = list(dict.fromkeys(VARIABLE.findall(template)))
    for path in paths:
        if path.startswith(("env.", "secret.", "_conversation")):
            raise Untranslatable(f"the template reads {path}, which is not a variable of the test")
    return paths


def text_at(path: str, variables: Mapping[str, Any]) -> str:
    """Returns the text that promptfoo inserts for a variable, which is empty if it has no value."""
    value: Any = variables
    for step in path.split("."):
        if not isinstance(value, Mapping | None):
            raise Untranslatable(f"{{{{{path}}}}} reads a part of something that is not a mapping")
        value = value and value.get(step)

    if isinstance(value, dict | list):
        raise Untranslatable(f"{{{{{path}}}}} is a list or a mapping, which promptfoo and driftgate write differently")
    return "" if value is None else as_text(value)


def rendered(template: str, variables: Mapping[str, Any]) -> str:
    """Returns the text that promptfoo makes of a template."""
    paths_in(template)
    return VARIABLE.sub(lambda match: text_at(match["path"], variables), template)


def literal(value: Any) -> Any:
    """Escapes the braces in a value, so that a check reads no placeholder in it."""
    match value:
        case str():
            return re.sub(r"(?<!\\)(\\*)\{\{", r"\1\1\\{{", value)
        case dict():
            return {literal(key): literal(child) for key, child in value.items()}
        case list():
            return [literal(child) for child in value]
        case _:
            return value


def check_text(template: str, variables: Mapping[str, Any]) -> str:
    """Returns a template for a check. It keeps its placeholders, if driftgate would fill them as promptfoo does."""
    values = [variables.get(path) for path in paths_in(template)]
    if all(value and isinstance(value, str) for value in values) and "\\{{" not in template:
        return template
    return str(literal(rendered(template, variables)))
