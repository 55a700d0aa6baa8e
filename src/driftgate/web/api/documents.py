"""Applying, exporting and deleting manifests."""

import asyncio
from typing import Any, Self

from fastapi import Query
from pydantic import Field, model_validator

from driftgate.apply import applying, deleting, exporting, mcp_servers, proposing
from driftgate.apply.dry_run import dry_run
from driftgate.apply.models import ApplyMode, ApplyResult
from driftgate.apply.previews import preview
from driftgate.manifests.documents import Kind, parse_documents
from driftgate.manifests.fields import Invalid
from driftgate.records import Page
from driftgate.web.dependencies import (
    LARGEST_NUMBER,
    Admin,
    Operator,
    Reasoned,
    Viewer,
    WithServices,
    WithStore,
    api_router,
)

router = api_router("documents")


class ApplyRequest(Reasoned):
    documents: list[dict[str, Any]] = Field(min_length=1)
    mode: ApplyMode = ApplyMode.APPLY
    fail_fast: bool = False
    """Each run of a preview stops once it cannot pass."""
    runner: str | None = Field(None, max_length=100)
    """The caller's runner, which plays a preview's local targets and undeclared addresses."""

    @model_validator(mode="after")
    def _only_a_preview_stops_early(self) -> Self:
        if self.fail_fast and self.mode is not ApplyMode.PREVIEW:
            raise Invalid("works only with the mode preview", "failFast")
        return self


@router.post("/apply")
async def apply(member: Operator, services: WithServices, body: ApplyRequest) -> ApplyResult:
    """Applies documents. All of them take effect, or none does."""
    store = services.store
    parsed = await asyncio.to_thread(parse_documents, body.documents)
    documents = await mcp_servers.read_lists(store, services.tools, member, parsed)

    match body.mode:
        case ApplyMode.APPLY:
            return await store.write(applying.apply, member, documents, body.reason)
        case ApplyMode.PROPOSE:
            return await store.write(proposing.propose, member, documents, body.reason)
        case ApplyMode.DRY_RUN:
            return await store.write(dry_run, member, documents)
        case ApplyMode.PREVIEW:
            return await store.write(preview, member, documents, body.fail_fast, body.runner)


@router.get("/documents/{kind}")
async def export(
    _: Viewer,
    store: WithStore,
    kind: Kind,
    name: str | None = None,
    version: int | None = Query(None, ge=1, le=LARGEST_NUMBER),
) -> Page[dict[str, Any]]:
    """Returns what is live, as manifests."""
    return Page(items=await store.read(exporting.as_manifests, kind, name, version))


@router.delete("/documents/{kind}/{name}", status_code=204)
async def delete(member: Admin, store: WithStore, kind: Kind, name: str, reason: str | None = None) -> None:
    await store.write(deleting.delete, member, kind, name, reason)
