"""Times each interface against a stand-in model in a process of its own, and prints a table. Needs Linux."""

import argparse
import asyncio
import csv
import json
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import aiohttp

DRIFTGATE = str(Path(sys.executable).with_name("driftgate"))
TOKEN = "the-benchmarks-owner"


def report(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def timed(*arguments: object) -> tuple[float, float]:
    """The seconds and the peak megabytes of one command."""
    started = time.perf_counter()
    process = subprocess.Popen([DRIFTGATE, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"driftgate {arguments[0]} failed")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def median_of(times: int, *arguments: object) -> str:
    runs = [timed(*arguments) for _ in range(times)]
    return f"{statistics.median(seconds for seconds, _ in runs):.2f} s, {max(peak for _, peak in runs):.0f} MB"


def megabytes(process: subprocess.Popen, field: str) -> str:
    kilobytes = re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
    return f"{int(kilobytes) / 1024:.0f} MB"


def document(kind: str, name: str, **spec: object) -> dict:
    return {"apiVersion": "driftgate/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def model(name: str = "instant") -> dict:
    return {"model": {"provider": "openai", "name": name}}


def write(path: Path, *documents: dict) -> Path:
    path.write_text("\n---\n".join(json.dumps(each, indent=1) for each in documents))
    return path


def judged_eval(folder: Path, cases: int, model_name: str = "instant", concurrency: int = 16) -> Path:
    name = f"{model_name}-{cases}"
    with (folder / f"{name}.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["input", "contains"], *([f"Where is order {n}?", "parcel"] for n in range(cases))])
    spec = {"judge": model(model_name) | {"rubric": "It is helpful."}, "dataset": {"file": f"{name}.csv"}}
    return write(
        folder / f"{name}.yaml",
        document("Agent", name, **model(model_name), instructions="Help."),
        document("Eval", name, target={"ref": f"Agent/{name}"}, concurrency=concurrency, **spec),
    )


@contextmanager
def server(home: Path) -> Iterator[tuple[subprocess.Popen, float]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    os.environ.update(DRIFTGATE_HOME=str(home), DRIFTGATE_URL=f"http://127.0.0.1:{port}")
    started = time.perf_counter()
    process = subprocess.Popen([DRIFTGATE, "serve", "--port", str(port)], stdout=subprocess.DEVNULL)
    try:
        while process.poll() is None:
            try:
                urllib.request.urlopen(f"http://127.0.0.1:{port}/healthz").close()
                break
            except OSError:
                time.sleep(0.02)
        yield process, time.perf_counter() - started
    finally:
        process.terminate()
        process.wait()


async def load(url: str, body: dict | None, requests: int, at_once: int) -> tuple[float, float]:
    """Requests a second, and the median milliseconds."""
    times, remaining, data = [], iter(range(requests)), json.dumps(body) if body else None

    async def work(session: aiohttp.ClientSession) -> None:
        for _ in remaining:
            began = time.perf_counter()
            async with session.request("POST" if body else "GET", url, data=data, raise_for_status=True) as response:
                await response.read()
            times.append(time.perf_counter() - began)

    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {TOKEN}"}) as session:
        started = time.perf_counter()
        await asyncio.gather(*(work(session) for _ in range(at_once)))
        return requests / (time.perf_counter() - started), statistics.median(times) * 1000


def commands(folder: Path) -> None:
    report("`driftgate --help`", median_of(9, "--help"))
    for cases in (24, 1000, 10_000):
        report(
            f"`test`, {cases:,} judged cases",
            median_of(1 + 2 * (cases < 10_000), "test", "-f", judged_eval(folder, cases)),
        )
    slow = judged_eval(folder, 1000, "wait-200", 64)
    report("`test`, 1,000 judged cases, 200 ms model, 64 at once (6.25 s of waiting)", median_of(1, "test", "-f", slow))


def backtest(folder: Path) -> None:
    rng, start = random.Random(1), datetime(2026, 1, 1, tzinfo=UTC)
    for rows in (100_000, 1_000_000):
        with (folder / "scores.csv").open("w") as file:
            file.write("agent,time,score,output_chars\n")
            for n in range(rows):
                at = start + timedelta(seconds=216 * (n // 20))
                file.write(f"a{n % 20},{at.isoformat()},{rng.randint(55, 95)},{rng.randint(300, 3000)}\n")
        seconds, peak = timed("backtest", folder / "scores.csv", "--json")
        report(f"`backtest --json`, {rows:,} rows", f"{rows / seconds:,.0f} rows a second, {peak:.0f} MB")


def gate(folder: Path) -> None:
    with server(folder / "gate") as (process, seconds):
        time.sleep(2)
        report(
            "`serve` from an empty folder to healthy; idle memory", f"{seconds:.2f} s, {megabytes(process, 'VmRSS')}"
        )
        for cases, name, at_once in (
            (24, "instant", 16),
            (1000, "instant", 16),
            (1000, "wait-200", 64),
            (10_000, "instant", 16),
        ):
            seconds, _ = timed("apply", "--wait", "-f", judged_eval(folder, cases, name, at_once))
            slow = ", 200 ms model, 64 at once" * (name != "instant")
            report(
                f"`apply --wait`, {cases:,} judged cases{slow}",
                f"{seconds:.2f} s, server peak {megabytes(process, 'VmHWM')}",
            )
        for count in (200, 2000):
            many = folder / f"many-{count}"
            many.mkdir()
            for name in (f"a{count}-{n}" for n in range(count)):
                write(
                    many / f"{name}.yaml", document("Agent", name, **model(), instructions="Help the customer. " * 50)
                )
            report(f"`apply`, {count:,} new manifests", median_of(1, "apply", "-f", many))
            report(f"`apply`, {count:,} unchanged manifests", median_of(3, "apply", "-f", many))
            report(f"`status`, after those {count:,}", median_of(3, "status"))


def traffic(folder: Path) -> None:
    with server(folder / "traffic"):
        url = os.environ["DRIFTGATE_URL"]
        for name, judge in (("blind", "broken"), ("shop", "instant")):
            watch = {"target": {"ref": f"Agent/{name}"}, "judge": model(judge), "sampleRate": 0.2, "dailyBudget": 100}
            documents = document("Agent", name, **model(), instructions="Help."), document("Guard", name, **watch)
            timed("apply", "-f", write(folder / "shop.yaml", *documents))
            chat = {"model": name, "messages": [{"role": "user", "content": "Where is my order?"}]}
            _, direct = asyncio.run(load(f"{os.environ['OPENAI_BASE_URL']}/chat/completions", chat, 500, 1))
            _, served = asyncio.run(load(f"{url}/v1/chat/completions", chat, 500, 1))
            report(
                f"Time that serving adds to a model call, Guard's judge {judge}, median", f"{served - direct:.1f} ms"
            )
        rate, _ = asyncio.run(load(f"{url}/v1/chat/completions", chat, 3000, 32))
        report("Turns served, 32 at once", f"{rate:,.0f} a second")
        batch = {"executions": [{"agent": "shop", "input": "i" * 500, "output": "o" * 1500}] * 100}
        rate, _ = asyncio.run(load(f"{url}/api/v1/executions", batch, 1000, 8))
        report("Executions stored, 2 KB each, in batches of 100, 8 at once", f"{rate * 100:,.0f} a second")
        for path in ("/agents/shop/quality", "/api/v1/agents/shop/executions"):
            report(
                f"`GET {path}` with 100,000 executions, median",
                f"{asyncio.run(load(url + path, None, 50, 1))[1]:.0f} ms",
            )


def remedy(folder: Path) -> None:
    with server(folder / "remedy"):
        timed("apply", "--wait", "-f", judged_eval(folder, 20, "wait-200"))
        arms = [part for n in range(7) for part in ("--instructions", write(folder / f"{n}.md", {"arm": n}))]
        judges = ["--judge", "openai/wait-200"] * 3
        for at_once in (16, 40):
            options = ("--eval", "wait-200-20", "--concurrency", at_once, "--wait")
            seconds, _ = timed("bakeoff", "wait-200-20", *arms, *judges, *options)
            what = f"`bakeoff`, 8 arms, 20 inputs, 3 judges, 200 ms model, {at_once} at once"
            report(f"{what} ({8 * 20 * 4 * 0.2 / at_once:g} s of waiting)", f"{seconds:.2f} s")


@contextmanager
def stage() -> Iterator[Path]:
    """A scratch folder, and an environment in which the only model is the stand-in."""
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_", "AWS_", "DRIFTGATE_"))]:
        del os.environ[name]
    stand_in = subprocess.Popen([sys.executable, Path(__file__).with_name("stand_in.py")], stdout=subprocess.PIPE)
    base_url = f"http://127.0.0.1:{int(stand_in.stdout.readline())}/v1"
    os.environ.update(OPENAI_BASE_URL=base_url, OPENAI_API_KEY="none", DRIFTGATE_OWNER_TOKEN=TOKEN)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        stand_in.terminate()


def main() -> None:
    parts = {part.__name__: part for part in (commands, backtest, gate, traffic, remedy)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    chosen = parser.parse_args().only or parts
    print("| Work | Result |\n|---|---|")
    with stage() as folder:
        for name in chosen:
            parts[name](folder)


if __name__ == "__main__":
    main()
