"""Times the same judged cases through a hosted Agent and through a function that calls the same model."""

import argparse
import os
import statistics
from pathlib import Path

from stage import RUBRIC, document, heading, report, server, stage, timed, write

APPLICATION = """
import http.client, json, os, urllib.parse

model = http.client.HTTPConnection(urllib.parse.urlsplit(os.environ["OPENAI_BASE_URL"]).netloc)

def play(request):
    body = {"model": request.candidate.model.name, "messages": request.messages}
    model.request("POST", "/v1/chat/completions", json.dumps(body).encode())
    return json.load(model.getresponse())
"""


def manifests(folder: Path, cases: int, model: str, *, local: bool) -> Path:
    """Writes an Agent with a new name, so that no result is reused."""
    name = f"agent-{os.urandom(4).hex()}"
    called = {"provider": "openai", "name": model}
    agent = {"model": called, "instructions": "Help."}
    if local:
        agent |= {"external": True, "endpoint": {"function": "app:play"}}

    dataset = {"cases": [{"input": f"Where is parcel {number}?"} for number in range(cases)]}
    eval = {"target": {"ref": f"Agent/{name}"}, "judge": {"model": called, "rubric": RUBRIC}, "dataset": dataset}

    (folder / "app.py").write_text(APPLICATION)
    return write(folder / "agent.yaml", document("Agent", name, **agent), document("Eval", name, **eval))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--model", default="instant", help="wait-200 takes 200 ms.")
    parser.add_argument("--times", type=int, default=3)
    parser.add_argument("--database")
    given = parser.parse_args()

    heading("Command", "Hosted", "Function", "Ratio")
    with stage(given.database) as folder, server(folder / "home"):
        for command in (["test"], ["test", "--server"], ["apply", "--wait"]):
            seconds = {False: [], True: []}
            for local in [False, True] * given.times:
                seconds[local].append(
                    timed(*command, "-f", manifests(folder, given.cases, given.model, local=local)).seconds
                )

            hosted, function = statistics.median(seconds[False]), statistics.median(seconds[True])
            report(f"`{' '.join(command)}`", f"{hosted:.1f} s", f"{function:.1f} s", f"{function / hosted:.2f}")


if __name__ == "__main__":
    main()
