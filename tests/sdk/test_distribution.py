"""`driftgate-sdk`, built from the same source as the full package."""

import ast
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.conftest import lacking

ROOT = Path(__file__).parents[2]
UV = ROOT / ".tools" / "bin" / "uv"

USE = """
import importlib, pathlib, sys
sys.path.insert(0, sys.argv[1])
import driftgate.sdk
for file in pathlib.Path(driftgate.sdk.__file__).parent.glob("[a-z]*.py"):
    importlib.import_module(f"driftgate.sdk.{file.stem}")
print(driftgate.sdk.Version(instructions="Help {{name}}.").system({"name": "Kim"}), driftgate.sdk.__file__)
"""


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    """The SDK's wheel, which is built by way of its source distribution, and the full package's."""
    if not UV.exists():
        lacking("uv is not installed. Run `make install`.")

    out = tmp_path_factory.mktemp("wheels")
    for options in ([ROOT / "sdk"], [ROOT, "--wheel"]):
        subprocess.run([UV, "build", "--quiet", "--python", sys.executable, "-o", out, *options], check=True)
    return [zipfile.ZipFile(*out.glob(f"{name}-*.whl")) for name in ("driftgate_sdk", "driftgate")]


def used_from(folder):
    """Uses the SDK in a Python that has no installed package."""
    return subprocess.check_output([sys.executable, "-ISc", USE, folder], text=True).strip()


def test_the_sdk_works_alone_and_gives_way_to_the_full_package_with_which_it_shares_no_file(wheels, tmp_path):
    sdk, full = wheels
    assert not set(sdk.namelist()) & set(full.namelist())

    sdk.extractall(tmp_path)
    assert used_from(tmp_path) == f"Help Kim. {tmp_path}/driftgate_sdk/driftgate/sdk/__init__.py"

    full.extractall(tmp_path)
    assert used_from(tmp_path) == f"Help Kim. {tmp_path}/driftgate/sdk/__init__.py"


def test_the_sdks_wheel_holds_every_module_that_its_files_import_even_lazily(wheels):
    sdk, _ = wheels
    files = [name for name in sdk.namelist() if name.endswith(".py") and "/" in name]
    modules = {name.removeprefix("driftgate_sdk/").removesuffix(".py").removesuffix("/__init__") for name in files}

    nodes = (node for name in files for node in ast.walk(ast.parse(sdk.read(name))))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name.replace(".", "/") for name in imported if name.startswith("driftgate")} <= modules
