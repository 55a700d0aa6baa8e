"""Follows the version labels in an application's traffic. One that takes over counts as a publish or a rollback."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

RECENT, MAJORITY = 30, 24  # Two labels that share the traffic evenly must not keep taking it from each other.
KEPT = 100


class Release(NamedTuple):
    """What is answering: one of the Agent's versions, and the label that its application gives its own code."""

    version: int | None
    label: str | None = None

    def __str__(self) -> str:
        return self.label or str(self.version)


class Takeover(NamedTuple):
    """`number` and `time` are those of the execution at which the label's rise began."""

    label: str | None
    number: int
    time: float


@dataclass(slots=True)
class Releases:
    """The watch knows a release by one number: its version if it has no label, and else a negative one from `named`."""

    takeovers: list[Takeover] = field(default_factory=list)
    recent: list[Takeover] = field(default_factory=list)
    named: dict[int, Release] = field(default_factory=dict)

    @property
    def label(self) -> str | None:
        return self.takeovers[-1].label if self.takeovers else None

    def leader_after(self, label: str | None) -> str | None:
        """Which label would lead once an execution with this one has been heard."""
        if label == self.label or not self.takeovers:
            return label
        share = 1 + sum(each.label == label for each in self.recent[1 - RECENT :])
        return label if share >= MAJORITY else self.label

    def rise_began(self, label: str | None) -> float:
        """If an execution with this label would take the lead, when the label began to rise. Otherwise infinity."""
        if self.leader_after(label) == self.label:
            return math.inf
        return min((each.time for each in self.recent if each.label == label), default=math.inf)

    def is_straggler(self, label: str | None) -> bool:
        """A label that never led, such as a canary's, is not one: leaving it out could leave nothing to score."""
        return label != self.leader_after(label) and any(each.label == label for each in self.takeovers)

    def hear(self, label: str | None, number: int, time: float) -> None:
        takes_over = not self.takeovers or self.leader_after(label) != self.label
        self.recent = [*self.recent[1 - RECENT :], Takeover(label, number, time)]
        if takes_over:
            self.takeovers = [*self.takeovers[1 - KEPT :], next(each for each in self.recent if each.label == label)]

    def key(self, release: Release) -> int | None:
        if release.label is None:
            return release.version
        if (known := next((key for key in reversed(self.named) if self.named[key] == release), None)) is None:
            known = min(self.named, default=0) - 1
            self.named = dict([*list(self.named.items())[1 - KEPT :], (known, release)])
        return known

    def release(self, key: int | None) -> Release:
        return Release(key) if key is None or key > 0 else self.named.get(key, Release(None))
