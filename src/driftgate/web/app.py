"""Assembles the application."""

import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

import sqlalchemy as sa
from fastapi import FastAPI, Response
from fastapi.responses import PlainTextResponse
from fastapi.routing import APIRoute
from pydantic.warnings import UnsupportedFieldAttributeWarning

from driftgate.web.api import (
    access,
    agents,
    alerts,
    audit,
    chat,
    costs,
    documents,
    images,
    labels,
    maintenance,
    proposals,
    remedy,
    responses,
    rollouts,
    runners,
    runs,
    settings,
    surveys,
    traces,
    traffic,
)
from driftgate.web.dependencies import Reader, Viewer, WithStore
from driftgate.web.errors import ErrorBody, handle_failures
from driftgate.web.metrics import CONTENT_TYPE, Metrics, of_agents_only
from driftgate.web.middleware.auth import Authentication
from driftgate.web.middleware.base_path import BasePath, base_path_of
from driftgate.web.middleware.body_limit import BodyLimit
from driftgate.web.middleware.csrf import CsrfProtection
from driftgate.web.middleware.load_shedding import LoadShedding
from driftgate.web.middleware.timing import Timing
from driftgate.web.pages.routes import ROUTERS
from driftgate.workflows.services import Services

_API = (
    chat,
    responses,
    traces,
    traffic,
    documents,
    proposals,
    images,
    agents,
    runs,
    runners,
    rollouts,
    remedy,
    surveys,
    labels,
    alerts,
    audit,
    costs,
    settings,
    access,
    maintenance,
)

# FastAPI hides this warning while it builds a route, but in a way that another thread can undo.
warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)


def create_app(services: Services) -> FastAPI:
    """Builds the ASGI application: the middleware, the API and the pages."""

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        await services.aclose()

    app = FastAPI(
        title="driftgate",
        version=version("driftgate"),
        lifespan=lifespan,
        openapi_url=None,  # Served below, with a permission. This also drops the viewers, which load from a CDN.
        responses={
            "4XX": {"model": ErrorBody, "description": "The request was refused."},
            503: {"model": ErrorBody, "description": "It is overloaded, or its database is away. See `Retry-After`."},
        },
    )
    app.state.services = services
    metrics = Metrics(services.store)
    _add_middleware(app, services, metrics)
    handle_failures(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        await services.store.read_priority(lambda tx: tx.value(sa.select(1)))
        return {"status": "ok"}

    @app.get("/metrics", response_class=PlainTextResponse)
    def scrape(member: Viewer, store: WithStore) -> Response:
        """In Prometheus's text format."""
        text = of_agents_only(store) if member.is_limited else metrics.as_text()
        return Response(text, media_type=CONTENT_TYPE)

    @app.get("/openapi.json", include_in_schema=False)
    def openapi(_: Reader) -> dict[str, Any]:
        document = app.openapi()
        bearer = {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}}
        return document | {"components": document["components"] | bearer, "security": [{"token": []}]}

    for part in _API:
        app.include_router(part.router)
    for router in ROUTERS:
        app.include_router(router, include_in_schema=False)
    return app


def _add_middleware(app: FastAPI, services: Services, metrics: Metrics) -> None:
    """Adds the middleware, from the inside out. So a request passes through this list from its end."""
    app.add_middleware(LoadShedding, most_requests=services.config.max_requests)
    app.add_middleware(BodyLimit)
    app.add_middleware(Authentication, store=services.store)
    app.add_middleware(CsrfProtection)
    app.add_middleware(Timing, metrics=metrics)

    base_path = base_path_of(services.config.public_url)
    if base_path:
        app.add_middleware(BasePath, base_path=base_path, own_paths=_own_paths())


def _own_paths() -> list[str]:
    pages = [route.path for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)]
    return [*pages, "/api", "/v1", "/healthz", "/metrics"]
