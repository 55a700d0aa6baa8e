"""One loopback HTTP server that stands in for the three providers, for tools and for webhook receivers."""

import json
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

KEY = "key-of-the-stand-in"


@dataclass
class Raw:
    """A response exactly as given. With no status, the connection is dropped."""

    body: object = ""
    status: int | None = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Calls:
    name: str
    arguments: dict = field(default_factory=dict)


@dataclass
class Received:
    method: str
    path: str
    headers: dict
    raw: bytes
    time: float

    @property
    def body(self):
        return json.loads(self.raw)

    @property
    def system(self):
        first = self.body["messages"][0]
        return self.body.get("system", first["content"] if first["role"] == "system" else "")

    @property
    def last(self):
        content = self.body["messages"][-1]["content"]
        return content if isinstance(content, str) else content[-1].get("text") or content[-1]["content"]

    @property
    def after_call(self):
        last = self.body["messages"][-1]
        return last["role"] == "tool" or "tool_result" in json.dumps(last)


def in_turn(*replies):
    """A script that gives these replies in order, and then repeats the last."""
    remaining = list(replies)
    return lambda _: remaining.pop(0) if len(remaining) > 1 else remaining[0]


def eventually(condition, seconds=30):
    """Returns the first true value of `condition()`, for what another process or thread is about to do."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return value


class StandIn(ThreadingHTTPServer):
    """Each script is found by the model's name, or by the first part of the path."""

    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.scripts = {}
        self.received = defaultdict(list)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass

    def on(self, name, script):
        self.scripts[name] = script if callable(script) else lambda _: script
        return self.received[name]

    def environment(self):
        return {
            "OPENAI_API_KEY": KEY,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_BEDROCK_BASE_URL": self.url,
            "AWS_REGION": "eu-west-1",
            "AWS_ACCESS_KEY_ID": "stand-in",
            "AWS_SECRET_ACCESS_KEY": KEY,
        }


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Received(self.command, self.path, headers, raw, time.monotonic())
        first, *rest = self.path.partition("?")[0].strip("/").split("/")
        name = request.body["model"] if first == "v1" else unquote(rest[0]) if first == "model" else first
        self.server.received[name].append(request)
        reply = self.server.scripts.get(name, lambda _: Raw({"error": {"message": "no such model"}}, 404))(request)
        if not isinstance(reply, Raw):
            shape = _openai if self.path.endswith("/completions") else _claude if first in ("v1", "model") else None
            reply = Raw(shape(name, reply) if shape else reply)
        if reply.status is None:
            self.close_connection = True
            return
        body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for header in ({"Content-Type": "application/json", "Content-Length": len(body)} | reply.headers).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_DELETE = answer

    def log_message(self, *_):
        pass


def _text(reply):
    return reply if isinstance(reply, str | None) else json.dumps(reply)


def _openai(model, reply, finish_reason="stop"):
    if isinstance(reply, Calls):
        function = {"name": reply.name, "arguments": _text(reply.arguments)}
        message = {"content": None, "tool_calls": [{"id": "call_1", "type": "function", "function": function}]}
    else:
        message = {"content": _text(reply)}
    choice = {"index": 0, "message": {"role": "assistant"} | message, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 70, "completion_tokens": 30, "total_tokens": 100}
    return {"id": "c1", "object": "chat.completion", "created": 1, "model": model, "choices": [choice], "usage": usage}


def cut_off(text):
    return Raw(_openai("any", text, "length"))


def _claude(model, reply):
    if isinstance(reply, Calls):
        block = {"type": "tool_use", "id": "toolu_1", "name": reply.name, "input": reply.arguments}
    else:
        block = {"type": "text", "text": _text(reply)}
    usage = {"input_tokens": 70, "output_tokens": 30}
    return {"type": "message", "model": model, "content": [block], "stop_reason": "end_turn", "usage": usage}
