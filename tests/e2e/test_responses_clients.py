"""The OpenAI Agents SDK and Vercel's AI SDK hold conversations through `/v1/responses`, whole and streamed."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.conftest import THOROUGH
from tests.documents import agent, tool, uses_tool

pytestmark = pytest.mark.skipif(not THOROUGH, reason="Loading the clients takes seconds. Set TEST_THOROUGH=1.")

EXAMPLE = Path(__file__).parents[2] / "examples" / "openai_agents_sdk.py"
VERCEL = Path(__file__).parent / "faults" / "vercel" / "converse.js"


@pytest.mark.parametrize("client", ["agents", "vercel"])
def test_a_client_at_its_defaults_holds_two_conversations_of_three_turns(
    owner, name, stand_in, asked, clients_python, client
):
    # Each answer differs, or the second conversation's history would match the first's too.
    refunds = stand_in.on(f"{name}-tool", lambda _: f"paid {len(refunds)}")
    owner.apply(tool(name, stand_in.url), agent(name, **uses_tool(name)))
    command = [clients_python, EXAMPLE] if client == "agents" else ["node", VERCEL]
    environment = {
        "DRIFTGATE_URL": owner.server.url,
        "DRIFTGATE_TOKEN": owner.add_member(name, "app").token,
        "OPENAI_AGENTS_DISABLE_TRACING": "1",
        "PATH": os.environ["PATH"],
    }

    ran = subprocess.run([*command, name, "refund", "thanks", "bye"], env=environment, capture_output=True, text=True)

    usual = "right, by Be good."
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.splitlines() == ["right: paid 1", usual, usual, "right: paid 2", usual, usual]
    assert len({each["conversationId"] for each in owner.items(f"agents/{name}/executions")}) == 2
    history = [message["content"] for message in asked[-1].messages[1:]]
    assert history == ["refund", None, "paid 2", "right: paid 2", "thanks", usual, "bye"]
