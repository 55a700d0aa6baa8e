"""Plays tau-bench's recorded airline conversations through an Eval, with a simulated user.

    python bench/simulated_users.py FOLDER

The folder has airline-conversations.jsonl, airline-policy.md and airline-tools.json. A stand-in replays both sides.
Each case is made from its task alone: the user's instruction, and the changes that the task expects.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from stage import document, model, write

from tests.stand_ins import Raw, StandIn

CHANGES = ("book_", "cancel_", "send_", "update_")

# The benchmark compares its database with the one that the expected calls leave. A refused call leaves it as it was.
NO_OTHER_CHANGE = f"""\
changes = [call for call in calls if call["function"].startswith({CHANGES}) and call["status"] == "done"]
len(changes) == variables["changes"]"""


def case_of(task):
    expected = [action for action in task["expected_actions"] if action["name"].startswith(CHANGES)]
    return {
        "name": f"task-{task['task']}",
        "simulate": {"instructions": task["instruction"], "maxTurns": 30},
        "variables": {"changes": len(expected)},
        "checks": [{"calls": {"function": action["name"], "arguments": action["kwargs"]}} for action in expected],
        "mocks": {"tools": list(mocks_of(task["messages"]))},
    }


def mocks_of(messages):
    calls = [call["function"] for message in messages for call in message.get("tool_calls") or ()]
    results = [message["content"] for message in messages if message["role"] == "tool"]
    for call, result in zip(calls, results, strict=True):
        answer = {"error": result} if result.startswith("Error") else {"output": result}
        yield {"function": call["name"], "when": json.loads(call["arguments"]), **answer}


def said_by(role, messages):
    return [message for message in messages if message["role"] == role]


def replaying_user(tasks):
    def answer(request):
        [task] = [task for task in tasks if task["instruction"] in request.system]
        turns = [message["content"] for message in said_by("user", task["messages"])]
        done = len(said_by("assistant", request.body["messages"]))
        return turns[done] if done < len(turns) else "###STOP###"

    return answer


def replaying_agent(tasks):
    def answer(request):
        asked = [message["content"] for message in said_by("user", request.body["messages"])]
        [task] = [task for task in tasks if begins_with(task["messages"], asked)]
        replies = said_by("assistant", task["messages"])
        done = len(said_by("assistant", request.body["messages"]))

        # A recording ends at a transfer to a person, where a model would end its turn.
        message = replies[done] if done < len(replies) else {"role": "assistant", "content": ""}
        choice = {
            "index": 0,
            "message": message,
            "finish_reason": "tool_calls" if message.get("tool_calls") else "stop",
        }
        return Raw({"id": "replayed", "model": "agent", "choices": [choice]})

    return answer


def begins_with(messages, asked):
    return [message["content"].strip() for message in said_by("user", messages)][: len(asked)] == asked


def manifests(folder, tasks):
    functions = [each | {"output": "unused"} for each in json.loads((folder / "airline-tools.json").read_text())]
    policy = (folder / "airline-policy.md").read_text()
    spec = {"passThreshold": 0.5, "simulator": model("user"), "checks": [{"python": NO_OTHER_CHANGE}]}
    return (
        document("Tool", "airline", functions=functions),
        document("Agent", "airline", **model("agent"), instructions=policy, tools=[{"ref": "Tool/airline"}]),
        document("Eval", "airline", target={"ref": "Agent/airline"}, dataset={"cases": [*map(case_of, tasks)]}, **spec),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    tasks = [json.loads(line) for line in (folder / "airline-conversations.jsonl").read_text().splitlines()]

    with StandIn() as server, tempfile.TemporaryDirectory() as scratch:
        server.on("user", replaying_user(tasks))
        server.on("agent", replaying_agent(tasks))
        path = write(Path(scratch) / "airline.yaml", *manifests(folder, tasks))

        kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
        command = [sys.executable, "-m", "driftgate", "test", "-f", path, "--json"]
        done = subprocess.run(
            command, env=kept | server.environment() | {"HOME": scratch}, stdout=subprocess.PIPE, check=False
        )

    [report] = json.loads(done.stdout)["reports"]
    expected = ["passed" if task["pass"] else "failed" for task in tasks]
    for case, theirs in zip(report["cases"], expected, strict=True):
        print(f"{case['name']}: {case['outcome']}, and {theirs} in the benchmark. {case['reason'][:150]}")
    sys.exit([case["outcome"] for case in report["cases"]] != expected)


if __name__ == "__main__":
    main()
