"""Loads manifests from files and folders, with the files that they name, and says on which line each fault lies."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from driftgate.errors import BadInput, DriftgateError, Problem
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.case_images import ImageFiles
from driftgate.manifests.columns import read_mapping
from driftgate.manifests.datasets import read_dataset
from driftgate.manifests.documents import Document, parse_documents
from driftgate.manifests.fields import Invalid
from driftgate.manifests.reading import Located, read_documents, read_text
from driftgate.text import storable

SUFFIXES = (".yaml", ".yml", ".json")


@dataclass
class _Source:
    """Where one document came from."""

    located: Located
    dataset_rows: dict[int, str] = field(default_factory=dict)
    """The `file:line` of each case that came from a dataset file, by the case's index."""

    def describe(self, problem: Problem) -> str:
        """Returns the problem with its file and line before it."""
        match problem.field:
            case ("spec", "dataset", "cases", int(index), *within_case) if index in self.dataset_rows:
                return f"{self.dataset_rows[index]}: {Problem(problem.message, tuple(within_case))}"
            case _:
                return f"{self.located.place(problem.field)}: {problem}"


@dataclass
class Loaded:
    """Valid documents, which remember the files and lines that they came from."""

    documents: list[Document]
    _sources: list[_Source]

    def folder_of(self, index: int) -> Path:
        """Returns the folder of the file that a document came from."""
        return self._sources[index].located.path.parent.absolute()

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Rewords an error about these documents, ours or the server's, with the file and line of each fault."""
        try:
            yield
        except DriftgateError as error:
            if error.problems:
                error.args = ("\n".join(map(self._describe, error.problems)),)
            raise

    def _describe(self, problem: Problem) -> str:
        if problem.document is None:
            return str(problem)
        return self._sources[problem.document].describe(problem)


def load(paths: Sequence[Path], revision: str | None = None) -> Loaded:
    """Loads the manifests in these files and folders. `revision` is set on each external Agent."""
    files: dict[Path, list[Located]] = {}
    for path in paths:
        files |= {file.resolve(): documents for file, documents in _read(path)}

    sources = [_Source(located) for documents in files.values() for located in documents]
    if not sources:
        raise BadInput(f"No manifest was found in {', '.join(map(str, paths))}. `driftgate init` writes a starter.")

    loaded = Loaded([], sources)
    with loaded.locating():
        loaded.documents = parse_documents([_with_files(source) for source in sources])

    if revision is not None:
        loaded.documents = _at_revision(loaded.documents, revision.strip())
    return loaded


def load_text(text: str) -> Loaded:
    """Loads manifests that were typed into a page. The files that they name are refused, not read."""
    sources = [_Source(located) for located in _documents(Path("manifest"), text)]
    if not sources:
        raise BadInput("There is no manifest in the text.")

    loaded = Loaded([], sources)
    with loaded.locating():
        loaded.documents = parse_documents([source.located.value for source in sources])
    return loaded


def _at_revision(documents: Sequence[Document], revision: str) -> list[Document]:
    if not 0 < len(revision) <= 200:
        raise BadInput("--revision must have 1 to 200 characters. Is its variable set?")
    if not any(isinstance(document.spec, AgentSpec) and document.spec.external for document in documents):
        raise BadInput("--revision names the code of an external Agent, and these files hold none.")

    return [document.at_revision(revision) for document in documents]


def _read(path: Path) -> Iterator[tuple[Path, list[Located]]]:
    """Yields a file, or each manifest file below a folder, with its documents."""
    if not path.is_dir():
        documents = _documents(path, read_text(path))
        if any(_is_promptfoo_configuration(document.value) for document in documents):
            advice = f"`driftgate convert {path} --out evals` writes manifests from it"
            raise BadInput(f"{path} is a promptfoo configuration. {advice}.")

        yield path, documents
        return

    # Datasets and other tools' files lie beside manifests, and are skipped.
    for file in _yaml_and_json_files(path):
        text = read_text(file)
        if not _may_be_manifest(text):
            continue

        documents = _documents(file, text)
        if any(_is_manifest(document.value) for document in documents):
            yield file, documents


def _yaml_and_json_files(root: Path) -> Iterator[Path]:
    """Walks a folder in the order of names. It follows links, but not back to where it has been."""
    visited = set()
    for folder, subfolders, names in os.walk(root, onerror=_refuse_unreadable, followlinks=True):
        visited.add(Path(folder).resolve())
        below = (Path(folder, name) for name in sorted(subfolders))
        subfolders[:] = [each.name for each in below if not is_ignored(each) and each.resolve() not in visited]

        for name in sorted(names):
            file = Path(folder, name)
            if not name.startswith(".") and file.suffix.lower() in SUFFIXES:
                yield file


