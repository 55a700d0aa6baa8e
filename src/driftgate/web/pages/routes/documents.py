"""Manifests as they are live: reading, editing and deleting them."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from driftgate.access.roles import Permission
from driftgate.apply import deleting, drafts, exporting, mcp_servers
from driftgate.gate import documents, versions
from driftgate.gate.models import AgentVersion, GateStatus, VersionStatus
from driftgate.manifests.documents import Document, Kind
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.loading import load_text
from driftgate.manifests.writing import to_yaml
from driftgate.store.paging import page_of
from driftgate.store.transaction import Transaction
from driftgate.web.dependencies import Admin, Operator, Viewer, WithServices, WithStore
from driftgate.web.pages.forms import Chosen, Reason, Typed, done, notes_of
from driftgate.web.pages.labels import labelled
from driftgate.web.pages.lists import show, show_list
from driftgate.web.pages.rendering import PRIVATE

MOST_EDITED_CASES = 200

router = APIRouter(prefix="/manifests")


@router.get("")
def documents_page(_: Viewer, request: Request, store: WithStore, q: str = "") -> Response:
    with store.reading() as tx:
        entries = [
            each
            for each in documents.entries(tx)
            if q.strip().lower() in f"{each.kind}/{each.name} {each.target or ''}".lower()
        ]
        return show_list(request, tx, "documents.html", lambda _, paging: page_of(entries, paging))


@router.get("/{kind}/{name}")
def document_page(
    member: Viewer,
    request: Request,
    store: WithStore,
    kind: Kind,
    name: str,
    version: Chosen = None,
    live: bool = False,
) -> Response:
    """Shows a manifest in its editor. With `live`, an Agent's starts from the current version, not a pending one."""
    with store.reading() as tx:
        exported = exporting.export(tx, kind, name, version)
        if request.query_params.get("format") == "yaml":
            headers = PRIVATE | {"Content-Disposition": f'attachment; filename="{exported[0].name}.yaml"'}
            return Response(to_yaml(*exporting.as_manifests(tx, kind, name, version)), 200, headers, "application/yaml")

        draft = None
        if member.may(Permission.APPLY) and version is None:
            draft = drafts.open_draft(tx, kind, name, from_live=live)

        document = draft.document if draft else exported[0]
        fits = not isinstance(document.spec, EvalSpec) or len(document.spec.cases) <= MOST_EDITED_CASES
        return show(
            request,
            tx,
            "document.html",
            document=document,
            draft=draft,
            number=version,
            has_current=kind is Kind.AGENT and versions.current(tx, name) is not None,
            behind=_serving_another_form(tx, document),
            text=to_yaml(document.plain()) if fits else None,
        )


def _serving_another_form(tx: Transaction, document: Document) -> list[AgentVersion]:
    """Lists the current versions that have this Tool, but not as it was last applied."""
    if document.kind is not Kind.TOOL:
        return []
    return [
        version
        for version in versions.using_tool(tx, document.name)
        if version.is_current and versions.snapshot_of(tx, version).tools[document.name] != document.spec
    ]


@router.post("", dependencies=labelled(text="Manifest"))
async def apply_text(
    member: Operator,
    services: WithServices,
    text: Annotated[str, Form()],
    reason: Reason = "",
    editing: Typed = "",
    seen: Typed = "",
) -> Response:
    """Applies a typed manifest. `editing` names the document that it began as, and `seen` what that was then."""
    loaded = await asyncio.to_thread(load_text, text)
    with loaded.locating():
        sent = await mcp_servers.read_lists(services.store, services.tools, member, loaded.documents)
        applied = await services.store.write(drafts.apply_draft, member, sent, editing, seen, reason or None)

    first = applied.documents[0]
    destination = f"/agents/{applied.agents[0].agent}" if applied.agents else f"/manifests/{first.kind}/{first.name}"
    said = [f"{change.kind}/{change.name} is {change.action}." for change in applied.documents[:3]]
    outcomes = [_outcome_of(standing) for standing in applied.agents[:1]]
    return done(destination, " ".join([*said, *outcomes, notes_of(applied)]))


def _outcome_of(standing: GateStatus) -> str:
    if standing.status in (VersionStatus.CANDIDATE, VersionStatus.CANARY):
        return f"Version {standing.version} of {standing.agent} is at the gate, and is not live yet."
    return f"Version {standing.version} of {standing.agent} is {standing.status}."


@router.post("/{kind}/{name}/delete")
async def delete(member: Admin, store: WithStore, kind: Kind, name: str, reason: Reason = "") -> Response:
    await store.write(deleting.delete, member, kind, name, reason or None)
    return done("/manifests", f"{kind}/{name} is deleted.")
