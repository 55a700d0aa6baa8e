"""An Agent's versions: what changed in each, trying one, and publishing, rolling back and discarding."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from starlette.concurrency import run_in_threadpool

from driftgate.access.roles import Member
from driftgate.apply import revising
from driftgate.errors import BadInput
from driftgate.gate import candidates, changes, publishing, runs, trying, versions
from driftgate.manifests.guards import GuardSpec
from driftgate.store.database import Store
from driftgate.store.paging import page_of
from driftgate.text import parse_json
from driftgate.web import agents
from driftgate.web.pages.export import as_csv
from driftgate.web.pages.forms import Chosen, Reason, Typed, back, done, parsed
from driftgate.web.pages.showing import paging_of, show, wants_csv
from driftgate.web.requests import LARGEST_NUMBER, Number, Operator, Overruler, Viewer, WithServices, WithStore

VERSIONS_A_PAGE = 15

router = APIRouter(prefix="/agents/{name}")


@router.get("")
def agent_page(member: Viewer, request: Request, store: WithStore, name: str) -> Response:
    with store.read() as tx:
        agent = agents.describe(tx, member, name)
        if wants_csv(request):
            return as_csv(request, tx, lambda _, paging: page_of(agent.versions, paging))
        page = page_of(agent.versions, paging_of(request, VERSIONS_A_PAGE))
        newest = versions.newest(tx, name)
        guard = revising.guard_of(tx, name)
        assert isinstance(guard.spec, GuardSpec)
        snapshot = newest and versions.snapshot_of(tx, newest)
        return show(
            request,
            tx,
            "agent.html",
            agent=agent,
            page=page,
            rows=[(each, changes.fields(tx, each), runs.latest(tx, each).values()) for each in page.items],
            diff=changes.diff_of(tx, newest, agent.current_version) if newest and agent.pending else None,
            snapshot=snapshot,
            chosen=newest and newest.number,
            guard=guard,
            judge=guard.spec.judge_for(snapshot.agent.model if snapshot else None),
        )


@router.get("/versions/{number}")
def version_page(
    member: Viewer, request: Request, store: WithStore, name: str, number: Number, against: Chosen = None
) -> Response:
    with store.read() as tx:
        version = versions.get(tx, name, number)
        against = against or versions.predecessor(tx, version)
        return show(
            request,
            tx,
            "version.html",
            agent=agents.describe(tx, member, name),
            version=version,
            gating=candidates.gating(tx, name, number),
            snapshot=versions.snapshot_of(tx, version),
            against=against,
            diff=changes.diff_of(tx, version, against),
        )


@router.post("/versions/{number}/publish")
async def publish(
    member: Overruler,
    request: Request,
    store: WithStore,
    name: str,
    number: Number,
    reason: Reason = "",
    override: Annotated[bool, Form()] = False,
) -> Response:
    """Only a form that said so overrides, in case the verdict has changed since its page was loaded."""
    await store.change(publishing.publish_by_hand, member, name, number, reason, may_override=override)
    return back(request, f"/agents/{name}", f"Version {number} of {name} is current.")


@router.post("/versions/{number}/discard")
async def discard(
    member: Overruler, request: Request, store: WithStore, name: str, number: Number, reason: Reason = ""
) -> Response:
    await store.change(publishing.discard, member, name, number, reason or None)
    return back(request, f"/agents/{name}", f"Version {number} of {name} is discarded.")


@router.post("/versions/{number}/rollback")
async def roll_back(member: Overruler, store: WithStore, name: str, number: Number, reason: Reason = "") -> Response:
    await store.change(publishing.roll_back, member, name, number, reason or None)
    return done(f"/agents/{name}", f"{name} is rolled back to version {number}.")


@router.get("/try")
def try_page(member: Operator, request: Request, store: WithStore, name: str, version: Chosen = None) -> Response:
    return _conversation(request, store, member, name, version, trying.Attempt(), None)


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
    attempt = parsed(
        trying.Attempt, input=input, history=_json("history", history), variables=_json("variables", variables)
    )
    tried = await trying.try_version(services.store, services.models, services.tools, member, name, version, attempt)
    return await run_in_threadpool(_conversation, request, services.store, member, name, version, attempt, tried)


def _conversation(
    request: Request,
    store: Store,
    member: Member,
    name: str,
    number: int | None,
    attempt: trying.Attempt,
    tried: trying.Tried | None,
) -> Response:
    history = [said.plain() for said in attempt.history]
    if tried and not tried.error:
        history += [{"user": tried.turn[0].text}, {"agent": tried.turn[-1].text}]
    with store.read() as tx:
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
