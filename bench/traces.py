"""Times OTLP intake on the real server, and how soon the executions follow. Prints a table. Needs Linux."""

import argparse
import asyncio
import base64
import gzip
import json
import os
import random
import time

import aiohttp
from google.protobuf import json_format
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from stage import AS_OWNER, heading, report, server, stage

TRACES_A_REQUEST = 128  # Of four spans each, which is the size of an exporter's usual batch.
SPANS_A_REQUEST = 4 * TRACES_A_REQUEST
SENDERS = 4
PROTOBUF, JSON = "application/x-protobuf", "application/json"
WORDS = ["order", "parcel", "refund", "Monday", "the", "is", "your", "warehouse", "late", "card", "sorry", "number"]


def trace(rng: random.Random, agent: str) -> list[dict]:
    """An agent that asks a model, calls a tool and asks again, with about 4 KB of text in all."""
    trace_id, root, now = rng.randbytes(16).hex(), rng.randbytes(8).hex(), time.time_ns()

    def says(role: str, words: int) -> dict:
        return {"role": role, "parts": [{"type": "text", "content": " ".join(rng.choices(WORDS, k=words))}]}

    def span(operation: str, start: int, end: int, attributes: dict) -> dict:
        is_root = operation == "invoke_agent"
        pairs = (attributes | {"operation.name": operation, "agent.name": agent}).items()
        return {
            "traceId": trace_id,
            "spanId": root if is_root else rng.randbytes(8).hex(),
            "parentSpanId": "" if is_root else root,
            "name": operation,
            "startTimeUnixNano": str(now + start * 10**9),
            "endTimeUnixNano": str(now + end * 10**9),
            "attributes": [{"key": f"gen_ai.{key}", "value": any_value(value)} for key, value in pairs],
        }

    system, question, answer = says("system", 60), says("user", 40), says("assistant", 120)
    call = {"role": "assistant", "parts": [{"type": "tool_call", "name": "find", "arguments": {"order": 7}}]}
    usage = {"request.model": "small", "usage.input_tokens": 200, "usage.output_tokens": 100}
    return [
        span("chat", 0, 1, usage | {"input.messages": [system, question], "output.messages": [call]}),
        span(
            "execute_tool",
            1,
            2,
            {"tool.name": "find", "tool.call.arguments": {"order": 7}, "tool.call.result": "x" * 300},
        ),
        span("chat", 2, 3, usage | {"input.messages": [system, question, call], "output.messages": [answer]}),
        span("invoke_agent", 0, 3, {"input.messages": [question], "output.messages": [answer]}),
    ]


def any_value(value: object) -> dict:
    if isinstance(value, int):
        return {"intValue": str(value)}
    return {"stringValue": value if isinstance(value, str) else json.dumps(value)}


def export(rng: random.Random, agent: str, content_type: str) -> bytes:
    spans = [span for _ in range(TRACES_A_REQUEST) for span in trace(rng, agent)]
    request = {"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}
    if content_type == JSON:
        return gzip.compress(json.dumps(request).encode(), 1)
    for span in spans:  # Protobuf's own parser wants bytes in base64.
        for key in ("traceId", "spanId", "parentSpanId"):
            span[key] = base64.b64encode(bytes.fromhex(span[key])).decode()
    return gzip.compress(json_format.ParseDict(request, ExportTraceServiceRequest()).SerializeToString(), 1)


async def send(bodies: list[bytes], content_type: str, agent: str, pace: int | None) -> tuple[float, float]:
    """Spans stored a second, and the seconds from the last answer until every execution shows."""
    headers = AS_OWNER | {"Content-Type": content_type, "Content-Encoding": "gzip"}
    remaining = enumerate(bodies)

    async def work() -> None:
        for index, body in remaining:
            if pace:
                await asyncio.sleep(started + index * SPANS_A_REQUEST / pace - time.perf_counter())
            while wait := await post(body):  # noqa: ASYNC110
                await asyncio.sleep(wait)

    async def post(body: bytes) -> int:
        """The seconds to wait, if the server is behind and turns it away."""
        async with session.post("/v1/traces", data=body, headers=headers) as response:
            if response.status != 503:
                response.raise_for_status()
            return int(response.headers.get("retry-after", 0))

    async def shown() -> int:
        async with session.get(f"/api/v1/agents/{agent}", headers=headers) as response:
            return (await response.json()).get("executionCount", 0)

    async with aiohttp.ClientSession(os.environ["DRIFTGATE_URL"]) as session, asyncio.timeout(600):
        started = time.perf_counter()
        await asyncio.gather(*(work() for _ in range(SENDERS)))
        stored = time.perf_counter()
        while await shown() < len(bodies) * TRACES_A_REQUEST:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return len(bodies) * SPANS_A_REQUEST / (stored - started), time.perf_counter() - stored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spans", type=int, default=50_000, help="in each run")
    parser.add_argument("--database", help="the URL of an empty PostgreSQL database; SQLite when absent")
    options = parser.parse_args()
    runs = (
        ("protobuf, paced at 4,000 a second", PROTOBUF, 4000),
        ("protobuf, flat out", PROTOBUF, None),
        ("JSON, flat out", JSON, None),
    )
    rng = random.Random(1)
    heading("Work", "Result")
    with stage(options.database) as folder, server(folder) as running:
        for number, (what, content_type, pace) in enumerate(runs):
            agent = f"shop-{number}"
            bodies = [export(rng, agent, content_type) for _ in range(options.spans // SPANS_A_REQUEST)]
            rate, lag = asyncio.run(send(bodies, content_type, agent, pace))
            report(f"Spans stored, gzipped {what}", f"{rate:,.0f} a second; every execution shown {lag:.1f} s later")
        report("The server's peak memory", f"{running.megabytes('VmHWM'):.0f} MB")


if __name__ == "__main__":
    main()
