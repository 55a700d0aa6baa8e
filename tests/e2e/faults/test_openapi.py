"""Schemathesis sends each route of the OpenAPI document what it allows, and what it does not."""

import subprocess
import sys
from pathlib import Path

from tests.conftest import THOROUGH
from tests.documents import agent, eval_of, guard
from tests.e2e.harness import User
from tests.e2e.test_guard import worth

# Most requests name things that exist, so that they get past the first lookup.
SETTINGS = """
[dictionaries.names]
values = ["shop"]
[dictionaries.numbers]
values = [1, 2]
[parameters]
"path.name" = { dictionary = "names", probability = 0.7 }
"path.number" = { dictionary = "numbers", probability = 0.7 }
"""


def test_no_request_makes_the_server_fail(new_server, stand_in, tmp_path):
    stand_in.on("shop", "right")
    with new_server() as server:
        owner = User(server, tmp_path)
        owner.apply(agent("shop"), eval_of("shop"), guard("shop", paused=True))
        owner.send(*worth("shop", 3, 80))
        (tmp_path / "schemathesis.toml").write_text(SETTINGS)
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
            *("--header", f"Authorization: Bearer {owner.token}", "--checks", "not_a_server_error", "--seed", "1"),
            *("--phases", "coverage,fuzzing" if THOROUGH else "fuzzing", "--max-examples", "100" if THOROUGH else "6"),
        ]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout[-4000:]
