"""The rules of publishing, as pure functions. `publishing` reads what they need and stores what they decide.

Throughout, `passes` has one entry for each Eval of the Agent, and `history` lists the Agent's versions newest first.
"""

from collections.abc import Sequence

from driftgate.errors import Conflict
from driftgate.gate.models import AgentVersion, PublishCause, Run, RunStatus, VersionOrigin, VersionStatus


def counts_as_pass(run: Run | None, eval_digest: str) -> bool:
    """Says whether a run passed the Eval as it is now. A verdict on an earlier form of the Eval does not count."""
    return run is not None and run.status is RunStatus.PASSED and run.eval_digest == eval_digest


def earned_status(passes: Sequence[bool], *, needs_person: bool) -> VersionStatus:
    """Returns the status that a pending version has earned. `needs_person` is the answer of `must_hold`."""
    if not all(passes):
        return VersionStatus.CANDIDATE
    if needs_person:
        return VersionStatus.HELD
    return VersionStatus.CURRENT


def earned_cause(passes: Sequence[bool]) -> PublishCause:
    """Returns the cause to record for a version that is published without a person. Stages count among `passes`."""
    return PublishCause.PASSED if passes else PublishCause.UNMEASURED


def must_hold(version: AgentVersion, history: Sequence[AgentVersion], *, has_evals: bool, after_rollback: bool) -> bool:
    """Says whether a person must publish a version, even if it passes."""
    if after_rollback or version.needs_person:
        return True

    # What a model wrote is never published unmeasured, even where an admin has allowed it to publish.
    if version.origin is VersionOrigin.REMEDY and not has_evals:
        return True

    # An old branch can bring back content that was rolled back, long after the rollback's own hold has ended.
    for past in history:
        if past.digest == version.digest and past.was_published:
            return past.status is VersionStatus.ROLLED_BACK
    return False


def is_override(status: VersionStatus, passes: Sequence[bool]) -> bool:
    """Says whether publishing a pending version by hand overrides the gate.

    A blocked version stays blocked when its Eval is deleted, so only a held one has earned its publish.
    """
    return status is not VersionStatus.HELD or not all(passes)


def announces_fix(version: AgentVersion, earned: VersionStatus) -> bool:
    """Says whether a model's fix has just become held or current, which raises an alert."""
    is_final = earned in (VersionStatus.HELD, VersionStatus.CURRENT)
    return version.origin is VersionOrigin.REMEDY and is_final and earned is not version.status


def require_rollback_target(target: AgentVersion) -> None:
    """Refuses a rollback to any version but one that was current before."""
    if target.is_current:
        raise Conflict(f"Version {target.number} of {target.agent} is already current.")
    if not target.can_be_restored:
        raise Conflict(
            f"Version {target.number} of {target.agent} was never current, so it is no target for a rollback."
        )


def undone_by_rollback(target: AgentVersion, history: Sequence[AgentVersion]) -> list[AgentVersion]:
    """Lists the current version, and those that were published between the target and it."""
    return [
        version
        for version in history
        if version.is_current or (version.status is VersionStatus.RETIRED and version.number > target.number)
    ]


def status_of_replaced(cause: PublishCause) -> VersionStatus:
    """Returns the status that the current version gets when another replaces it."""
    return VersionStatus.ROLLED_BACK if cause is PublishCause.ROLLBACK else VersionStatus.RETIRED


def holds_later_versions(cause: PublishCause) -> bool:
    """Says whether the Agent's candidates are held from now on. A rollback starts that, and a publish ends it."""
    return cause is PublishCause.ROLLBACK
