"""An Agent's versions: what changed in each, trying one, and publishing, rolling back and discarding."""

import shlex
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from starlette.concurrency import run_in_threadpool

from driftgate.access.roles import Member
from driftgate.apply import page_edits
from driftgate.errors import BadInput, Conflict
from driftgate.gate import (
    candidates,
    decisions,
    documents,
    playground,
    publishing,
    runs,
    stages,
    version_diffs,
    versions,
)
from driftgate.llm import credentials
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.writing import to_yaml
from driftgate.store.database import Store
from driftgate.store.paging import page_of
from driftgate.text import parse_json
from driftgate.web import agents
from driftgate.web.dependencies import (
    LARGEST_NUMBER,
    Number,
    Operator,
    Overruler,
    Viewer,
    WithServices,
    WithStore,
    link_base,
)
from driftgate.web.pages.export import as_csv
from driftgate.web.pages.forms import Chosen, Reason, Typed, back, done, parsed
from driftgate.web.pages.lists import paging_of, show, wants_csv
from driftgate.web.pages.routes.rollouts import shown_stages

VERSIONS_A_PAGE = 15

router = APIRouter(prefix="/agents/{name}")


@router.get("")
def agent_page(member: Viewer, request: Request, store: WithStore, name: str) -> Response:
    """Shows an Agent's versions, its pending change and its Guard."""
    with store.reading() as tx:
        agent = agents.describe(tx, member, name)
        if wants_csv(request):
            return as_csv(request, tx, lambda _, paging: page_of(agent.versions, paging))

        page = page_of(agent.versions, paging_of(request, VERSIONS_A_PAGE))
        newest = versions.newest(tx, name)

        guard = page_edits.guard_of(tx, name)
        assert isinstance(guard.spec, GuardSpec)
        snapshot = newest and versions.snapshot_of(tx, newest)

        return show(
            request,
            tx,
            "agent.html",
            agent=agent,
            page=page,
            rows=[(each, version_diffs.fields(tx, each), runs.latest(tx, each).values()) for each in page.items],
            diffs=version_diffs.diffs(tx, newest, agent.current_version) if newest and agent.pending else None,
            decisions=decisions.by_version(tx, name),
            stages={each.number: stages.latest(tx, each).values() for each in page.items},
            shown_stages=shown_stages(tx, agent.pending),
            rollout_spec=documents.rollout_of(tx, name),
            snapshot=snapshot,
            chosen=newest and newest.number,
            chat_address=shlex.quote(f"{link_base(request)}/v1/chat/completions"),
            guard=guard,
            checks_yaml=to_yaml(guard.spec.plain()["checks"]) if guard.spec.checks else "",
            offer=credentials.available_models(),
            judge=guard.spec.judge_for(snapshot.agent.model if snapshot else None),
        )


@router.get("/versions/{number}")
def version_page(
    member: Viewer, request: Request, store: WithStore, name: str, number: Number, against: Chosen = None
) -> Response:
    """Shows one version, and how it differs from the one that it replaced or from `against`."""
    with store.reading() as tx:
        version = versions.get(tx, name, number)
        predecessor = versions.predecessor(tx, version)
        gate_status = candidates.gate_status(tx, name, number)
        return show(
            request,
            tx,
            "version.html",
            agent=agents.describe(tx, member, name),
            version=version,
            gate_status=gate_status,
            shown_stages=shown_stages(tx, gate_status),
            snapshot=versions.snapshot_of(tx, version),
            decisions=decisions.by_version(tx, name).get(number, []),
            predecessor=predecessor,
            against=against or predecessor,
            diffs=version_diffs.diffs(tx, version, against or predecessor),
        )


