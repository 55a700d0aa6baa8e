"""Makes files fit for a preview by a member who could not apply them.

A pull request should get a result even so. What would need an admin therefore either stays as the server has it, or
is made unable to reach anything.
"""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

from pydantic import ValidationError

from driftgate.apply.edits import Edit
from driftgate.errors import FieldPath
from driftgate.gate import privileged_changes
from driftgate.manifests.agents import AgentSpec
from driftgate.manifests.cases import Case
from driftgate.manifests.documents import AnySpec, Document
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.tools import ConstantBinding, Effect, ToolSpec

# In a preview the CLI calls the endpoint, and a `money` function is mocked like any write.
_HARMLESS_IN_AN_AGENT = (("endpoint",), ("external",), ("tools",))


def within_role(edit: Edit) -> Document:
    """Returns the document to measure with, in place of one that has privileged changes."""
    old, new = edit.old, edit.document.spec
    spec: AnySpec
    if isinstance(new, EvalSpec) and isinstance(old, EvalSpec):
        spec = _strictest(old, new)
    elif isinstance(new, ToolSpec) and new.mcp is None:
        spec = _with_no_new_reach(edit, new)
    elif isinstance(new, AgentSpec):
        spec = _agent_within_role(edit, new)
    else:
        spec = old or _reverted(None, new, [change.field for change in edit.privileged_changes])
    return Document(edit.document.kind, edit.document.name, spec)


def is_harmless(edit: Edit) -> bool:
    """Says whether the privileged changes that `within_role` has left in a document are only those it means to."""
    spec = edit.document.spec
    if isinstance(spec, ToolSpec) and spec.mcp is None:
        return True
    if isinstance(spec, AgentSpec):
        return all(change.field[:1] in _HARMLESS_IN_AN_AGENT for change in edit.privileged_changes)
    return not edit.privileged_changes


def has_new_address(edit: Edit) -> bool:
    """Says whether an Agent's endpoint has an address or headers that no admin has declared."""
    old, new = edit.old, edit.document.spec
    if not edit.is_change or not isinstance(new, AgentSpec) or new.endpoint is None or new.endpoint.is_local:
        return False

    declared = old.endpoint if isinstance(old, AgentSpec) else None
    return declared is None or (declared.url, declared.headers) != (new.endpoint.url, new.endpoint.headers)


def _agent_within_role(edit: Edit, new: AgentSpec) -> AnySpec:
    fields = [change.field for change in edit.privileged_changes if change.field[:1] not in _HARMLESS_IN_AN_AGENT]
    if new.endpoint and has_new_address(edit):  # The server needs none of the secrets that they name.
        new = new.model_copy(update={"endpoint": new.endpoint.model_copy(update={"headers": {}})})
    return _reverted(edit.old, new, fields)


def _strictest(live: EvalSpec, file: EvalSpec) -> EvalSpec:
    """Returns the server's Eval with all that is stricter in the file. An edited case is played in both forms."""
    merged = live
    more_checks = [check for check in file.checks if check not in live.checks]
    changes = {name: getattr(file, name) for name in EvalSpec.model_fields if name != "dataset"}
    for name, value in (changes | {"checks": (*live.checks, *more_checks)}).items():
        candidate = merged.model_copy(update={name: value})
        if not any(privileged_changes.of_eval(merged, candidate)):
            merged = candidate

    cases = {case.name: case for case in live.cases}
    for case in file.cases:
        if case.name not in cases or _is_as_strict(live, cases[case.name], case):
            cases[case.name] = case
        elif case.model_copy(update={"tags": cases[case.name].tags}) != cases[case.name]:
            name = f"{case.name} (as edited)"
            cases[name] = case.model_copy(update={"name": name})

    # A new case may need what was left out, such as a judge.
    for chosen in (list(cases.values()), live.cases):
        with suppress(ValidationError):
            spec = EvalSpec.model_validate(merged.plain() | {"dataset": {"cases": [each.plain() for each in chosen]}})
            if not any(privileged_changes.of_eval(live, spec)):
                return spec
    return live


def _is_as_strict(spec: EvalSpec, old: Case, new: Case) -> bool:
    return old.tags == new.tags and privileged_changes.is_as_strict(old, new, spec)


def _with_no_new_reach(edit: Edit, new: ToolSpec) -> ToolSpec:
    """Returns the Tool at its declared address. A function that an admin has not approved as it is needs a mock."""
    live = edit.old if isinstance(edit.old, ToolSpec) and edit.old.base_url else None
    changed = {change.field[:2] for change in edit.privileged_changes}

    functions = []
    for index, function in enumerate(new.functions):
        is_approved = live is not None and ("functions", index) not in changed
        if function.effect is Effect.READ and not (is_approved or isinstance(function.binding, ConstantBinding)):
            function = function.model_copy(update={"effect": Effect.WRITE})
        functions.append(function)

    address = {"base_url": live.base_url, "headers": live.headers} if live else {"headers": {}}
    return new.model_copy(update={"functions": tuple(functions), **address})


def _reverted(old: AnySpec | None, new: AnySpec, fields: Sequence[FieldPath]) -> AnySpec:
    """Returns `new` with some fields as they are in `old`, or unchanged if that gives no valid spec."""
    before = old.plain() if old else {}
    after = deepcopy(new.plain())
    for *parents, last in filter(None, fields):
        holder, value = _at(after, parents), _at(before, [*parents, last])
        if isinstance(holder, dict) and value is None:
            holder.pop(last, None)
        elif isinstance(holder, dict):
            holder[last] = value

    try:
        return type(new).model_validate(after)
    except ValidationError:
        return new


def _at(value: Any, path: Sequence[str | int]) -> Any:
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value
