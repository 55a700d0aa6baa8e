"""An application on disk whose function and command do what each question says, and the CLI in its own process."""

import os
import subprocess
import sys

import yaml

from tests.documents import document
from tests.e2e.forking import Forked

APPLICATION = """
import os, pathlib, sys, time
from driftgate.sdk import mockable

WRONG = {wrong!r}
turns = {{}}

@mockable
def refund(order):
    pathlib.Path("really-refunded").touch()

def play(request):
    with open("asked.log", "a") as log:
        print(os.getpid(), request.input, file=log)

    match request.input.split():
        case ["raise"]:
            raise ValueError("no such lamp, with " + os.environ.get("SHOP_KEY", ""))
        case ["exit"]:
            print("giving up")
            os._exit(3)
        case ["hang"]:
            print("waiting for the warehouse")
            time.sleep(600)
        case ["print"]:
            print('{{"output": "wrong"}}')
            os.write(1, b"half a line")
        case ["refund"]:
            return "right: " + refund(order=7)
        case ["count"]:
            turns[request.conversation_id] = turns.get(request.conversation_id, 0) + 1
            time.sleep(0.02)
            return f"right {{turns[request.conversation_id]}} after {{len(request.history)}}"
        case ["wait", file]:
            while not os.path.exists(file):
                time.sleep(0.02)
    return "wrong" if request.input in WRONG else "right"
"""


def write_application(folder, *documents, wrong=()):
    folder.mkdir(exist_ok=True)
    (folder / "app.py").write_text(APPLICATION.format(wrong=list(wrong)))
    (folder / "agent.yaml").write_text(yaml.safe_dump_all(documents, sort_keys=False))
    return folder


def local_agent(name, **spec):
    return document("Agent", name, **{"external": True, "endpoint": {"function": "app:play"}} | spec)


def case(input, name=None, **fields):
    return {"name": name or input, "input": input, "checks": [{"contains": "right"}]} | fields


def asked_of(folder):
    """The process and the question of each turn so far."""
    log = folder / "asked.log"
    return [line.split(" ", 1) for line in log.read_text().splitlines()] if log.exists() else []


def start_cli(user, log, *arguments, **environment):
    log.write_text("")
    environment = os.environ | {"DRIFTGATE_URL": user.server.url, "DRIFTGATE_TOKEN": user.token} | environment
    return Forked([str(argument) for argument in arguments], environment, log)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def python_command(source):
    return [sys.executable, "-S", "-c", source]
