"""The one request that a runner repeats: it hands in replies, shows that it is alive, and gets more turns."""

import time
from datetime import timedelta

from driftgate.access.roles import Member
from driftgate.gate.runners import store as runners
from driftgate.gate.runners import wakeups
from driftgate.gate.runners.models import Exchange, Turn, Turns
from driftgate.store.database import Store
from driftgate.store.transaction import Transaction

HEARTBEAT = timedelta(seconds=0.9)


async def exchange(store: Store, member: Member, id: str, sent: Exchange) -> Turns:
    """Stores a runner's replies, and returns its next turns once there are any or its wait has ended."""
    deadline = time.monotonic() + sent.wait
    with wakeups.listening(id) as listener:
        must_write = bool(sent.replies) or await store.read(_is_heartbeat_due, member, id)
        if must_write:
            turns = await store.write_batched(_answer, member, id, sent)
            wakeups.announce(wakeups.REPLIES)
        else:
            turns = await store.read(_open_turns, member, id, sent)

        while not turns and time.monotonic() < deadline:
            await listener.wait()
            turns = await store.read(_open_turns, member, id, sent)
    return Turns(turns=turns)


async def leave(store: Store, member: Member, id: str) -> None:
    """Removes a runner, and so stops the work that waits for it."""
    await store.write(runners.remove, member, id)
    wakeups.announce(id)
    wakeups.announce(wakeups.REPLIES)


def _answer(tx: Transaction, member: Member, id: str, sent: Exchange) -> list[Turn]:
    runners.answer(tx, member, id, sent.replies)
    return runners.open_turns(tx, id, sent.playing)


def _is_heartbeat_due(tx: Transaction, member: Member, id: str) -> bool:
    return tx.now - runners.own(tx, member, id).seen_at > HEARTBEAT


def _open_turns(tx: Transaction, member: Member, id: str, sent: Exchange) -> list[Turn]:
    runners.own(tx, member, id)
    return runners.open_turns(tx, id, sent.playing)
