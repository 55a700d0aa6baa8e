"""Divides new conversations between a canary and the current version. The server and the SDK share it.

The choice is a hash of the user and the candidate, so every process makes the same one without asking another.
"""

import hashlib
import random
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ServiceIds:
    """The ids that carry over half of a day's traffic. Each is a service's and not a person's, and groups nothing.

    They are kept as `fingerprint`s, so that no user's name is stored or sent with them.
    """

    user: str | None = None
    conversation: str | None = None

    def person(self, user: str | None) -> str | None:
        """Returns the user, unless that is a service."""
        return _unless(user, self.user)

    def real_conversation(self, id: str | None) -> str | None:
        """Returns the conversation's id, unless that is a service's."""
        return _unless(id, self.conversation)


@dataclass(frozen=True, slots=True)
class Split:
    """The share of new conversations that a candidate gets."""

    salt: str
    """It differs between candidates, so that the same users do not meet every one."""
    percent: float
    """Raising it adds users, and moves none back."""
    services: ServiceIds = ServiceIds()

    def gives_candidate(self, user: str | None, conversation_id: str | None = None) -> bool:
        """Decides by the user, else by the conversation, and else at random."""
        key = self.services.person(user) or self.services.real_conversation(conversation_id)
        place = place_of(self.salt, key) if key else _RANDOM.random()
        return place * 100 < self.percent


_RANDOM = random.SystemRandom()  # An application's own seed, or a fork, must not decide who meets the candidate.


def place_of(salt: str, key: str) -> float:
    """Maps a key to a number from 0 up to 1, evenly and the same every time."""
    return int(fingerprint(f"{salt}/{key}")[:12], 16) / 16**12


def fingerprint(id: str) -> str:
    """Returns a short digest of an id."""
    return hashlib.sha256(id.encode(errors="replace")).hexdigest()[:16]


def _unless(id: str | None, service: str | None) -> str | None:
    if id and service and fingerprint(id) == service:
        return None
    return id
