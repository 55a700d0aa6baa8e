"""Runners: CLIs that play the turns of functions, commands and preview addresses."""

from driftgate.gate.runners import exchange
from driftgate.gate.runners import store as runners
from driftgate.gate.runners.models import Exchange, NewRunner, Runner, Turns
from driftgate.web.dependencies import Operator, WithStore, api_router

router = api_router("runners", "/runners")


@router.post("")
async def add_runner(member: Operator, store: WithStore, body: NewRunner) -> Runner:
    """Offers to play some Agents."""
    return await store.write(runners.add, member, body)


@router.post("/{id}/turns")
async def exchange_turns(member: Operator, store: WithStore, id: str, body: Exchange) -> Turns:
    """Takes a runner's replies, and returns its open turns. A runner that stops asking is taken to have gone."""
    return await exchange.exchange(store, member, id, body)


@router.delete("/{id}", status_code=204)
async def remove_runner(member: Operator, store: WithStore, id: str) -> None:
    await exchange.leave(store, member, id)
