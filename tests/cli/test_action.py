"""The script of the GitHub Action, run by bash as a runner would. Nothing here runs on GitHub."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

from tests.documents import eval_of
from tests.e2e.local_targets import local_agent, write_application

ACTION = yaml.safe_load((Path(__file__).parents[2] / "action.yml").read_text())


def test_the_action_writes_the_summary_and_fails_the_job_when_the_eval_does(tmp_path):
    write_application(tmp_path / "my agents", local_agent("shop"), eval_of("shop", 2), wrong=["q1"])
    (tmp_path / "driftgate").symlink_to(sys.prefix)

    given = {"files": "my agents\n", "python": sys.executable}
    inputs = {
        f"${{{{ inputs.{name} }}}}": given.get(name, each.get("default")) for name, each in ACTION["inputs"].items()
    }
    step = ACTION["runs"]["steps"][-1]
    environment = os.environ | {name: inputs[value] for name, value in step["env"].items()}
    environment |= {"RUNNER_TEMP": str(tmp_path), "GITHUB_OUTPUT": "output", "GITHUB_STEP_SUMMARY": "summary"}

    command = ["bash", "-eo", "pipefail", "-c", step["run"]]
    ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert (ran.returncode, "failed: c1" in (tmp_path / "summary").read_text()) == (1, True), ran.stderr
    outputs = dict(line.split("=", 1) for line in (tmp_path / "output").read_text().splitlines())
    assert outputs.keys() == ACTION["outputs"].keys()
    assert all(Path(file).exists() for file in outputs.values())
