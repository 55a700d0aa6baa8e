"""What was spent, and the daily token limit."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from driftgate.costs import ledger, limit, spending
from driftgate.gate import versions
from driftgate.web.pages import chart
from driftgate.web.pages.forms import Reason, done
from driftgate.web.pages.showing import show_list
from driftgate.web.requests import Admin, Viewer, WithStore

router = APIRouter(prefix="/costs")


@router.get("")
def costs_page(
    _: Viewer, request: Request, store: WithStore, days: Annotated[int, Query(ge=1, le=92)] = 30, agent: str = ""
) -> Response:
    with store.read() as tx:
        period = [tx.now.date() - timedelta(days=ago) for ago in reversed(range(days))]
        spent = spending.spending(tx, period[0], agent)
        tokens = {
            day: [spent.by_day.get((day, each), spending.Spent()).tokens for each in ledger.Purpose] for day in period
        }
        return show_list(
            request,
            tx,
            "costs.html",
            lambda tx, paging: ledger.list_costs(tx, paging, period[0], agent),
            days=days,
            spent=spent,
            tokens=tokens,
            ceiling=chart.round_ceiling(max(map(sum, tokens.values()))),
            agents=versions.agent_names(tx),
            limit=limit.daily_limit(tx),
            today=limit.spent_today(tx),
        )


@router.post("/limit")
async def set_limit(
    member: Admin, store: WithStore, tokens: Annotated[int | None, Form(ge=0, le=10**15)] = None, reason: Reason = ""
) -> Response:
    await store.change(limit.set_daily_limit, member, tokens, reason or None)
    return done(
        "/costs", "There is no daily token limit." if tokens is None else f"The daily limit is {tokens:,} tokens."
    )
