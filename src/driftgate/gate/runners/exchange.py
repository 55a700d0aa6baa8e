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
    if sent.replies or await store.read(_is_heartbeat_due, member, id):
        await store.write_batched(runners.answer, member, id, sent.replies)
        wakeups.announce(wakeups.REPLIES)

    deadline = time.monotonic() + sent.wait
    with wakeups.listening(id) as listener:
        while True:
            turns = await store.read(_open_turns, member, id, sent)
            if turns or time.monotonic() >= deadline:
                return Turns(turns=turns)
            await listener.wait()


async def leave(store: Store, member: Member, id: str) -> None:
    """Removes a runner, and so stops the work that waits for it."""
    await store.write(runners.remove, member, id)
    wakeups.announce(id)
    wakeups.announce(wakeups.REPLIES)


def _is_heartbeat_due(tx: Transaction, member: Member, id: str) -> bool:
    return tx.now - runners.own(tx, member, id).seen_at > HEARTBEAT


def _open_turns(tx: Transaction, member: Member, id: str, sent: Exchange) -> list[Turn]:
    runners.own(tx, member, id)
    return runners.open_turns(tx, id, sent.playing)
