"""Turns every failure into one shape: JSON for the API, a page for a browser."""

from http import HTTPStatus
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from driftgate.errors import BadInput, DriftgateError, Problem, Unauthenticated, without_suggestions
from driftgate.manifests.documents import problems_of
from driftgate.records import Record
from driftgate.traces.otlp import exports
from driftgate.web.pages.errors import error_page, keep_typed
from driftgate.web.pages.labels import labels_of

RETRY_AFTER_SECONDS = 2


class ErrorDetail(Record):
    message: str
    code: str
    problems: list[Problem] = []


class ErrorBody(Record):
    error: ErrorDetail


def is_page(request: Request) -> bool:
    """Tells a request for a page from one for the API."""
    return not request.scope["path"].startswith(("/api/", "/v1/", "/chat/", "/openapi.json", "/healthz", "/metrics"))


def respond(request: Request, error: DriftgateError) -> Response:
    """Answers with an error, in the form that the caller reads. A browser with no session is sent to sign in."""
    if isinstance(error, Unauthenticated) and is_page(request) and "authorization" not in request.headers:
        here = request.url.path + (f"?{request.url.query}" if request.url.query else "")
        return RedirectResponse(f"/sign-in?{urlencode({'next': here if request.method == 'GET' else '/'})}", 303)

    member = getattr(request.state, "member", None)
    if member and member.is_limited:
        error = without_suggestions(error)

    message = labels_of(request).describe(error) if is_page(request) else str(error)
    return _failure(request, error.status, ErrorDetail(message=message, code=error.code, problems=list(error.problems)))


def _failure(request: Request, status: int, detail: ErrorDetail) -> Response:
    if is_page(request):
        response = error_page(request, status, detail.message)
    elif request.scope["path"] in ("/v1/traces", "/v1/logs"):
        response = _as_otlp(request, status, detail)
    else:
        response = _as_json(status, detail)
    if status == HTTPStatus.SERVICE_UNAVAILABLE:
        response.headers["retry-after"] = str(RETRY_AFTER_SECONDS)
    return response


def _as_otlp(request: Request, status: int, detail: ErrorDetail) -> Response:
    if request.headers.get("content-type") == exports.Encoding.PROTOBUF:
        return Response(exports.refusal(detail.message), status, media_type=exports.Encoding.PROTOBUF)
    return JSONResponse({"message": detail.message, "error": {"message": detail.message, "code": detail.code}}, status)


def _as_json(status: int, detail: ErrorDetail) -> Response:
    # OpenAI's clients would repeat any request after a 409 or 5xx. Only these are likely to go better the next time.
    again = "true" if status in (HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.REQUEST_TIMEOUT) else "false"
    headers = {"x-should-retry": again} | ({"www-authenticate": "Bearer"} if status == 401 else {})
    return JSONResponse(ErrorBody(error=detail).model_dump(mode="json", exclude_defaults=True), status, headers)


def handle_failures(app: FastAPI) -> None:
    """Installs the handlers, so that no failure reaches a caller in any other shape."""

    @app.exception_handler(DriftgateError)
    async def expected(request: Request, error: DriftgateError) -> Response:
        if is_page(request):
            await keep_typed(request)
        return respond(request, error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        faults = [fault | {"loc": fault["loc"][1:] or fault["loc"]} for fault in error.errors()]
        return await expected(request, BadInput(problems=problems_of(faults)))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        message = f"{error.detail}: {request.method} {request.url.path}"
        if request.url.path.startswith("/chat/"):
            message += ". The base URL of an OpenAI client ends in /v1."
        code = HTTPStatus(error.status_code).name.lower()
        response = _failure(request, error.status_code, ErrorDetail(message=message, code=code))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def unexpected(request: Request, error: Exception) -> Response:
        return _failure(request, 500, ErrorDetail(message="The server failed. Its log says why.", code="internal"))
