"""Takes the SDK's files from the full package's source, so that there is one copy of them."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PATTERNS = [
    *("__init__.py", "py.typed", "address.py", "errors.py", "split.py", "tags.py", "text.py"),
    *("sdk/*.py", "shapes/*.py", "masking/*.py"),
    *("llm/__init__.py", "llm/prompts.py", "manifests/__init__.py", "manifests/template.py"),
    *("runtime/__init__.py", "runtime/folding.py", "runtime/prompting.py", "runtime/prompts/*.md"),
    *("runtime/tools/__init__.py", "runtime/tools/matching.py", "runtime/tools/mock_rules.py"),
]
FOLDER = "driftgate_sdk/driftgate"


class SharedSource(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        source = root / FOLDER  # That is where a source distribution has them.
        if not source.exists():
            source = root.parent / "src" / "driftgate"

        for pattern in PATTERNS:
            for file in source.glob(pattern):
                build_data["force_include"][str(file)] = f"{FOLDER}/{file.relative_to(source).as_posix()}"
