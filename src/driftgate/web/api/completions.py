"""An answer in the shape of OpenAI's Chat Completions, whole or as a stream of events."""

import asyncio
import json
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from driftgate.errors import DriftgateError, UpstreamFailed
from driftgate.llm.messages import AssistantMessage
from driftgate.runtime.listening import Listener
from driftgate.traffic.serving import Served, Turn, serve
from driftgate.web.failures import respond
from driftgate.workflows.services import Services


def whole(request: Request, turn: Turn, served: Served) -> Response:
    if isinstance(ending := served.ending, UpstreamFailed):
        response = respond(request, ending)
    else:
        choice = {"message": {"role": "assistant", "content": ending.text}, "finish_reason": _finish(ending)}
        response = JSONResponse(_completion(turn, "chat.completion", choice) | _usage(served))
    response.headers.update(_headers(turn))
    return response


class Streamed(Response):
    """The status waits for the first text, so that a turn which fails before it gets an ordinary error."""

    media_type = "text/event-stream"

    def __init__(self, services: Services, turn: Turn, *, usage_apart: bool) -> None:
        self.status_code, self.background = 200, None
        self.init_headers(_headers(turn) | {"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
        self._services, self._turn, self._usage_apart = services, turn, usage_apart
        self._has_begun = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        pieces: asyncio.Queue[str | None] = asyncio.Queue()
        listener = Listener(pieces.put_nowait, asyncio.create_task(_until_gone(receive)))
        services = self._services
        serving = asyncio.create_task(serve(services.store, services.models, services.tools, self._turn, listener))
        serving.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while (text := await pieces.get()) is not None:
                await self._send(send, self._chunk({"content": text}))
            served = serving.result()
        except DriftgateError as error:
            await self._fail(Request(scope, receive), send, error)
            return
        finally:
            listener.has_gone.cancel()
        if isinstance(ending := served.ending, AssistantMessage):
            await self._end(send, served, ending)
        else:
            await self._fail(Request(scope, receive), send, ending)

    async def _fail(self, request: Request, send: Send, error: DriftgateError) -> None:
        if self._has_begun:
            await self._send(send, {"error": {"message": str(error), "code": error.code}}, last=True)
        else:
            response = respond(request, error)
            response.headers.update(_headers(self._turn))
            await response(request.scope, request.receive, send)

    async def _end(self, send: Send, served: Served, answer: AssistantMessage) -> None:
        if not self._has_begun:
            await self._send(send, self._chunk({"content": answer.text}))
        last = self._chunk({"content": ""}, _finish(answer))
        ending = [last, last | {"choices": []} | _usage(served)] if self._usage_apart else [last | _usage(served)]
        await self._send(send, *ending, "[DONE]", last=True)

    def _chunk(self, delta: dict[str, str], finish: str | None = None) -> dict[str, Any]:
        role = {} if self._has_begun else {"role": "assistant"}
        return _completion(self._turn, "chat.completion.chunk", {"delta": role | delta, "finish_reason": finish})

    async def _send(self, send: Send, *events: dict[str, Any] | str, last: bool = False) -> None:
        if not self._has_begun:
            self._has_begun = True
            await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        body = "".join(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n" for event in events)
        await send({"type": "http.response.body", "body": body.encode(), "more_body": not last})


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _headers(turn: Turn) -> dict[str, str]:
    return {"X-Conversation-Id": turn.conversation.id, "X-Agent-Version": str(turn.conversation.version)}


def _completion(turn: Turn, kind: str, choice: dict[str, Any]) -> dict[str, Any]:
    about = {"id": turn.id, "object": kind, "created": int(turn.time.timestamp()), "model": turn.conversation.agent}
    return about | {"choices": [{"index": 0} | choice]}


def _finish(answer: AssistantMessage) -> str:
    return "length" if answer.truncated else "stop"


def _usage(served: Served) -> dict[str, Any]:
    sent, written = served.execution.input_tokens or 0, served.execution.output_tokens or 0
    return {"usage": {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written}}
