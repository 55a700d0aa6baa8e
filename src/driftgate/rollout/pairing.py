"""Chooses the turns by which conversations count in a canary, and pairs the two versions' by when they began.

It is pure. Both versions' conversations are chosen by the same rules, none of which reads an answer.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from driftgate.split import place_of

MOST_A_USER = 3
"""One user's conversations rise and fall together, so no more than these count. That is too few to decide anything."""
ENDED_AFTER = timedelta(minutes=10)
"""A conversation that has been quiet for this long counts by its last turn, if it never reached the chosen one."""
MOST_APART = timedelta(hours=3)
"""The two conversations of a pair began within this of each other, so both versions met the same hours."""


class Turn(NamedTuple):
    number: int
    time: datetime
    erred: bool
    tags: dict[str, str]


@dataclass(slots=True)
class Conversation:
    """The turns of one conversation that one version gave, in order."""

    key: str
    user: str | None
    turns: list[Turn] = field(default_factory=list)

    @property
    def began(self) -> datetime:
        return self.turns[0].time


class Draw(NamedTuple):
    """A conversation that is ready to count, with the turn by which it does."""

    conversation: Conversation
    turn: Turn


class Pair(NamedTuple):
    current: Turn
    candidate: Turn


def turn_positions(lengths: Iterable[int]) -> list[int]:
    """Lists, in order, the place that each turn has in conversations of these lengths."""
    return sorted(position for length in lengths for position in range(length))


def ready(conversations: Iterable[Conversation], positions: Sequence[int], salt: str, now: datetime) -> list[Draw]:
    """Returns the conversations that can count now.

    Each is given a place by lot, from the `positions` of the Agent's usual turns. So late turns are scored about as
    often as they occur, and an Agent whose conversations have one turn never waits for a second. An error up to that
    place counts at once, since it may well be why the user never came back.
    """
    draws = []
    for conversation in conversations:
        position = positions[int(place_of(salt, conversation.key) * len(positions))]
        so_far = conversation.turns[: position + 1]

        errors = [turn for turn in so_far if turn.erred]
        if errors:
            draws.append(Draw(conversation, errors[0]))
        elif len(so_far) > position or now - so_far[-1].time >= ENDED_AFTER:
            draws.append(Draw(conversation, so_far[-1]))
    return draws


def pair_up(current: Iterable[Draw], candidate: Iterable[Draw], counted: Counter[str], most: int) -> list[Pair]:
    """Gives each of the candidate's conversations, the earliest first, the current version's that began nearest to it.

    `counted` has the number of each user's conversations that count already.
    """
    counted = counted.copy()
    partners = sorted(current, key=_began)

    pairs: list[Pair] = []
    for draw in sorted(candidate, key=_began):
        if len(pairs) >= most:
            break
        if _is_spent(draw, counted):
            continue

        partner = _take_nearest(partners, _began(draw), counted)
        if partner:
            pairs.append(Pair(partner.turn, draw.turn))
            counted.update(each.conversation.user for each in (partner, draw) if each.conversation.user)
    return pairs


def _take_nearest(partners: list[Draw], time: datetime, counted: Counter[str]) -> Draw | None:
    """Removes and returns the one that began nearest to a time, passing over those whose users count enough."""
    while partners:
        after = bisect_left(partners, time, key=_began)
        around = range(max(0, after - 1), min(len(partners), after + 1))
        nearest = min(around, key=lambda index: abs(_began(partners[index]) - time))
        if abs(_began(partners[nearest]) - time) > MOST_APART:
            return None

        partner = partners.pop(nearest)
        if not _is_spent(partner, counted):
            return partner
    return None


def _is_spent(draw: Draw, counted: Counter[str]) -> bool:
    user = draw.conversation.user
    return user is not None and counted[user] >= MOST_A_USER


def _began(draw: Draw) -> datetime:
    return draw.conversation.began