def _refuse_unreadable(error: OSError) -> None:
    """Stops at a folder that cannot be read. Skipping it could leave an Agent without its Eval."""
    raise BadInput(f"{error.filename}: {error.strerror}.")


def is_ignored(folder: Path) -> bool:
    """Says whether a folder is hidden, or holds installed packages."""
    return folder.name.startswith(".") or folder.name == "node_modules" or (folder / "pyvenv.cfg").exists()


def _may_be_manifest(text: str) -> bool:
    """Says, without parsing it, whether a text could be a manifest."""
    folded = text.casefold()
    return "apiversion" in folded or ("kind" in folded and "spec" in folded)


def _is_manifest(value: object) -> bool:
    keys = {key.casefold() for key in value} if isinstance(value, dict) else set()
    return "apiversion" in keys or {"kind", "spec"} <= keys


def _is_promptfoo_configuration(value: object) -> bool:
    return isinstance(value, dict) and {"prompts", "providers"} <= value.keys() and not _is_manifest(value)


def _documents(path: Path, text: str) -> list[Located]:
    """Returns a file's documents. A list at its top holds several, which is how JSON does it."""
    found = []
    for whole in read_documents(path, text):
        if not isinstance(whole.value, list):
            found.append(whole)
            continue

        items = [Located(path, value) for value in whole.value]
        for where, line in whole.lines.items():
            if where and isinstance(where[0], int):
                items[where[0]].lines[where[1:]] = line
        found += items
    return found


def _with_files(source: _Source) -> object:
    """Returns a document with the files that it names read in. A malformed one is left for validation to refuse."""
    body = source.located.value
    if not isinstance(body, dict) or not isinstance(body.get("spec"), dict):
        return body

    spec = body["spec"]
    if body.get("kind") == "Agent":
        spec = _with_instructions_file(source.located, spec)
    return body | {"spec": _with_image_files(source, spec, _with_dataset_file(source, spec))}


def _with_image_files(source: _Source, written: dict[str, Any], spec: dict[str, Any]) -> dict[str, Any]:
    """Reads the images that cases name. Those of the `written` spec's dataset file are relative to that file."""
    dataset = spec.get("dataset")
    if not isinstance(dataset, dict) or not isinstance(dataset.get("cases"), list):
        return spec

    files = ImageFiles()
    cases = []
    for index, case in enumerate(dataset["cases"]):
        folder = source.located.path.parent
        if index in source.dataset_rows:
            folder = (folder / written["dataset"]["file"]).parent

        try:
            cases.append(files.read_into(case, folder))
        except Invalid as error:
            problem = Problem(str(error), ("spec", "dataset", "cases", index, *error.field))
            raise BadInput(source.describe(problem)) from None
    return spec | {"dataset": dataset | {"cases": cases}}


def _with_instructions_file(located: Located, spec: dict[str, Any]) -> dict[str, Any]:
    name = spec.get("instructionsFile")
    if not isinstance(name, str):
        return spec

    where = ("spec", "instructionsFile")
    if spec.get("instructions") is not None:
        raise BadInput(f"{located.place(where)}: give instructions or instructionsFile, not both.")

    path = _beside(located, name, *where)
    return spec | {"instructions": storable(read_text(path)), "instructionsFile": None}


def _with_dataset_file(source: _Source, spec: dict[str, Any]) -> dict[str, Any]:
    """Adds the file's cases after those of the manifest, and notes in `source` where each came from."""
    dataset = spec.get("dataset")
    if not isinstance(dataset, dict) or not isinstance(dataset.get("file"), str):
        return spec

    path = _beside(source.located, dataset["file"], "spec", "dataset", "file")
    inline = dataset.get("cases") or []
    if not isinstance(inline, list):
        return spec

    try:
        rows = read_dataset(path, read_mapping(dataset.get("columns") or {}))
    except Invalid as error:
        where = ("spec", "dataset", "columns", *error.field)
        raise BadInput(f"{source.located.place(where)}: {Problem(str(error), where)}") from None

    source.dataset_rows = {index: f"{path}:{line}" for index, (line, _) in enumerate(rows, len(inline))}
    cases = inline + [case for _, case in rows]
    return spec | {"dataset": dataset | {"cases": cases, "file": None, "columns": None}}


def _beside(located: Located, name: str, *where: str) -> Path:
    """Returns the path of a file that the field `where` names, relative to its manifest."""
    path = located.path.parent / name
    if not path.is_file():
        raise BadInput(f"{located.place(where)}: {'.'.join(where)}: there is no file {path}.")
    return path
