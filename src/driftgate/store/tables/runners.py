"""The tables through which the server and a CLI exchange the turns of local targets."""

from datetime import datetime
from typing import Any

from sqlalchemy import Boolean

from driftgate.store.columns import Json, Text, Time
from driftgate.store.tables.declaring import Col, Row, column, optional, part_of, primary_key, table


class RunnerRow(Row):
    """A CLI that offers to play turns."""

    id: Col[str] = primary_key(Text)
    member: Col[str] = column(Text)
    offers: Col[Any] = column(Json)
    preview: Col[bool] = column(Boolean)
    """Whether it plays only the previews that name it."""
    seen_at: Col[datetime] = column(Time)


runners = table("runners", RunnerRow)


class RunnerTurnRow(Row):
    """A turn on its way to a runner, or its reply on the way back. The row is deleted once the reply is read."""

    id: Col[str] = primary_key(Text)
    runner_id: Col[str] = column(Text, part_of("runners.id"), index=True)
    turn: Col[Any] = column(Json)
    reply: Col[Any] = optional(Json)
    created_at: Col[datetime] = column(Time)


runner_turns = table("runner_turns", RunnerTurnRow)
