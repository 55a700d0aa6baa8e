"""The applications in examples/gating, gated from an environment that has nothing of driftgate installed."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.conftest import THOROUGH, lacking
from tests.stand_ins import Calls, eventually

EXAMPLES = Path(__file__).parents[2] / "examples" / "gating"
FRAMEWORKS = ["pydantic-ai", "openai-agents", "langgraph", "typescript"]

ONLY_LOOPBACK = """
import os, sys

def refuse(event, arguments):
    host = arguments[0] if event == "socket.getaddrinfo" else event == "socket.connect" and arguments[1][0]
    if host and host not in ("127.0.0.1", b"127.0.0.1"):
        print(host, file=open(os.path.dirname(__file__) + "/outside.log", "a"))
        raise OSError("only loopback")

sys.addaudithook(refuse)
"""


def shopkeeper(request):
    if request.after_call:
        return request.last
    return Calls("refund", {"order": 7}) if "refund" in request.last else request.system


@pytest.mark.parametrize("framework", FRAMEWORKS)
def test_the_glue_is_ten_lines_or_fewer(framework):
    [play], [app] = ((EXAMPLES / framework).glob(pattern) for pattern in ("play.*", "app.*"))
    in_app = [line for line in app.read_text().splitlines() if "mockable" in line]
    assert len([*filter(None, play.read_text().splitlines()), *in_app]) <= 10


@pytest.mark.parametrize("framework", FRAMEWORKS)
def test_an_example_is_gated_with_no_real_write_and_no_execution(
    framework, owner, operator, name, stand_in, clients_python, tmp_path, monkeypatch
):
    folder = shutil.copytree(EXAMPLES / framework, tmp_path / "app", ignore=shutil.ignore_patterns("node_modules"))
    [source] = folder.glob("app.*")
    production = [clients_python, source]
    if framework == "typescript":
        if not (EXAMPLES / framework / "node_modules").exists():
            lacking("The TypeScript example's libraries are not installed. Run `make clients`.")
        (folder / "node_modules").symlink_to(EXAMPLES / framework / "node_modules")
        production = ["node", "--import", "tsx", source]

    stand_in.on(name, shopkeeper)
    (tmp_path / "sitecustomize.py").write_text(ONLY_LOOPBACK)
    tracing = {
        "OTEL_SERVICE_NAME": f"lamps-{framework}",
        "OTEL_EXPORTER_OTLP_ENDPOINT": owner.server.url,
        "OTEL_EXPORTER_OTLP_HEADERS": f"Authorization=Bearer%20{owner.token}",
        "OTEL_BSP_SCHEDULE_DELAY": "10",
    }
    for variable, value in (stand_in.environment() | tracing | {"MODEL": name, "PYTHONPATH": tmp_path}).items():
        monkeypatch.setenv(variable, str(value))

    good = owner.cli("apply", "-f", folder, "--wait", "--python", clients_python)
    assert (good.code, "2 of 2" in good.out) == (0, True), good.out

    if THOROUGH or framework == "typescript":  # Each start of a Python framework takes seconds.
        source.write_text(source.read_text().replace("30 days", "3 days"))
        bad = operator.cli("test", "-f", folder, "--server", "--python", clients_python)
        assert (bad.code, "failed return-window (broke)" in bad.out, "1 of 2" in bad.out) == (1, True, True), bad.out

        # Traces are read in order, so by the time that this one shows, those of the runs would have too.
        with_sdk = os.environ | {"PYTHONPATH": f"{tmp_path}:{EXAMPLES.parents[1] / 'src'}"}
        subprocess.run([*production, "Hello?"], cwd=folder, env=with_sdk, check=True, capture_output=True)
        eventually(lambda: owner.items(f"agents/lamps-{framework}/executions"))

    assert {each["input"] for each in owner.items(f"agents/lamps-{framework}/executions")} <= {"Hello?"}
    assert not (folder / "refunds.log").exists()
    assert not (tmp_path / "outside.log").exists()
