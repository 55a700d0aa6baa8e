"""The Guard's switch and settings, and its baseline."""

from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, Field

from driftgate.access.roles import Member
from driftgate.apply import page_edits
from driftgate.apply.models import Action, ApplyResult
from driftgate.errors import BadInput, Conflict
from driftgate.gate import versions
from driftgate.guard import baselines
from driftgate.guard.store import load_guard
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.reading import read_documents
from driftgate.store.transaction import Transaction
from driftgate.web import agents
from driftgate.web.dependencies import Operator, Viewer, WithStore
from driftgate.web.pages.forms import BLANK_IS_NONE, Line, Reason, Ticked, Typed, done, notes_of, require_as_seen
from driftgate.web.pages.labels import labelled
from driftgate.web.pages.lists import show
from driftgate.web.pages.manifest_forms import typed_model

router = APIRouter(prefix="/agents/{name}")
_LABELS = labelled(
    judge="Judge",
    sample_percent="Sample",
    sampleRate="Sample",
    dailyBudget="Scores a day",
    warningDrop="Warning drop",
    cooldownMinutes="Cooldown",
    criteria="Criteria",
    checks="Check {row}",
    slices="Tags to watch",
    weight="Weight of criterion {row}",
    autoPublish="Publish a winner",
)


class GuardForm(BaseModel):
    """The Guard's settings as its form sends them. Numbers stay text, so that the manifest's own rules judge them."""

    seen: str
    judge: Line
    judge_was: Line
    """The judge that the page showed. Unless that was changed, the manifest keeps its own spelling of it."""
    sample_percent: float = Field(ge=0.1, le=100)
    daily_budget: Line
    baseline_size: Line
    detector: Line
    warning_drop: Line
    critical_drop: Line
    cooldown_minutes: Line
    recipients: Line = ""
    refine: bool = False
    bakeoff: bool = False
    auto_publish: bool = False
    despite_drift: bool = False
    slices: Line = ""
    slices_was: Line = ""
    environments: Line = ""
    environments_was: Line = ""
    checks: Line = ""
    """A list in YAML."""
    checks_was: Line = ""
    criterion: list[Line] = []
    weight: list[Line] = []
    description: list[Line] = []

    def changes(self, old: GuardSpec) -> dict[str, Any]:
        """Returns the fields of the manifest that the form sets. What it does not show stays as it is."""
        drift = {"detector": self.detector, "warningDrop": self.warning_drop, "criticalDrop": self.critical_drop}
        alerts = {"cooldownMinutes": self.cooldown_minutes, "recipients": self.recipients.replace(",", " ").split()}
        remediation = {"refine": self.refine, "bakeoff": self.bakeoff, "autoPublish": self.auto_publish}

        changes: dict[str, Any] = {
            "sampleRate": round(self.sample_percent / 100, 10),
            "dailyBudget": self.daily_budget,
            "baselineSize": self.baseline_size,
            "criteria": self._criteria(old),
            "drift": old.drift.plain() | drift,
            "alerts": old.alerts.plain() | alerts,
            "remediation": old.remediation.plain() | remediation,
        }
        if self.judge != self.judge_was:
            changes["judge"] = {"model": typed_model(self.judge, "judge")}
        if self.slices != self.slices_was:
            changes["slices"] = _names(self.slices) or None
        if self.environments != self.environments_was:
            changes["environments"] = _names(self.environments)
        if self.checks != self.checks_was:
            changes["checks"] = _checks(self.checks)
        return changes

    def _criteria(self, old: GuardSpec) -> list[dict[str, object]]:
        if not len(self.criterion) == len(self.weight) == len(self.description):
            raise BadInput("Each criterion needs a name, a weight and a description, which may be empty.")

        # Spacing that a browser trims must not count as new criteria, which would start the baseline afresh.
        texts = {text.strip(): text for criterion in old.criteria for text in (criterion.name, criterion.description)}
        return [
            {"name": texts.get(name, name), "weight": weight or 1, "description": texts.get(meaning, meaning)}
            for name, weight, meaning in zip(self.criterion, self.weight, self.description, strict=True)
            if name
        ]


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _checks(text: str) -> object:
    documents = read_documents(Path("Checks"), text)
    if len(documents) > 1:
        raise BadInput("Checks: give one list, without `---`.")
    return documents[0].value if documents else None


