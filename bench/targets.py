"""Gives driftgate and its peers the same work in one run, and says whether each target is met. Needs Node.js 22.22."""

import argparse
import asyncio
import json
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import time
import urllib.request
from contextlib import closing
from pathlib import Path

import aiohttp
import peers
import traces
from stage import AS_OWNER, Cost, chat, guarded, heading, judged_eval, load, report, server, stage, timed, write

WAITING = 1000 * 2 * 0.2 / 64
BATCH = {"executions": [{"agent": "shop", "input": "i" * 500, "output": "o" * 1500}] * 100}
EXPORTS = 8
missed = []


def row(work: str, ours: object, theirs: dict[str, object], target: str, met: bool) -> None:
    others = "; ".join(f"{name} {figure}" for name, figure in theirs.items())
    report(work, ours, others, target, "yes" if met else "**no**")
    if not met:
        missed.append(work)


def model_calls() -> int:
    with urllib.request.urlopen(f"{os.environ['OPENAI_BASE_URL']}/calls") as response:
        return json.load(response)


def driftgate(folder: Path, cases: int, model: str, at_once: int) -> Cost:
    return timed("test", "-f", judged_eval(folder, cases, model, at_once))


def race(folder: Path, cases: int, model: str, at_once: int, times: int) -> tuple[Cost, dict[str, Cost]]:
    """The tools take turns. Each must pass every case, with one call for its answer and one for its verdict."""
    tools = {"driftgate": driftgate, "promptfoo": peers.promptfoo, "pydantic-evals": peers.pydantic_evals}
    runs: dict[str, list[Cost]] = {name: [] for name in tools}
    for _ in range(times):
        for name, run in tools.items():
            before = model_calls()
            runs[name].append(run(folder, cases, model, at_once))
            if (made := model_calls() - before) != 2 * cases:
                sys.exit(f"{name} made {made} calls for {cases} cases.")
    medians = {name: Cost.of(costs) for name, costs in runs.items()}
    return medians.pop("driftgate"), medians


def evaluating(folder: Path) -> None:
    for cases, times, factor in ((24, 5, 2), (1000, 3, 4)):
        ours, theirs = race(folder, cases, "instant", 16, times)
        lead = min(cost.seconds for cost in theirs.values()) / ours.seconds
        work = f"`test`, {cases:,} judged cases"
        row(work, f"{ours} ({lead:.1f} times as fast)", theirs, f"{factor} times", lead >= factor)
    ours, theirs = race(folder, 1000, "wait-200", 64, 1)
    work = f"`test`, 1,000 cases, 200 ms model, 64 at once ({WAITING} s of waiting)"
    target = f"{1.35 * WAITING:.2f} s, 200 MB"
    row(work, ours, theirs, target, ours.seconds <= 1.35 * WAITING and ours.megabytes < 200)
    with server(folder / "gate") as running:
        seconds = timed("apply", "--wait", "-f", judged_eval(folder, 1000, "wait-200", 64)).seconds
        ours = Cost(seconds, running.megabytes("VmHWM"))
    met = ours.seconds <= 1.5 * WAITING and ours.megabytes < 200
    row("The same through `apply --wait`, on a new server", ours, {}, f"{1.5 * WAITING:.2f} s, 200 MB", met)


async def spans_a_second(url: str, database: Path) -> float:
    """Until the database holds them all, since a server may answer sooner."""
    rng = random.Random(1)
    remaining = iter([traces.export(rng, "shop", traces.PROTOBUF) for _ in range(EXPORTS)])
    headers = AS_OWNER | {"Content-Type": traces.PROTOBUF, "Content-Encoding": "gzip", "x-mlflow-experiment-id": "0"}

    async def send() -> None:
        for body in remaining:
            (await session.post("/v1/traces", data=body, raise_for_status=True)).release()

    def stored() -> int:
        with closing(sqlite3.connect(database, timeout=60)) as connection:
            return connection.execute("SELECT count(*) FROM spans").fetchone()[0]

    async with aiohttp.ClientSession(url, headers=headers) as session, asyncio.timeout(300):
        started = time.perf_counter()
        await asyncio.gather(*(send() for _ in range(traces.SENDERS)))
        while stored() < EXPORTS * traces.SPANS_A_REQUEST:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        return EXPORTS * traces.SPANS_A_REQUEST / (time.perf_counter() - started)


def recording(python: object, name: str, url: str) -> float:
    command = [python, peers.PROGRAMS / "recording.py", name, url]
    return statistics.median(float(subprocess.check_output(command, stderr=subprocess.DEVNULL)) for _ in range(3))


def tracing(folder: Path) -> None:
    starts, rates, costs = {}, {}, {}
    for name, start in (("driftgate", server), ("MLflow", peers.mlflow), ("Phoenix", peers.phoenix)):
        (home := folder / name).mkdir()
        with start(home) as running:
            time.sleep(10)
            starts[name] = Cost(running.started_in, running.megabytes())
            rates[name] = asyncio.run(spans_a_second(running.url, home / f"{name.lower()}.db"))
            if name != "Phoenix":
                python = peers.python_of("mlflow") if name == "MLflow" else sys.executable
                costs[name] = recording(python, name.lower(), running.url)
    costs["Langfuse"] = recording(peers.python_of("langfuse"), "langfuse", os.environ["OPENAI_BASE_URL"])
    ours = starts.pop("driftgate")
    met = ours.seconds <= 3 and ours.megabytes <= 200
    row("From an empty folder to healthy; memory 10 s later", ours, starts, "3 s, 200 MB", met)
    rate, others = rates.pop("driftgate"), {name: f"{rate:,.0f}" for name, rate in rates.items()}
    row("OTLP spans stored a second", f"{rate:,.0f}", others, "4,000", rate >= 4000)
    cost, others = costs.pop("driftgate"), {name: f"{cost:.0f} µs" for name, cost in costs.items()}
    row("What the SDK's decorator adds to a call", f"{cost:.1f} µs", others, "15 µs", cost < 15)


def serving(folder: Path) -> None:
    with server(folder / "serving") as running:
        for name, documents in (("without", guarded("without")[:1]), ("with", guarded("with"))):
            timed("apply", "-f", write(folder / "shop.yaml", *documents))
            _, direct = asyncio.run(load(f"{os.environ['OPENAI_BASE_URL']}/chat/completions", chat(name), 500, 1))
            _, served = asyncio.run(load(f"{running.url}/v1/chat/completions", chat(name), 500, 1))
            rate, _ = asyncio.run(load(f"{running.url}/v1/chat/completions", chat(name), 3000, 32))
            work = f"Time added to a model call {name} a Guard; turns a second, 32 at once"
            row(work, f"{served - direct:.1f} ms; {rate:,.0f}", {}, "10 ms; 300", served - direct < 10 and rate >= 300)


def storing(folder: Path, kind: str, target: int) -> None:
    with server(folder / kind) as running:
        rate = 100 * asyncio.run(load(f"{running.url}/api/v1/executions", BATCH, 1000, 8))[0]
    row(f"Executions of 2 KB stored a second, {kind}", f"{rate:,.0f}", {}, f"{target:,}", rate >= target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="The URL of an empty PostgreSQL database, for the row that needs one.")
    options = parser.parse_args()
    peers.install()
    heading("Work", "driftgate", "Peers", "Target", "Met")
    with stage() as folder:
        for part in (evaluating, tracing, serving):
            part(folder)
        storing(folder, "SQLite", 10_000)
    if options.database:
        with stage(options.database) as folder:
            storing(folder, "PostgreSQL", 5000)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
