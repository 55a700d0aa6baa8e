"""An Eval: its cases, its threshold, and running it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from driftgate.apply import cases, revising
from driftgate.gate import candidates, documents, versions
from driftgate.manifests.documents import Kind
from driftgate.store.paging import page_of
from driftgate.store.transaction import Transaction
from driftgate.web import agents
from driftgate.web.pages.forms import Reason, Ticked, Typed, done, require_as_seen
from driftgate.web.pages.showing import show_list
from driftgate.web.requests import Operator, Overruler, Viewer, WithStore

router = APIRouter(prefix="/evals/{name}")


@router.get("")
def eval_page(member: Viewer, request: Request, store: WithStore, name: str) -> Response:
    with store.read() as tx:
        spec = documents.eval_spec(tx, name)
        return show_list(
            request,
            tx,
            "eval.html",
            lambda _, paging: page_of(spec.cases[::-1], paging),
            agent=agents.describe(tx, member, spec.target.name),
            name=name,
            spec=spec,
        )


@router.post("/runs")
async def run_eval(member: Operator, store: WithStore, name: str) -> Response:
    run = await store.change(candidates.run_eval, member, name)
    return done(f"/runs/{run.id}", f"Version {run.version} of {run.agent} is being measured.")


@router.post("/threshold")
async def set_threshold(
    member: Operator,
    store: WithStore,
    name: str,
    percent: Annotated[float, Form()],
    seen: Annotated[float, Form()],
    reason: Reason = "",
) -> Response:
    def change(tx: Transaction) -> None:
        versions.lock_gate(tx)
        require_as_seen("The threshold", seen, documents.eval_spec(tx, name).pass_threshold)
        threshold = {"passThreshold": round(percent / 100, 10)}
        revising.revise(tx, member, documents.get(tx, Kind.EVAL, name), threshold, reason or None)

    await store.change(change)
    return done(f"/evals/{name}", f"The threshold is {percent:g}%.")


@router.post("/cases")
async def add_case(
    member: Operator,
    store: WithStore,
    name: str,
    input: Typed,
    criteria: Typed = "",
    contains: Typed = "",
    required: Ticked = False,
) -> Response:
    checks = [{"contains": contains}] if contains else []
    case = {"input": input, "criteria": criteria or None, "checks": checks, "required": required}
    await store.change(cases.write_case, member, name, case)
    return done(f"/evals/{name}", "The case is added.")


@router.post("/cases/remove")
async def remove_case(
    member: Overruler, store: WithStore, name: str, case: Annotated[str, Form()], reason: Reason = ""
) -> Response:
    await store.change(cases.remove_case, member, name, case, reason or None)
    return done(f"/evals/{name}", "The case is removed. That weakens the gate, so the admins are told.")
