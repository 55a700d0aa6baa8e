"""Names the state of an application's code, for a caller who gives no `--revision`."""

import hashlib
import os
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from driftgate.errors import BadInput
from driftgate.manifests.loading import is_ignored

MAX_FILES = 50_000

# Of the files that Git does not track, only these count. A report that a run writes must not make a new revision.
_SOURCE_SUFFIXES = {
    *(".py", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx"),
    *(".go", ".rs", ".rb", ".php", ".java", ".kt", ".cs", ".sh"),
}
_NO_BYTECODE = ":(exclude)*.pyc"  # A run rewrites any that was committed.


def revision_of(folder: Path) -> str:
    """Returns DRIFTGATE_REVISION, or else Git's commit, with a digest of any changes that are not committed."""
    given = os.environ.get("DRIFTGATE_REVISION", "").strip()
    if given:
        return given[:200]

    found = _git(folder, "rev-parse", "HEAD", "--show-toplevel")
    if found is None or _git(folder, "check-ignore", "--quiet", ".") is not None:
        return f"files-{_digest(b'', folder, _sources_below(folder))}"

    commit, root = os.fsdecode(found).splitlines()
    changes = _git(Path(root), "diff", "HEAD", "--no-ext-diff", "--no-color", "--full-index", "--", _NO_BYTECODE) or b""
    others = _git(Path(root), "ls-files", "--others", "--exclude-standard", "-z") or b""
    untracked = [Path(root, name) for name in os.fsdecode(others).split("\0") if Path(name).suffix in _SOURCE_SUFFIXES]

    if not changes and not untracked:
        return commit
    return f"{commit[:12]}+{_digest(changes, Path(root), untracked)}"


def _git(folder: Path, *arguments: str) -> bytes | None:
    """Returns what Git prints, or None if it fails or is not installed."""
    try:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None


def _sources_below(root: Path) -> Iterator[Path]:
    count = 0
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if not is_ignored(Path(folder, name))]
        count += len(names)
        if count > MAX_FILES:
            raise BadInput(f"{root} is not in Git, and holds over {MAX_FILES:,} files. Name its code with --revision.")
        yield from (Path(folder, name) for name in names if Path(name).suffix in _SOURCE_SUFFIXES)


def _digest(changes: bytes, root: Path, files: Iterable[Path]) -> str:
    hashed = hashlib.sha256(changes)
    for file in sorted(files):
        with suppress(OSError):
            hashed.update(os.fsencode(file.relative_to(root)) + hashlib.sha256(file.read_bytes()).digest())
    return hashed.hexdigest()[:12]
