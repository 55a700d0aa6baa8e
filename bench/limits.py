"""Sends input past each limit to a server that has 1 GB of address space, and times the refusal."""

import asyncio
import gzip
import json
import subprocess
import time
from collections import Counter
from pathlib import Path

import aiohttp
from stage import AS_OWNER, DRIFTGATE, Running, document, heading, model, report, server, stage, write

CAPPED = ("prlimit", f"--as={2**30}")
EXECUTIONS, APPLY, TRACES = "/api/v1/executions", "/api/v1/apply", "/v1/traces"


def batch(count: int = 1, **fields: object) -> bytes:
    return json.dumps({"executions": [{"agent": "shop", "input": "i", "output": "o"} | fields] * count}).encode()


def filled(field: str, item: bytes, count: int) -> bytes:
    return batch(**{field: "?"}).replace(b'"?"', b"[" + b",".join([item] * count) + b"]")


def an_eval(cases: list[object], agent: str = "shop") -> dict:
    return document("Eval", agent, target={"ref": f"Agent/{agent}"}, dataset={"cases": cases})


def applying(*documents: dict) -> bytes:
    return json.dumps({"documents": documents}).encode()


def requests() -> dict[str, tuple[str, bytes]]:
    cases = [{"input": f"q{n}", "checks": [{"contains": "a"}]} for n in range(10_001)]
    return {
        "A request of 21 MB": (EXECUTIONS, batch(output="o" * 21_000_000)),
        "2 GB in 2 MB of gzip": (TRACES, gzip.compress(bytes(100_000_000)) * 20),
        "1,001 executions of 19 KB": (EXECUTIONS, batch(1001, output="o" * 19_000)),
        "An execution of 19 MB": (EXECUTIONS, batch(output="o" * 19_000_000)),
        "An execution with 6 million empty objects": (EXECUTIONS, filled("context", b"{}", 6_000_000)),
        "An execution with 9 million numbers": (EXECUTIONS, filled("context", b"0", 9_000_000)),
        "An execution with 990,000 faulty calls": (EXECUTIONS, filled("toolCalls", b"{}", 990_000)),
        "10,001 cases": (APPLY, applying(an_eval(cases))),
        "990,000 faulty cases": (APPLY, applying(an_eval([{}] * 990_000))),
        "990,000 faulty documents": (APPLY, applying(*[{}] * 990_000)),
        "9 million levels of nesting": (EXECUTIONS, b"[" * 9_000_000 + b"]" * 9_000_000),
    }


def files(folder: Path) -> dict[str, Path]:
    laughs = "".join(f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]\n" for n in range(1, 30))
    (folder / "aliases.yaml").write_text(f"l0: &l0 ha\n{laughs}")
    (folder / "nested.yaml").write_text("- " * 5_000_000)
    (folder / "cases.csv").write_text("input,contains\n" + "".join(f"q{n},a\n" for n in range(1_500_000)))
    (folder / "cases.yaml").write_text("".join(f"- {{input: q{n}, contains: a}}\n" for n in range(500_000)))
    shop = document("Agent", "shop", **model(), instructions="Help.")
    many = {
        kind: document("Eval", "shop", target={"ref": "Agent/shop"}, dataset={"file": f"cases.{kind}"})
        for kind in ("csv", "yaml")
    }
    return {
        "`apply`, YAML aliases that expand without end": folder / "aliases.yaml",
        "`apply`, YAML with 5 million levels": folder / "nested.yaml",
        "`apply`, a CSV with 1.5 million cases": write(folder / "1.yaml", shop, many["csv"]),
        "`apply`, YAML with 500,000 cases": write(folder / "2.yaml", shop, many["yaml"]),
    }


async def post(session: aiohttp.ClientSession, path: str, body: bytes) -> int:
    headers = {"Content-Type": "application/json"} | ({"Content-Encoding": "gzip"} if path == TRACES else {})
    async with session.post(path, data=aiohttp.BytesPayload(body), headers=headers) as response:
        await response.read()
        return response.status


async def send_all(running: Running) -> None:
    async with aiohttp.ClientSession(running.url, headers=AS_OWNER) as session:
        for what, (path, body) in requests().items():
            started = time.perf_counter()
            report(what, await post(session, path, body), f"{time.perf_counter() - started:.2f} s")
        body, started = batch(10, output="o" * 1_990_000), time.perf_counter()
        statuses = Counter(await asyncio.gather(*(post(session, EXECUTIONS, body) for _ in range(40))))
        said = ", ".join(f"{status} to {count}" for status, count in sorted(statuses.items()))
        report("40 good requests of 19 MB at once", said, f"{time.perf_counter() - started:.2f} s")


def main() -> None:
    heading("Input", "Answer", "Time")
    with stage() as folder, server(folder / "home", *CAPPED) as running:
        asyncio.run(send_all(running))
        for what, path in files(folder).items():
            started = time.perf_counter()
            code = subprocess.run([*CAPPED, DRIFTGATE, "apply", "-f", path], capture_output=True).returncode
            report(what, f"exit {code}", f"{time.perf_counter() - started:.2f} s")
        report("The server's peak memory", "", f"{running.megabytes('VmHWM'):.0f} MB")
        report("The server's peak address space", "", f"{running.megabytes('VmPeak'):.0f} MB")


if __name__ == "__main__":
    main()