@router.get("/guard/proposal")
def proposal_page(
    member: Viewer,
    request: Request,
    store: WithStore,
    name: str,
    expected: Annotated[Annotated[float, Field(ge=1, le=1e9)] | None, BLANK_IS_NONE] = None,
) -> Response:
    """Shows the settings that suit the traffic. That takes a simulation, so the Agent's page fetches it apart."""
    with store.reading() as tx:
        return show(
            request,
            tx,
            "guard_proposal.html",
            agent=agents.describe(tx, member, name),
            spec=page_edits.guard_of(tx, name).spec,
            proposal=agents.propose_guard(tx, name, expected),
        )


@router.post("/guard/proposal", dependencies=_LABELS)
async def take_proposal(
    member: Operator, store: WithStore, name: str, seen: Typed, sample_rate: Typed, daily_budget: Typed
) -> Response:
    """Gives the Guard the settings that the page showed, and switches it on."""

    def change(tx: Transaction) -> ApplyResult:
        versions.lock_gate(tx)
        guard = page_edits.guard_of(tx, name)
        require_as_seen("The Guard", seen, guard.spec.digest())

        settings = {"sampleRate": sample_rate, "dailyBudget": daily_budget, "paused": False}
        return page_edits.edit_document(tx, member, guard, settings)

    return done(f"/agents/{name}", f"The Guard is on. {notes_of(await store.write(change))}")


@router.post("/guard/switch", dependencies=_LABELS)
async def switch(member: Operator, store: WithStore, name: str, on: Ticked = False) -> Response:
    """Switches the Guard on, or pauses it. An Agent that has none gets one."""

    def flip(tx: Transaction) -> ApplyResult:
        versions.lock_gate(tx)
        return page_edits.edit_document(tx, member, page_edits.guard_of(tx, name), {"paused": not on})

    notes = notes_of(await store.write(flip))
    return done(f"/agents/{name}", f"The Guard is on. {notes}" if on else "The Guard is paused. Its baseline is kept.")


@router.post("/guard", dependencies=_LABELS)
async def save(member: Operator, store: WithStore, name: str, settings: Annotated[GuardForm, Form()]) -> Response:
    applied = await store.write(_save, member, name, settings)
    unchanged = applied.documents[0].action is Action.UNCHANGED
    return done(f"/agents/{name}", "Nothing was changed." if unchanged else f"The Guard is saved. {notes_of(applied)}")


@router.post("/baseline")
async def replace_baseline(
    member: Operator,
    store: WithStore,
    name: str,
    how: Annotated[Literal["reset", "recompute"], Form()],
    reason: Reason = "",
) -> Response:
    await store.write(baselines.reset if how == "reset" else baselines.recompute, member, name, reason or None)
    note = "A new baseline is being collected." if how == "reset" else "The baseline now rests on the latest scores."
    return done(f"/agents/{name}/quality", note)


def _save(tx: Transaction, member: Member, name: str, settings: GuardForm) -> ApplyResult:
    """Applies the form. A change that would start a new baseline during drift needs its own tick."""
    versions.lock_gate(tx)
    guard = page_edits.guard_of(tx, name)
    require_as_seen("The Guard", settings.seen, guard.spec.digest())
    assert isinstance(guard.spec, GuardSpec)

    before = load_guard(tx, name)
    applied = page_edits.edit_document(tx, member, guard, settings.changes(guard.spec))
    after = load_guard(tx, name)

    if before and after and before.is_drifting and after.epoch != before.epoch and not settings.despite_drift:
        raise Conflict(
            f"{name} is drifting, and a new baseline would hide that. Tick the box if you mean to start one."
        )
    return applied
