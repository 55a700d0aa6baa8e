"""Runs the demo's steps, and prints each as it happens."""

import random
import textwrap
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TypeVar

from driftgate.cli.api_client import ApiClient
from driftgate.cli.demo import other_agents, rollouts, slices
from driftgate.cli.demo.scripted_model import ScriptedModel
from driftgate.cli.demo.shop import TOPIC_OF, TOPICS, Topic
from driftgate.cli.handlers.applying import apply
from driftgate.cli.handlers.remedy import follow_refinement
from driftgate.cli.render.console import BOLD, DIM, coloured, print_line, progress
from driftgate.errors import Unavailable
from driftgate.manifests.documents import Kind, manifest
from driftgate.manifests.loading import load
from driftgate.manifests.writing import to_yaml

AGENT = "support"
DAYS, BAD_DAYS = 14, 2
TURNS_A_DAY = 16
TIMEOUT_SECONDS = 30

T = TypeVar("T")


class DemoClock:
    """The server's clock. It runs at the usual speed, but starts two weeks ago and is wound forward."""

    def __init__(self) -> None:
        self.behind = timedelta(days=DAYS)

    def __call__(self) -> datetime:
        return datetime.now(UTC) - self.behind


def run_scenario(server: ApiClient, model: ScriptedModel, clock: DemoClock, folder: Path) -> int:
    """Runs the demo, and returns the id of the alert whose page has the fix."""
    _print_heading("1. A good version passes its Eval and is published")
    _write_manifests(folder, TOPICS)
    apply(server, load([folder]), wait=True)

    _print_heading("2. A tidy-up drops the warranty from the instructions, and the gate blocks it")
    _write_manifests(folder, [topic for topic in TOPICS if topic.name != "warranty"])
    apply(server, load([folder / "agent.yaml"]), wait=True)

    _print_heading(f"3. {DAYS - BAD_DAYS} days of traffic, with a sample of it scored")
    other_agents.set_up(server)
    slices.set_up(server)
    _send_traffic(server, clock, DAYS - BAD_DAYS)
    quality = server.get(f"agents/{AGENT}/quality")
    print_line(f"{quality['scoreCount']} scores. The Guard is ", coloured(quality["state"]), f". {quality['detail']}")

    _print_heading(f"4. Nobody changes anything, but for {BAD_DAYS} days the model gets worse")
    model.degraded, degraded_at = True, clock()
    _send_traffic(server, clock, BAD_DAYS)
    _print_drift_alerts(server, degraded_at)

    _print_heading("5. The alert has led to a proposed fix, a blind bakeoff and the gate")
    refinements = _wait_for("a refinement", lambda: server.get(f"agents/{AGENT}/refinements")["items"])
    follow_refinement(server, refinements[-1]["id"])
    other_agents.finish(server)

    _print_heading("6. On another Agent, one topic has failed while the total holds")
    slices.print_outcome(server, _wait_for("an alert about a topic", lambda: slices.alerts(server))[0])

    _print_heading("7. A change passes its Eval, and the replay of production inputs stops it")
    rollouts.stop_a_bad_change(server, folder)

    _print_heading("8. A harmless change passes the replay, and then a canary")
    rollouts.pass_a_good_change(server, folder)
    return int(refinements[-1]["alertId"])


def _print_drift_alerts(server: ApiClient, degraded_at: datetime) -> None:
    """Prints the first drift alert of each severity since the model got worse."""
    newest_first = server.get("alerts", agent=AGENT)["items"]
    first_by_severity = {
        alert["severity"]: alert
        for alert in newest_first
        if datetime.fromisoformat(alert["time"]) > degraded_at and "began" in alert["facts"]
    }

    for alert in sorted(first_by_severity.values(), key=lambda alert: alert["id"]):
        hours = (datetime.fromisoformat(alert["time"]) - degraded_at) / timedelta(hours=1)
        print_line(f"After {hours:.0f} hours, ", coloured(alert["severity"]), f" alert: {alert['title']}.")
        print_line((textwrap.indent(alert["text"], "  "), DIM))


def _wait_for(what: str, read: Callable[[], T]) -> T:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    pause = 0.1
    while not (found := read()):
        if time.monotonic() > deadline:
            raise Unavailable(f"The demo waited {TIMEOUT_SECONDS} seconds for {what}, and gave up.")
        time.sleep(pause)
        pause = min(1.3 * pause, 1)  # On a busy machine, asking often would slow what it waits for.
    return found


def _print_heading(title: str) -> None:
    print_line()
    print_line((title, BOLD))


def _write_manifests(folder: Path, known: Sequence[Topic]) -> None:
    target = {"ref": f"Agent/{AGENT}"}
    judge = {"model": {"provider": "openai", "name": "scripted-judge"}}
    instructions = "\n".join(["You help the customers of an online shop.", *(topic.answer for topic in known), ""])
    cases = [
        {"name": f"{topic.name}-{number}", "input": question, "checks": [{"contains": topic.fact}]}
        for topic in TOPICS
        for number, question in enumerate(topic.questions, 1)
    ]

    rubric = {"rubric": "The answer gives the shop's policy."}
    eval = {"target": target, "passThreshold": 0.9, "judge": judge | rubric, "dataset": {"cases": cases}}
    guard = {"target": target, "sampleRate": 0.5, "seed": 1, "judge": judge, "alerts": {"cooldownMinutes": 1440}}
    agent = {"model": {"provider": "openai", "name": "scripted-agent"}, "instructions": instructions}

    folder.mkdir(exist_ok=True)
    (folder / "agent.yaml").write_text(to_yaml(manifest(Kind.AGENT, AGENT, agent)))
    (folder / "eval.yaml").write_text(to_yaml(manifest(Kind.EVAL, f"{AGENT}-regression", eval)))
    (folder / "guard.yaml").write_text(to_yaml(manifest(Kind.GUARD, AGENT, guard)))


def _send_traffic(server: ApiClient, clock: DemoClock, days: int) -> None:
    questions = random.Random(days).choices(list(TOPIC_OF), k=days * TURNS_A_DAY)
    turns_at_once = 4 if days == BAD_DAYS else 8

    with progress() as show:
        for start in range(0, len(questions), turns_at_once):
            done = start + turns_at_once
            clock.behind -= timedelta(days=turns_at_once / TURNS_A_DAY)

            guarded = [AGENT]
            if done % TURNS_A_DAY == 0:
                day = round(DAYS - clock.behind / timedelta(days=1))
                other_agents.send_traffic(server, day, clock())
                slices.send_traffic(server, day, clock())
                guarded += [slices.AGENT, other_agents.HELP_CENTRE, other_agents.PHONE_LINE]

            for question in questions[start:done]:
                messages = [{"role": "user", "content": question}]
                server.post("/v1/chat/completions", {"model": AGENT, "messages": messages})

            # If the clock were wound on while a score is pending, the judge would seem to be stuck.
            for agent in guarded:
                _wait_for("a Guard", partial(_has_caught_up, server, agent))
            show("conversations", done, len(questions))


def _has_caught_up(server: ApiClient, agent: str) -> bool:
    return not server.get(f"agents/{agent}/quality")["backlog"]
