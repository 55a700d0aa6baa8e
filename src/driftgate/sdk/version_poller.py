"""Polls for each Agent's current version in the background, so that asking for it is a dictionary lookup."""

import threading
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from driftgate.sdk.canary import Canary
from driftgate.sdk.processes import PerProcess
from driftgate.sdk.throttled_log import log_throttled
from driftgate.sdk.transport import RetryableFailure, Success, Transport
from driftgate.sdk.version import Version
from driftgate.sdk.version_cache import VersionCache

CANARY_TRUSTED_SECONDS = 60
"""A canary is used for this long after a refresh was due, if the server does not answer."""


@dataclass(frozen=True)
class FirstFetch:
    """The first request for an Agent's version.

    All callers share one deadline, so a slow server delays an application once and not on every request.
    """

    deadline: float
    ended: threading.Event = field(default_factory=threading.Event)

    @property
    def seconds_left(self) -> float:
        return 0 if self.ended.is_set() else max(0, self.deadline - time.monotonic())


class VersionPoller:
    """Runs one polling thread for each Agent that has been asked for.

    A forked child keeps the versions that its parent knew, and starts threads of its own.
    """

    def __init__(
        self, transport: Transport, version_cache: VersionCache | None, refresh_seconds: float, first_seconds: float
    ) -> None:
        self.known: dict[str, Version] = {}
        self.canaries: dict[str, Canary | None] = {}
        """They are never cached on disk."""
        self._transport = transport
        self._version_cache = version_cache
        self._refresh_seconds = refresh_seconds
        self._first_seconds = first_seconds
        self._fetches = PerProcess[dict[str, FirstFetch]](dict)
        self._stopped = False

    def follow(self, agent: str) -> FirstFetch:
        """Starts polling for the Agent unless this process already does, and returns its first fetch."""
        fetches = self._fetches.get()
        if agent not in fetches:
            first = FirstFetch(0 if agent in self.known else time.monotonic() + self._first_seconds)
            if fetches.setdefault(agent, first) is first:
                self._start(agent, first)
        return fetches[agent]

    def stop(self) -> None:
        self._stopped = True

    def _start(self, agent: str, first: FirstFetch) -> None:
        try:
            threading.Thread(target=self._poll, args=(agent, first), name="driftgate-version", daemon=True).start()
        except RuntimeError:
            first.ended.set()
            log_throttled(f"cannot fetch the current version of {agent}: no thread can be started")

    def _poll(self, agent: str, first: FirstFetch) -> None:
        cached = self._version_cache.load(agent) if self._version_cache else None
        if cached:
            self.known.setdefault(agent, cached)
        while True:
            retry_after = self._refresh(agent)
            first.ended.set()
            time.sleep(max(retry_after, self._refresh_seconds))
            if self._stopped:
                return

    def _refresh(self, agent: str) -> float:
        """Fetches the Agent's version once. Returns the seconds that the server asked us to wait."""
        reply = self._transport.request(f"agents/{quote(str(agent), safe='', errors='replace')}/current")
        if not isinstance(reply, Success):
            log_throttled(f"cannot fetch the current version of {agent}: {reply.reason}")
            return reply.retry_after if isinstance(reply, RetryableFailure) else 0

        try:
            version = Version.from_json(reply.body)
            canary = self._canary_in(reply.body)
        except (LookupError, TypeError, ValueError):
            log_throttled(f"cannot fetch the current version of {agent}: the server's answer is not a version")
            return 0

        self.canaries[agent] = canary
        if version != self.known.get(agent):
            self.known[agent] = version
            if self._version_cache:
                self._version_cache.save(agent, reply.body)
        return 0

    def _canary_in(self, body: Any) -> Canary | None:
        if not body.get("canary"):
            return None
        return Canary.from_json(body["canary"], self._refresh_seconds + CANARY_TRUSTED_SECONDS)
