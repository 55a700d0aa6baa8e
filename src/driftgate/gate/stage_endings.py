"""Ends a stage, by its verdict or by a member's decision, and moves its candidate on."""

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.alerts.facts import OverrideFacts, RolloutFacts
from driftgate.alerts.inbox import raise_alert
from driftgate.alerts.models import NewAlert, Severity
from driftgate.errors import BadInput, Conflict
from driftgate.gate import publishing, stage_plans, stage_rules, stages, versions
from driftgate.gate.models import AgentVersion, VersionStatus
from driftgate.gate.stage_models import Stage, StageKind, StageStatus
from driftgate.store.transaction import Transaction


def conclude(tx: Transaction, id: str, status: StageStatus, reason: str | None = None) -> None:
    """Ends a stage and acts on that. One that has already ended stays as it is, so a late verdict changes nothing."""
    versions.lock_gate(tx)
    if not stages.get(tx, id).is_running:
        return

    stage = stages.end(tx, id, status, reason)
    if stage.preview:
        return

    if stage.kind is StageKind.CANARY:
        after = {"version": stage.version, "stage": id, "status": status}
        audit.record(tx, audit.SYSTEM, "end canary", f"Agent/{stage.agent}", after=after)
    _move_on(tx, stage)


def break_off(tx: Transaction, id: str, reason: str) -> None:
    """Ends a replay that cannot go on for now. Its candidate stays pending until it is applied again."""
    conclude(tx, id, StageStatus.ERROR, reason)


def stop(tx: Transaction, member: Member, agent: str, reason: str | None = None, stage_id: str | None = None) -> Stage:
    """Stops the running stage, which holds its candidate. With `stage_id`, it stops no other stage than that."""
    member.require(Permission.APPLY)
    versions.lock_gate(tx)
    versions.require_agent(tx, agent)

    running = stages.running(tx, agent)
    if running is None:
        raise Conflict(f"{agent} has no replay or canary under way.")
    if stage_id and stage_id != running.id:
        raise Conflict(f"Nothing was stopped: {stage_id} has ended, and the {running.kind} under way is another.")

    stage = stages.end(tx, running.id, StageStatus.STOPPED, f"{member.name} stopped it")
    after = {"version": stage.version, "stage": stage.id}
    audit.record(tx, member.name, f"stop {stage.kind}", f"Agent/{agent}", after=after, reason=reason)
    _move_on(tx, stage)
    return stage


def skip(tx: Transaction, member: Member, agent: str, kind: StageKind, reason: str, number: int | None = None) -> Stage:
    """Lets the pending version go on without passing the stage that it has reached, which must be of this kind.

    With `number`, it acts on no other version than that.
    """
    member.require(Permission.OVERRULE)
    versions.lock_gate(tx)
    versions.require_agent(tx, agent)
    if not reason.strip():
        raise BadInput("Skipping a stage needs a reason, which goes in the audit log.")

    version = versions.pending(tx, agent)
    planned = stage_rules.first_uncleared(stage_plans.plan(tx, version)) if version else None
    if version is None or planned is None:
        raise Conflict(f"{agent} has no candidate with a stage ahead of it.")
    if number not in (None, version.number):
        raise Conflict(f"Nothing was skipped, because version {version.number} is now the pending one.")
    if planned.kind is not kind:
        raise Conflict(f"Version {version.number} of {agent} is at its {planned.kind}, not its {kind}.")
    if not publishing.has_passed_evals(tx, version):
        raise Conflict(f"Version {version.number} of {agent} has not passed its Evals as they are now.")

    why = f"{member.name} skipped it"
    stages.abandon(tx, agent, why)
    approved_by = member.name if kind is StageKind.CANARY else None
    stage = stages.end(tx, stage_plans.add(tx, version, planned, approved_by).id, StageStatus.SKIPPED, why)

    after = {"version": version.number, "stage": stage.id}
    audit.record(tx, member.name, f"skip {kind}", f"Agent/{agent}", after=after, reason=reason, weakening=True)
    title = f"{member.name} skipped the {kind} of version {version.number} of {agent}"
    facts = OverrideFacts(version=version.number)
    raise_alert(
        tx, NewAlert(agent=agent, severity=Severity.WARNING, title=title, text=f"Reason: {reason}", facts=facts)
    )

    publishing.settle(tx, version)
    return stage


def _move_on(tx: Transaction, stage: Stage) -> None:
    """Settles the candidate of a stage that has ended, and alerts unless all goes on by itself."""
    publishing.settle(tx, versions.get(tx, stage.agent, stage.version))

    version = versions.get(tx, stage.agent, stage.version)
    has_passed_replay = stage.kind is StageKind.REPLAY and stage.status is StageStatus.PASSED
    if not has_passed_replay:
        # A pipeline that applies the same content again is told the same, and that is no news.
        once = f"{stage.id}/{stage.status}/{stage.version}"
        raise_alert(tx, _ending_alert(stage, version), once=once, also_to=[version.created_by])


def _ending_alert(stage: Stage, version: AgentVersion) -> NewAlert:
    if version.is_current:
        consequence = "It is published."
    elif version.status is VersionStatus.HELD:
        consequence = f"It is held for an owner or admin, and version {stage.against} serves everyone."
    elif stage.is_cleared:
        consequence = "An Eval has changed since it was measured, so it stays pending until that Eval is run again."
    else:
        consequence = f"It is not published, and version {stage.against} serves everyone."

    sentences = [f"The {stage.kind} {stage.outcome}.", stage.measurement, consequence]
    what = "passed" if stage.is_cleared else "did not pass"
    return NewAlert(
        agent=stage.agent,
        severity=Severity.INFO if version.is_current else Severity.WARNING,
        title=f"Candidate {stage.version} of {stage.agent} {what} its {stage.kind}",
        text=" ".join(filter(None, sentences)),
        facts=RolloutFacts(version=stage.version, stage=stage.id, status=stage.status),
    )
