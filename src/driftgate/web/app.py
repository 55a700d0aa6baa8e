"""Assembles the application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

import sqlalchemy as sa
from fastapi import FastAPI

from driftgate.web.api import access, agents, chat, documents, oversight, remedy, runs, traces, traffic
from driftgate.web.door import Door
from driftgate.web.failures import ErrorBody, handle_failures
from driftgate.web.pages.routes import ROUTERS
from driftgate.web.requests import Reader
from driftgate.workflows.services import Services


def create_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        await services.aclose()

    app = FastAPI(
        title="driftgate",
        version=version("driftgate"),
        lifespan=lifespan,
        openapi_url=None,  # Served below, with a permission. This also drops the viewers, which load from a CDN.
        responses={"4XX": {"model": ErrorBody, "description": "The request was refused."}},
    )
    app.state.services = services
    app.add_middleware(Door, store=services.store)
    handle_failures(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        await services.store.fetch(lambda tx: tx.value(sa.select(1)))
        return {"status": "ok"}

    @app.get("/openapi.json", include_in_schema=False)
    def openapi(_: Reader) -> dict[str, Any]:
        document = app.openapi()
        bearer = {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}}
        return document | {"components": document["components"] | bearer, "security": [{"token": []}]}

    app.include_router(chat.router)
    app.include_router(traces.router)
    for part in (traffic, documents, agents, runs, remedy, oversight, access):
        app.include_router(part.router, prefix="/api/v1")
    for router in ROUTERS:
        app.include_router(router, include_in_schema=False)
    return app
