"""Assembles the application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import sqlalchemy as sa
from fastapi import FastAPI

from driftgate.web.api import access, agents, chat, documents, oversight, runs, traffic
from driftgate.web.door import Door
from driftgate.web.failures import ErrorBody, handle_failures
from driftgate.web.pages import dashboard, sign_in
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
        docs_url=None,  # Both viewers load their scripts from a CDN.
        redoc_url=None,
        responses={"4XX": {"model": ErrorBody, "description": "The request was refused."}},
    )
    app.state.services = services
    app.add_middleware(Door, store=services.store)
    handle_failures(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        await services.store.fetch(lambda tx: tx.value(sa.select(1)))
        return {"status": "ok"}

    app.include_router(chat.router)
    for part in (traffic, documents, agents, runs, oversight, access):
        app.include_router(part.router, prefix="/api/v1")
    for page in (dashboard, sign_in):
        app.include_router(page.router, include_in_schema=False)
    return app
