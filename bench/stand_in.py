"""An OpenAI-compatible stand-in that prints its port. The model `wait-N` takes N milliseconds, and `broken` fails."""

import asyncio
import json
import socket

from aiohttp import web

CRITERIA = ("relevance", "completeness", "clarity", "accuracy", "format")
VERDICT = {"reason": "Good.", "pass": True, "score": 1}

calls = {"made": 0}


async def complete(request: web.Request) -> web.Response:
    body = await request.json()
    calls["made"] += 1
    if body["model"] == "broken":
        raise web.HTTPInternalServerError
    if body["model"].startswith("wait-"):
        await asyncio.sleep(int(body["model"].removeprefix("wait-")) / 1000)
    task = body["messages"][0]["content"]
    text = "The parcel is on its way. " * 8
    if '"scores"' in task:
        text = json.dumps({"reason": "Good.", "scores": dict.fromkeys(CRITERIA, 85)})
    elif '"pass"' in task:
        text = json.dumps(VERDICT)
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    if tools := body.get("tools"):  # pydantic-evals asks for its verdict as a call.
        function = {"name": tools[0]["function"]["name"], "arguments": json.dumps(VERDICT)}
        choice["message"] = {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": function}]}
    usage = {"prompt_tokens": 70, "completion_tokens": 30, "total_tokens": 100}
    head = {"id": "1", "object": "chat.completion", "created": 1, "model": body["model"]}
    return web.json_response(head | {"choices": [choice], "usage": usage})


async def count(_: web.Request) -> web.Response:
    return web.json_response(calls["made"])


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    app.router.add_get("/v1/calls", count)
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    print(listener.getsockname()[1], flush=True)
    web.run_app(app, sock=listener, print=None, access_log=None)
