"""Manifests as they are live: reading, editing and deleting them."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from driftgate.apply import applying, deleting, exporting
from driftgate.gate import documents, versions
from driftgate.gate.views import Origin
from driftgate.manifests.documents import Kind
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.loading import load_text
from driftgate.manifests.writing import to_yaml
from driftgate.store.paging import page_of
from driftgate.web.pages.forms import Chosen, Reason, Typed, done, notes_of, require_as_seen
from driftgate.web.pages.rendering import PRIVATE
from driftgate.web.pages.showing import show, show_list
from driftgate.web.requests import Admin, Operator, Viewer, WithStore

MOST_EDITED_CASES = 200

router = APIRouter(prefix="/manifests")


@router.get("")
def documents_page(_: Viewer, request: Request, store: WithStore, q: str = "") -> Response:
    with store.read() as tx:
        entries = [
            each
            for each in documents.entries(tx)
            if q.strip().lower() in f"{each.kind}/{each.name} {each.target or ''}".lower()
        ]
        return show_list(request, tx, "documents.html", lambda _, paging: page_of(entries, paging))


@router.get("/{kind}/{name}")
def document_page(
    _: Viewer, request: Request, store: WithStore, kind: Kind, name: str, version: Chosen = None
) -> Response:
    with store.read() as tx:
        exported = exporting.export(tx, kind, name, version)
        if request.query_params.get("format") == "yaml":
            headers = PRIVATE | {"Content-Disposition": f'attachment; filename="{exported[0].name}.yaml"'}
            return Response(to_yaml(*(each.plain() for each in exported)), 200, headers, "application/yaml")
        document = exported[0]
        fits = not isinstance(document.spec, EvalSpec) or len(document.spec.cases) <= MOST_EDITED_CASES
        return show(
            request,
            tx,
            "document.html",
            document=document,
            pending=versions.pending(tx, name) if kind is Kind.AGENT else None,
            text=to_yaml(document.plain()) if fits else None,
        )


@router.post("")
def apply_text(
    member: Operator,
    store: WithStore,
    text: Annotated[str, Form()],
    reason: Reason = "",
    editing: Typed = "",
    seen: Typed = "",
) -> Response:
    """`editing` names the document that the text began as, and `seen` is its digest then."""
    loaded = load_text(text)
    with loaded.locating(), store.write() as tx:
        if original := next((each for each in loaded.documents if str(each) == editing), None):
            versions.lock_gate(tx)
            require_as_seen(editing, seen, exporting.export(tx, original.kind, original.name)[0].spec.digest())
        applied = applying.apply(tx, member, loaded.documents, reason or None, origin=Origin.PAGE)
    first = applied.documents[0]
    destination = f"/agents/{applied.agents[0].agent}" if applied.agents else f"/manifests/{first.kind}/{first.name}"
    said = " ".join(f"{change.kind}/{change.name} is {change.action}." for change in applied.documents[:3])
    return done(destination, f"{said} {notes_of(applied)}")


@router.post("/{kind}/{name}/delete")
async def delete(member: Admin, store: WithStore, kind: Kind, name: str, reason: Reason = "") -> Response:
    await store.change(deleting.delete, member, kind, name, reason or None)
    return done("/manifests", f"{kind}/{name} is deleted.")
