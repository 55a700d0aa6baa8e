"""The rules that take a candidate through the stages of a Rollout, as pure functions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from driftgate.gate.models import VersionStatus
from driftgate.gate.publishing_rules import earned_status
from driftgate.gate.stage_models import Stage, StageKind, StageSettings, StageStatus


@dataclass(frozen=True, slots=True)
class PlannedStage:
    """A stage that a Rollout asks of a candidate."""

    kind: StageKind
    settings: StageSettings
    attempt: Stage | None
    """The stage that counts for it, or None if it is yet to begin."""

    @property
    def is_cleared(self) -> bool:
        return self.attempt is not None and self.attempt.is_cleared


class Step(NamedTuple):
    """Where a pending version belongs."""

    status: VersionStatus
    stage: PlannedStage | None = None
    """The stage that should be running. Any other should not."""


def next_step(
    plan: Sequence[PlannedStage], passes: Sequence[bool], *, eval_failed: bool, needs_person: bool, retry: bool = False
) -> Step:
    """Returns what a pending version has earned. `passes` has one entry for each Eval of the Agent.

    With `retry`, a replay that ended without a verdict goes on if it can.
    """
    planned = first_uncleared(plan)
    attempt = planned.attempt if planned else None

    # A stage outlasts a change to an Eval, so that adding a case does not throw away days of a canary.
    if planned and attempt and attempt.is_running and not eval_failed:
        return _running(planned)
    if planned is None or not all(passes):
        return Step(earned_status(passes, needs_person=needs_person))

    if attempt is None and planned.kind is StageKind.CANARY and needs_person:
        return Step(VersionStatus.HELD)
    if attempt is None or (retry and can_resume(attempt, planned.settings)):
        return _running(planned)

    if attempt.status in (StageStatus.INCONCLUSIVE, StageStatus.STOPPED):
        return Step(VersionStatus.HELD)
    return Step(VersionStatus.CANDIDATE)


def awaiting_approval(status: VersionStatus, plan: Sequence[PlannedStage]) -> PlannedStage | None:
    """Returns the canary that a person's approval of a version would start, if it is held for just that."""
    planned = first_uncleared(plan)
    if status is VersionStatus.HELD and planned and planned.kind is StageKind.CANARY and planned.attempt is None:
        return planned
    return None


def first_uncleared(plan: Sequence[PlannedStage]) -> PlannedStage | None:
    """Returns the stage that a candidate has reached, or None if it is past them all."""
    return next((planned for planned in plan if not planned.is_cleared), None)


def attempt_that_counts(attempts: Sequence[Stage], settings: StageSettings) -> Stage | None:
    """Picks, among one content's attempts at a stage, newest first, the one that stands under today's settings.

    A failure outranks a later attempt, which a loosening that has since been undone may have started.
    """
    standing = [attempt for attempt in attempts if _still_counts(attempt, settings)]
    final = [attempt for attempt in standing if attempt.status in (StageStatus.SKIPPED, StageStatus.FAILED)]
    return next(iter(final or standing), None)


def _still_counts(stage: Stage, settings: StageSettings) -> bool:
    """Says whether a stage stands for its content under today's settings.

    A pass ceases to when the Rollout is tightened, and a failure only when it is loosened, which takes an admin.
    """
    then = stage.settings
    if stage.status in (StageStatus.STOPPED, StageStatus.SKIPPED):
        return True
    if stage.status is StageStatus.ABANDONED or not then.has_scale_of(settings):
        return False

    if stage.status is StageStatus.PASSED:
        return settings.max_drop >= then.max_drop
    if stage.status is StageStatus.FAILED:
        return settings.max_drop <= then.max_drop
    if stage.status is StageStatus.INCONCLUSIVE and stage.kind is StageKind.CANARY:
        return not _gives_more_room(then, settings)
    return True


def can_resume(stage: Stage, settings: StageSettings) -> bool:
    """Says whether a replay without a verdict could reach one by going on. It keeps the scores that it has."""
    if stage.kind is not StageKind.REPLAY:
        return False
    if stage.status is StageStatus.INCONCLUSIVE:
        return stage.scored < settings.limit or settings.max_drop > stage.settings.max_drop
    return stage.status is StageStatus.ERROR


def _gives_more_room(then: StageSettings, now: StageSettings) -> bool:
    has_more_hours = (now.max_hours or 0) > (then.max_hours or 0)
    has_more_traffic = (now.percent or 0) > (then.percent or 0)
    return has_more_hours or has_more_traffic or now.limit > then.limit or now.max_drop > then.max_drop


def _running(planned: PlannedStage) -> Step:
    if planned.kind is StageKind.CANARY:
        return Step(VersionStatus.CANARY, planned)
    return Step(VersionStatus.CANDIDATE, planned)
