"""Puts production inputs in the order in which a replay takes them. It is pure, given its source of randomness."""

import random
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

MOST_VALUES = 20
"""A tag with more values than this, such as an order's id, does not divide the traffic into slices."""

LEADING_GROUPS = 16
"""This many of the largest groups each get an input at the very start, however small their share."""


@dataclass(frozen=True, slots=True)
class Turn:
    """An execution that could be replayed."""

    number: int
    conversation_id: str | None
    tags: Mapping[str, str]

    @property
    def conversation(self) -> str | int:
        """Names its conversation. An execution with no id is a conversation by itself."""
        return self.conversation_id or self.number


def draw(turns: Sequence[Turn], taken: Collection[int], rng: random.Random) -> list[Turn]:
    """Returns one turn of each conversation, but for the conversations of the numbers that are already `taken`.

    The order is stratified: any opening stretch of it has each mix of tags in about its share of the traffic.
    """
    by_conversation: defaultdict[str | int, list[Turn]] = defaultdict(list)
    for turn in turns:
        by_conversation[turn.conversation].append(turn)

    chosen = [
        rng.choice(own_turns)
        for own_turns in by_conversation.values()
        if not any(turn.number in taken for turn in own_turns)
    ]
    rng.shuffle(chosen)

    places = {}
    for rank, group in enumerate(_groups(chosen)):
        offset = 0 if rank < LEADING_GROUPS else rng.random()
        for index, turn in enumerate(group):
            places[turn.number] = (index + offset) / len(group)
    return sorted(chosen, key=lambda turn: places[turn.number])


def _groups(turns: Sequence[Turn]) -> list[list[Turn]]:
    """Groups the turns that are in the same slices, the largest group first."""
    values: defaultdict[str, set[str]] = defaultdict(set)
    for turn in turns:
        for name, value in turn.tags.items():
            values[name].add(value)
    dividing = [name for name in values if len(values[name]) <= MOST_VALUES]

    groups: defaultdict[tuple[str | None, ...], list[Turn]] = defaultdict(list)
    for turn in turns:
        groups[tuple(turn.tags.get(name) for name in dividing)].append(turn)
    return sorted(groups.values(), key=len, reverse=True)
