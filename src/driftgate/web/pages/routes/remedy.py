"""Refinements and bakeoffs."""

from statistics import fmean
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response

from driftgate.gate import candidates
from driftgate.manifests.models import model_of
from driftgate.remedy import bakeoffs, fixes, lineups, refinements
from driftgate.remedy.views import Bout, Refinement
from driftgate.store.paging import page_of
from driftgate.store.transaction import Transaction
from driftgate.web import agents
from driftgate.web.pages.forms import Typed, done, parsed
from driftgate.web.pages.showing import show, show_list
from driftgate.web.requests import Operator, Viewer, WithStore

router = APIRouter()


def fix_of(tx: Transaction, refinement: Refinement | None) -> dict[str, Any]:
    """A proposal with its evidence, and its version at the gate."""
    if refinement is None:
        return {"refinement": None, "bakeoff": None, "bouts": [], "gating": None}
    bakeoff = bakeoffs.get(tx, refinement.bakeoff_id) if refinement.bakeoff_id else None
    bouts = bakeoffs.bouts(tx, bakeoff.id) if bakeoff and bakeoff.summary else []
    return {
        "refinement": refinement,
        "bakeoff": bakeoff,
        # The inputs on which the proposal did worst come first, since those are what a reviewer needs to see.
        "bouts": sorted((bout for bout in bouts if all(answer.scores for answer in bout.answers)), key=_gain),
        "gating": candidates.gating(tx, refinement.agent, refinement.candidate) if refinement.candidate else None,
    }


@router.get("/agents/{name}/refinements")
def refinements_page(member: Viewer, request: Request, store: WithStore, name: str) -> Response:
    with store.read() as tx:
        return show_list(
            request,
            tx,
            "refinements.html",
            lambda tx, paging: refinements.list_refinements(tx, name, paging),
            agent=agents.describe(tx, member, name),
            obstacle=refinements.obstacle(tx, name),
        )


@router.post("/agents/{name}/refinements")
async def refine(member: Operator, store: WithStore, name: str) -> Response:
    refinement = await store.change(fixes.start_by_hand, member, name, with_bakeoff=True)
    return done(f"/refinements/{refinement.id}", "A model is reading the worst and best executions.")


@router.get("/refinements/{id}")
def refinement_page(member: Viewer, request: Request, store: WithStore, id: str) -> Response:
    with store.read() as tx:
        refinement = refinements.get(tx, id)
        agent = agents.describe(tx, member, refinement.agent)
        return show(request, tx, "refinement.html", agent=agent, **fix_of(tx, refinement))


@router.get("/agents/{name}/bakeoffs")
def bakeoffs_page(member: Viewer, request: Request, store: WithStore, name: str) -> Response:
    with store.read() as tx:
        agent = agents.describe(tx, member, name)
        return show_list(
            request, tx, "bakeoffs.html", lambda tx, paging: bakeoffs.list_bakeoffs(tx, name, paging), agent=agent
        )


@router.post("/agents/{name}/bakeoffs")
async def start_bakeoff(
    member: Operator,
    store: WithStore,
    name: str,
    version: Annotated[tuple[int, ...], Form()] = (),
    instructions: Typed = "",
    models: Typed = "",
    judges: Typed = "",
    eval: Typed = "",
) -> Response:
    arms: list[dict[str, object]] = [{"version": number} for number in version]
    arms += [{"instructions": instructions}] if instructions else []
    arms += [{"model": model} for model in _models(models)]
    lineup = parsed(lineups.Lineup, arms=arms, judges=_models(judges), eval=eval)
    bakeoff = await store.change(lineups.start_by_hand, member, name, lineup)
    return done(f"/bakeoffs/{bakeoff.id}", "The bakeoff has begun.")


@router.get("/bakeoffs/{id}")
def bakeoff_page(member: Viewer, request: Request, store: WithStore, id: str) -> Response:
    with store.read() as tx:
        bakeoff = bakeoffs.get(tx, id)
        return show_list(
            request,
            tx,
            "bakeoff.html",
            lambda tx, paging: page_of(bakeoffs.bouts(tx, id), paging),
            agent=agents.describe(tx, member, bakeoff.agent),
            bakeoff=bakeoff,
        )


def _models(text: str) -> list[dict[str, str]]:
    return [model_of(each) for each in text.replace(",", " ").split()]


def _gain(bout: Bout) -> float:
    current, proposed = bout.answers
    return fmean(proposed.scores) - fmean(current.scores)