@router.post("/versions/{number}/publish")
def publish(
    member: Overruler,
    request: Request,
    store: WithStore,
    name: str,
    number: Number,
    reason: Reason = "",
    override: Annotated[bool, Form()] = False,
    seen: Typed = "",
) -> Response:
    """Publishes a pending version. One that has not passed is published only by a form that said "override"."""
    with store.writing() as tx:
        if seen:
            candidates.require_as_seen(tx, name, number, seen)
        publishing.publish_by_hand(tx, member, name, number, reason, may_override=override)
        decision = decisions.by_version(tx, name)[number][-1]
        is_current = versions.current_number(tx, name) == number

    if not is_current:
        return back(request, f"/agents/{name}", f"Version {number} of {name} is in its canary.")

    how = " It had not passed, so this is recorded as an override." if decision.action == "override" else ""
    return back(request, f"/agents/{name}", f"Version {number} of {name} is current.{how}")


@router.post("/versions/{number}/discard")
def discard(
    member: Overruler,
    request: Request,
    store: WithStore,
    name: str,
    number: Number,
    reason: Reason = "",
    seen: Typed = "",
) -> Response:
    with store.writing() as tx:
        if seen:
            candidates.require_as_seen(tx, name, number, seen)
        notes = publishing.discard(tx, member, name, number, reason or None)
    return back(request, f"/agents/{name}", " ".join([f"Version {number} of {name} is discarded.", *notes]))


@router.post("/versions/{number}/rollback")
def roll_back(
    member: Overruler, store: WithStore, name: str, number: Number, reason: Reason = "", seen: Typed = ""
) -> Response:
    """Rolls back to a version. `seen` is the number of the version that was current on the page."""
    with store.writing() as tx:
        versions.lock_gate(tx)
        current = versions.current(tx, name)
        if seen and current and seen != str(current.number):
            raise Conflict(
                f"Nothing was done, because version {current.number}, by {current.created_by}, became current after "
                "this page was loaded. Reload the page, and decide again."
            )
        publishing.roll_back(tx, member, name, number, reason or None)
    return done(f"/agents/{name}", f"{name} is rolled back to version {number}.")


@router.get("/try")
def try_page(member: Operator, request: Request, store: WithStore, name: str, version: Chosen = None) -> Response:
    return _playground_page(request, store, member, name, version, playground.PlaygroundRequest(), None)


@router.post("/try")
async def try_version(
    member: Operator,
    request: Request,
    services: WithServices,
    name: str,
    version: Annotated[int, Form(ge=1, le=LARGEST_NUMBER)],
    input: Typed = "",
    history: Typed = "",
    variables: Typed = "",
) -> Response:
    """Answers one turn with simulated effects. The form carries the history, so nothing is stored."""
    attempt = parsed(
        playground.PlaygroundRequest,
        input=input,
        history=_json("history", history),
        variables=_json("variables", variables),
    )

    tried = await playground.try_version(
        services.store, services.models, services.tools, member, name, version, attempt, services.config.runner_timeout
    )
    return await run_in_threadpool(_playground_page, request, services.store, member, name, version, attempt, tried)


def _playground_page(
    request: Request,
    store: Store,
    member: Member,
    name: str,
    number: int | None,
    attempt: playground.PlaygroundRequest,
    tried: playground.PlaygroundReply | None,
) -> Response:
    history = [said.plain() for said in attempt.history]
    if tried and not tried.error:
        history += [{"user": tried.turn[0].text}, {"agent": tried.turn[-1].text}]

    with store.reading() as tx:
        version = versions.get(tx, name, number) if number else versions.newest(tx, name)
        return show(
            request,
            tx,
            "try.html",
            agent=agents.describe(tx, member, name),
            snapshot=version and versions.snapshot_of(tx, version),
            chosen=version and version.number,
            attempt=attempt,
            tried=tried,
            history=history,
        )


def _json(field: str, text: str) -> object:
    try:
        return parse_json(text) if text else ""
    except ValueError as error:
        raise BadInput(f'The {field} must be JSON, as in {{"customer": "c-17"}}: {error}.') from None
