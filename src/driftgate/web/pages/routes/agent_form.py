"""Editing an Agent's model, instructions and endpoint in a form."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, Field

from driftgate.access.roles import Member
from driftgate.apply import drafts
from driftgate.apply.models import ApplyResult
from driftgate.gate import versions
from driftgate.llm import credentials
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.documents import Kind
from driftgate.store.transaction import Transaction
from driftgate.web import agents
from driftgate.web.dependencies import Operator, Viewer, WithStore
from driftgate.web.pages.forms import Line, done, notes_of
from driftgate.web.pages.labels import labelled
from driftgate.web.pages.lists import show
from driftgate.web.pages.manifest_forms import typed_model

router = APIRouter(prefix="/agents/{name}/edit")


class AgentFields(BaseModel):
    seen: str
    model: Line = ""
    instructions: Line = ""
    endpoint: Line = ""
    reason: Line = Field("", max_length=2000)

    def changes(self, old: AgentSpec) -> dict[str, Any]:
        """Lists only what differs, so that spacing which a form trims makes no new version."""
        changes: dict[str, Any] = {}
        if self.model != str(old.model or ""):
            changes["model"] = typed_model(self.model, "model", old.model) if self.model else None

        if self.instructions != (old.instructions or "").replace("\r\n", "\n").strip():
            changes["instructions"] = self.instructions or None

        endpoint = old.endpoint.plain() if old.endpoint else {}
        if not old.has_local_target and self.endpoint != endpoint.get("url", ""):
            changes["endpoint"] = endpoint | {"url": self.endpoint} if self.endpoint else None
        return changes


@router.get("")
def edit_page(member: Viewer, request: Request, store: WithStore, name: str, live: bool = False) -> Response:
    """Shows the form. With `live`, it starts from the current version though another is pending."""
    with store.reading() as tx:
        agent = agents.describe(tx, member, name)
        draft = drafts.open_draft(tx, Kind.AGENT, name, from_live=live)
        return show(request, tx, "agent_form.html", agent=agent, draft=draft, offer=credentials.available_models())


@router.post("", dependencies=labelled(model="Model", endpoint="Endpoint"))
async def save(member: Operator, store: WithStore, name: str, fields: Annotated[AgentFields, Form()]) -> Response:
    applied = await store.write(_save, member, name, fields)

    made = f"Version {applied.agents[0].version} is made. " if applied.agents else ""
    return done(f"/agents/{name}", f"{made}{notes_of(applied)}" or "Nothing was changed.")


def _save(tx: Transaction, member: Member, name: str, fields: AgentFields) -> ApplyResult:
    versions.lock_gate(tx)
    old = drafts.as_seen(tx, Kind.AGENT, name, fields.seen).document.spec
    assert isinstance(old, AgentSpec)
    return drafts.revise(tx, member, Kind.AGENT, name, fields.seen, fields.changes(old), fields.reason or None)
