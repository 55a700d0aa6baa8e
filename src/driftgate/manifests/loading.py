"""Loads manifests from files and folders, with the files that they name, and says on which line each fault lies."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from driftgate.errors import BadInput, DriftgateError, Problem
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.datasets import read_dataset
from driftgate.manifests.documents import Document, parse_documents
from driftgate.manifests.reading import Located, read_documents, read_text
from driftgate.text import storable

SUFFIXES = (".yaml", ".yml", ".json")
_CASES = ("spec", "dataset", "cases")


@dataclass
class _Source:
    located: Located
    rows: dict[int, str] = field(default_factory=dict)  # The place of each case that came from a dataset file.

    def describe(self, problem: Problem) -> str:
        where = problem.field
        if where[:3] == _CASES and len(where) > 3 and isinstance(index := where[3], int) and index in self.rows:
            return f"{self.rows[index]}: {Problem(problem.message, where[4:])}"
        return f"{self.located.place(where)}: {problem}"


@dataclass
class Loaded:
    documents: list[Document]
    _sources: list[_Source]

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Rewords an error about these documents, ours or the server's, with the file and line of each fault."""
        try:
            yield
        except DriftgateError as error:
            if error.problems:
                lines = (
                    str(p) if p.document is None else self._sources[p.document].describe(p) for p in error.problems
                )
                error.args = ("\n".join(lines),)
            raise


def load(paths: Sequence[Path], revision: str | None = None) -> Loaded:
    """`revision` goes to each external Agent."""
    files: dict[Path, list[Located]] = {}
    for path in paths:
        files |= {file.resolve(): documents for file, documents in _read(path)}
    loaded = Loaded([], [_Source(located) for documents in files.values() for located in documents])
    if not loaded._sources:
        raise BadInput(f"No manifest was found in {', '.join(map(str, paths))}. `driftgate init` writes a starter.")
    with loaded.locating():
        loaded.documents = parse_documents([_with_files(source) for source in loaded._sources])
    if revision is not None:
        if not 0 < len(revision.strip()) <= 200:
            raise BadInput("--revision must have 1 to 200 characters. Is its variable set?")
        if not any(isinstance(each.spec, AgentSpec) and each.spec.external for each in loaded.documents):
            raise BadInput("--revision names the code of an external Agent, and these files hold none.")
        loaded.documents = [document.at_revision(revision.strip()) for document in loaded.documents]
    return loaded


def load_text(text: str) -> Loaded:
    """Manifests that were typed into a page. The files that they name are refused, not read."""
    loaded = Loaded([], [_Source(located) for located in _documents(Path("manifest"), text)])
    if not loaded._sources:
        raise BadInput("There is no manifest in the text.")
    with loaded.locating():
        loaded.documents = parse_documents([source.located.value for source in loaded._sources])
    return loaded


def _read(path: Path) -> Iterator[tuple[Path, list[Located]]]:
    if not path.is_dir():
        yield path, _documents(path, read_text(path))
        return
    visited = set()
    for folder, folders, names in os.walk(path, onerror=_unreadable, followlinks=True):
        visited.add(Path(folder).resolve())
        below = (Path(folder, name) for name in sorted(folders))
        folders[:] = [each.name for each in below if not _is_foreign(each) and each.resolve() not in visited]
        for file in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            # Datasets and other tools' files lie beside manifests, and are passed over.
            if file.suffix.lower() in SUFFIXES:
                documents = _documents(file, text) if _may_be_manifest(text := read_text(file)) else []
                if any(_is_manifest(document.value) for document in documents):
                    yield file, documents


def _unreadable(error: OSError) -> None:
    """Passing over a folder could leave an Agent without its Eval."""
    raise BadInput(f"{error.filename}: {error.strerror}.")


def _is_foreign(folder: Path) -> bool:
    return folder.name.startswith(".") or folder.name == "node_modules" or (folder / "pyvenv.cfg").exists()


def _may_be_manifest(text: str) -> bool:
    folded = text.casefold()
    return "apiversion" in folded or ("kind" in folded and "spec" in folded)


def _is_manifest(value: object) -> bool:
    keys = {key.casefold() for key in value} if isinstance(value, dict) else set()
    return "apiversion" in keys or {"kind", "spec"} <= keys


def _documents(path: Path, text: str) -> list[Located]:
    """A list at the top of a file holds several documents, which is how JSON does it."""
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


def _with_files(source: _Source) -> Any:
    located = source.located
    body = located.value
    if not isinstance(body, dict) or not isinstance(body.get("spec"), dict):
        return body
    spec = dict(body["spec"])
    if body.get("kind") == "Agent" and isinstance(name := spec.get("instructionsFile"), str):
        if spec.get("instructions") is not None:
            raise BadInput(
                f"{located.place(('spec', 'instructionsFile'))}: give instructions or instructionsFile, not both."
            )
        path = _beside(located, name, "spec", "instructionsFile")
        spec |= {"instructions": storable(read_text(path)), "instructionsFile": None}
    dataset = spec.get("dataset")
    if isinstance(dataset, dict) and isinstance(name := dataset.get("file"), str):
        path = _beside(located, name, "spec", "dataset", "file")
        if isinstance(inline := dataset.get("cases") or [], list):
            rows = read_dataset(path)
            source.rows = {len(inline) + index: f"{path}:{line}" for index, (line, _) in enumerate(rows)}
            spec["dataset"] = dataset | {"cases": inline + [case for _, case in rows], "file": None}
    return body | {"spec": spec}


def _beside(located: Located, name: str, *where: str) -> Path:
    path = located.path.parent / name
    if not path.is_file():
        raise BadInput(f"{located.place(where)}: {'.'.join(where)}: there is no file {path}.")
    return path
