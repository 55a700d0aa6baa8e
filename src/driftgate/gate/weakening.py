"""Decides which changes are beyond an operator: those that weaken an Eval, and those that point somewhere new."""

from collections.abc import Iterator
from dataclasses import dataclass

from driftgate.errors import FieldPath
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.cases import Case
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.guards import GuardSpec
from driftgate.manifests.tools import Effect, Function, ToolSpec


@dataclass(frozen=True, slots=True)
class Liberty:
    """A change that only an owner or admin may make. `weakens` marks those that loosen the gate."""

    what: str
    field: FieldPath
    weakens: bool = True


def of_eval(old: EvalSpec, new: EvalSpec) -> Iterator[Liberty]:
    """All but a new case, a new check, a case made required, a higher threshold and more trials."""
    if new.pass_threshold < old.pass_threshold:
        yield Liberty(f"lowers passThreshold from {old.pass_threshold:g} to {new.pass_threshold:g}", ("passThreshold",))
    if new.trials < old.trials:
        yield Liberty(f"lowers trials from {old.trials} to {new.trials}", ("trials",))
    # Whatever is not known to be stricter weakens, and so does any field that a later release adds.
    for name, field in EvalSpec.model_fields.items():
        if name not in ("pass_threshold", "trials", "dataset") and getattr(old, name) != getattr(new, name):
            yield Liberty(f"changes {field.alias}", (field.alias or name,))
    places = {case.name: index for index, case in enumerate(new.cases)}
    for case in old.cases:
        if (index := places.get(case.name)) is None:
            yield Liberty(f"removes the case {case.name}", ("dataset",))
        elif not _is_as_strict(case, new.cases[index]):
            yield Liberty(f"edits the case {case.name}", ("dataset", "cases", index))


def _is_as_strict(old: Case, new: Case) -> bool:
    # Digests are compared, because to Python 1, 1.0 and true are one value.
    if old.digest() == new.digest():
        return True
    keeps_checks = {check.digest() for check in old.checks} <= {check.digest() for check in new.checks}
    rest = new.model_copy(update={"checks": old.checks, "required": old.required})
    return keeps_checks and new.required >= old.required and rest.digest() == old.digest()


def of_tool(old: ToolSpec | None, new: ToolSpec) -> Iterator[Liberty]:
    if old is None:
        if new.base_url:
            yield Liberty("creates a Tool with an address", ("baseUrl",), weakens=False)
        return
    if new.base_url != old.base_url:
        yield Liberty("changes the Tool's address", ("baseUrl",), weakens=False)
    if new.headers != old.headers:
        yield Liberty("changes the Tool's headers", ("headers",), weakens=False)
    known = {function.name: function for function in old.functions}
    for index, function in enumerate(new.functions):
        yield from _of_function(known.get(function.name), function, ("functions", index))


def _of_function(old: Function | None, new: Function, field: FieldPath) -> Iterator[Liberty]:
    if old is None:
        yield Liberty(f"adds the function {new.name}", field, weakens=False)
        return
    if (new.method, new.path) != (old.method, old.path):
        yield Liberty(f"changes the method or path of {new.name}", field, weakens=False)
    elif (new.argument_names - old.argument_names) & new.path_names:
        yield Liberty(f"lets the model fill a variable in the path of {new.name}", (*field, "parameters"), False)
    if new.effect is Effect.READ and old.effect is not Effect.READ:
        yield Liberty(f"marks {new.name} as read, so that runs would really call it", (*field, "effect"))
    if old.approval and not new.approval:
        yield Liberty(f"drops the approval of {new.name}", (*field, "approval"))


def of_agent(old: AgentSpec | None, new: AgentSpec) -> Iterator[Liberty]:
    if new.webhook != (old and old.webhook):
        yield Liberty("changes the Agent's webhook", ("webhook",), weakens=False)
    if new.endpoint != (old and old.endpoint):
        yield Liberty("changes the Agent's endpoint", ("endpoint",), weakens=False)
    if old and new.external != old.external:
        yield Liberty("changes whether the Agent is external", ("external",), weakens=False)


def of_guard(old: GuardSpec | None, new: GuardSpec) -> Iterator[Liberty]:
    if new.alerts.webhooks != (old.alerts.webhooks if old else ()):
        yield Liberty("changes the Guard's webhooks", ("alerts", "webhooks"), weakens=False)
    if new.remediation.auto_publish != bool(old and old.remediation.auto_publish):
        yield Liberty("changes autoPublish", ("remediation", "autoPublish"), weakens=False)
    if old and new.target != old.target:
        yield Liberty(f"takes the Guard off {old.target.name}", ("target",), weakens=False)
