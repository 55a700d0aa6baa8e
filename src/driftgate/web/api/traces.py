"""OpenTelemetry's endpoint for traces."""

import asyncio

from fastapi import APIRouter, Request, Response

from driftgate.traces import otlp, staging
from driftgate.web.requests import Caller, WithStore

router = APIRouter(tags=["traffic"])

_CONTENT = {encoding.value: {"schema": {"type": "object"}} for encoding in otlp.Encoding}


@router.post(
    "/v1/traces",
    response_class=Response,
    responses={200: {"description": "Says how many spans were rejected, if any were.", "content": _CONTENT}},
    openapi_extra={"requestBody": {"required": True, "content": _CONTENT}},
)
async def send_traces(member: Caller, store: WithStore, request: Request) -> Response:
    """OTLP over HTTP. Answers in the request's own encoding, once the spans are on disk."""
    encoding = otlp.Encoding.of(request.headers.get("content-type", ""))
    export = await asyncio.to_thread(otlp.read, await request.body(), encoding)
    await store.append(staging.receive, member, export.spans)
    return Response(otlp.answer(export, encoding), media_type=encoding)
