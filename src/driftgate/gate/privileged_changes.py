"""Decides which changes need an owner or admin: those that weaken an Eval, and those that give an Agent new reach.

It works from an allow-list. A change to any field that is not listed here, such as one added later, is an admin's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic_core import to_jsonable_python

from driftgate.errors import FieldPath
from driftgate.evals.checks import label_of
from driftgate.evals.checks.likeness import embedding_models
from driftgate.gate import model_settings
from driftgate.manifests.agents import AgentSpec, ExampleSpec, Snapshot
from driftgate.manifests.cases import Case
from driftgate.manifests.checks import ExpectedCall, ExpectedNumber
from driftgate.manifests.evals import EvalJudge, EvalSpec, Simulator
from driftgate.manifests.fields import AgentRef, Spec, ToolRef
from driftgate.manifests.filling import fill_case
from driftgate.manifests.guards import (
    AlertSettings,
    Criterion,
    DriftSettings,
    GuardCheck,
    GuardJudge,
    GuardSpec,
    Remediation,
)
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.tools import Effect, Function, ToolSpec
from driftgate.text import digest

# The fields that an operator may set as they like. What is inside such a field is looked up here in turn.
_OPEN_TO_OPERATORS: dict[type[Spec], set[str]] = {
    AgentSpec: {"model", "instructions", "tools", "examples", "output_schema", "prompt", "input_schema", "revision"},
    AgentRef: {"ref"},
    ToolRef: {"ref"},
    ExampleSpec: {"input", "output"},
    ModelSpec: {"provider", "name", "max_tokens", "temperature", "connection", "api"},
    Function: {"description", "output"},
    EvalSpec: {"concurrency", "schedule"},
    EvalJudge: {"type", "model", "rubric"},
    Simulator: {"model"},
    GuardSpec: {
        *("sample_rate", "daily_budget", "judge", "criteria", "baseline_size"),
        *("drift", "slices", "environments", "checks", "alerts", "remediation", "paused", "seed"),
    },
    GuardCheck: set(GuardCheck.model_fields),
    ExpectedCall: set(ExpectedCall.model_fields),
    ExpectedNumber: set(ExpectedNumber.model_fields),
    GuardJudge: {"model"},
    Criterion: {"name", "weight", "description"},
    DriftSettings: {"detector", "window", "warning_drop", "critical_drop", "variance_ratio"},
    AlertSettings: {"cooldown_minutes", "recipients"},
    Remediation: {"refine", "bakeoff", "knowledge_min_score", "few_shot_min_score", "model"},
}

# The fields that have rules of their own below, and so are not looked up in the allow-list.
_EVAL_FIELDS_WITH_RULES = ("pass_threshold", "trials", "max_drop", "checks", "thresholds", "dataset")
_FUNCTION_FIELDS_WITH_RULES = ("name", "method", "path", "parameters", "effect", "approval")


@dataclass(frozen=True, slots=True)
class PrivilegedChange:
    """A change that only an owner or admin may make."""

    what: str
    """Describes it, to follow the word "this", as in "lowers trials from 3 to 2"."""
    field: FieldPath
    """Where it is in the document's spec."""
    weakens: bool = False
    """Whether it loosens the gate."""


def of_eval(old: EvalSpec | None, new: EvalSpec) -> Iterator[PrivilegedChange]:
    """Finds every change to an Eval that is not plainly stricter. `concurrency` and `schedule` are neither."""
    yield from _of_embedding_models(old, new)

    if old is None:
        free = (*_EVAL_FIELDS_WITH_RULES, "target", "judge", "simulator", "mocks")
        yield from _unlisted("Eval", None, new, apart_from=free)
        if new.judge:
            yield from _unlisted("Eval", None, new.judge, ("judge",))
        if new.simulator:
            yield from _unlisted("Eval", None, new.simulator, ("simulator",))
        return

    if new.pass_threshold < old.pass_threshold:
        what = f"lowers passThreshold from {old.pass_threshold:g} to {new.pass_threshold:g}"
        yield PrivilegedChange(what, ("passThreshold",), weakens=True)
    if new.trials < old.trials:
        yield PrivilegedChange(f"lowers trials from {old.trials} to {new.trials}", ("trials",), weakens=True)

    if old.max_drop is not None and new.max_drop is None:
        yield PrivilegedChange("removes maxDrop", ("maxDrop",), weakens=True)
    elif old.max_drop is not None and new.max_drop is not None and new.max_drop > old.max_drop:
        yield PrivilegedChange(f"raises maxDrop from {old.max_drop:g} to {new.max_drop:g}", ("maxDrop",), weakens=True)

    for field in _unlisted_fields(old, new, apart_from=_EVAL_FIELDS_WITH_RULES):
        yield PrivilegedChange(f"changes {field[0]}", field, weakens=True)
    for field in _unlisted_fields(old.dataset, new.dataset, apart_from=("cases",)):
        yield PrivilegedChange(f"changes the dataset's {field[0]}", ("dataset", *field), weakens=True)
    yield from _of_shared_checks(old, new)
    yield from _of_group_thresholds(old, new)
    yield from _of_cases(old, new)


def _of_embedding_models(old: EvalSpec | None, new: EvalSpec) -> Iterator[PrivilegedChange]:
    """Finds an admin's settings in the model of a `similar` check, which an operator may otherwise add."""
    allowed = {model.digest() for model in embedding_models(old)} if old else set()
    for model in embedding_models(new):
        if model.digest() not in allowed:
            yield from (PrivilegedChange(change.what, ()) for change in of_model(None, model))


def _of_shared_checks(old: EvalSpec, new: EvalSpec) -> Iterator[PrivilegedChange]:
    kept = {check.digest() for check in new.checks}
    for check in old.checks:
        if check.digest() not in kept:
            yield PrivilegedChange(f"removes or changes the Eval's check {label_of(check)}", ("checks",), weakens=True)


def _of_group_thresholds(old: EvalSpec, new: EvalSpec) -> Iterator[PrivilegedChange]:
    now = {each.tag: each.pass_threshold for each in new.thresholds}
    for before in old.thresholds:
        tag = before.tag
        if tag not in now:
            yield PrivilegedChange(f"removes the threshold of the tag {tag}", ("thresholds",), weakens=True)
        elif now[tag] < before.pass_threshold:
            what = f"lowers the threshold of the tag {tag} from {before.pass_threshold:g} to {now[tag]:g}"
            yield PrivilegedChange(what, ("thresholds",), weakens=True)


def _of_cases(old: EvalSpec, new: EvalSpec) -> Iterator[PrivilegedChange]:
    indexes = {case.name: index for index, case in enumerate(new.cases)}
    for case in old.cases:
        index = indexes.get(case.name)
        if index is None:
            yield PrivilegedChange(f"removes the case {case.name}", ("dataset",), weakens=True)
            continue

        field = ("dataset", "cases", index)
        if case.tags != new.cases[index].tags:
            # Even an added tag: one easy case that joins a group keeps it from failing as a whole.
            yield PrivilegedChange(f"changes the tags of the case {case.name}", field, weakens=True)
        if not is_as_strict(case, new.cases[index], new):
            yield PrivilegedChange(f"edits the case {case.name}", field, weakens=True)


def is_as_strict(old: Case, new: Case, spec: EvalSpec) -> bool:
    """Says whether the case is the same, but for its tags, new checks or being made required. `spec` holds `new`."""
    # Digests are compared, because to Python 1, 1.0 and true are one value.
    if old.digest() == new.digest():
        return True

    # Writing a check another way, as with a variable in place of its value or for all cases, changes nothing.
    old, new = fill_case(old).case, fill_case(spec.with_shared_checks(new)).case
    keeps_checks = {check.digest() for check in old.checks} <= {check.digest() for check in new.checks}
    stays_required = new.required or not old.required
    rest = new.model_copy(update={"checks": old.checks, "required": old.required, "tags": old.tags})
    return keeps_checks and stays_required and rest.digest() == old.digest()


def of_tool(old: ToolSpec | None, new: ToolSpec) -> Iterator[PrivilegedChange]:
    """Finds the privileged changes to a Tool.

    An operator may create a Tool that has no address, reword a function, remove one, and make one safer.
    """
    yield from _unlisted("Tool", old, new, apart_from=("base_url", "mcp", "headers", "functions"))

    if old is None:
        if new.base_url:
            yield PrivilegedChange("creates a Tool with an address", ("baseUrl",))
        if new.mcp:
            yield PrivilegedChange("creates a Tool with an address", ("mcp", "url"))
        for index, function in enumerate(new.functions):
            yield from _unlisted(
                "function", None, function, ("functions", index), apart_from=_FUNCTION_FIELDS_WITH_RULES
            )
        return

    if new.base_url != old.base_url:
        yield PrivilegedChange("changes the Tool's address", ("baseUrl",))
    if (new.mcp and new.mcp.url) != (old.mcp and old.mcp.url):
        yield PrivilegedChange("changes the Tool's MCP server", ("mcp", "url"))
    if new.headers != old.headers:
        yield PrivilegedChange("changes the Tool's headers", ("headers",))

    known = {function.name: function for function in old.offered}
    for index, function in enumerate(new.offered):
        field: FieldPath = ("functions", index) if new.functions else ("mcp",)
        if function.name in known:
            yield from _of_function(known[function.name], function, field)
        else:
            yield PrivilegedChange(f"adds the function {function.name}", field)


def _of_function(old: Function, new: Function, field: FieldPath) -> Iterator[PrivilegedChange]:
    yield from _unlisted("function", old, new, field, apart_from=_FUNCTION_FIELDS_WITH_RULES)

    if (new.method, new.path) != (old.method, old.path):
        yield PrivilegedChange(f"changes the method or path of {new.name}", field)
    elif (new.argument_names - old.argument_names) & new.path_names:
        yield PrivilegedChange(f"lets the model fill a variable in the path of {new.name}", (*field, "parameters"))

    if new.effect is Effect.MONEY and _differ(old.parameters, new.parameters):
        yield PrivilegedChange(f"changes the parameters of the money function {new.name}", (*field, "parameters"))

    if new.effect is Effect.READ and old.effect is not Effect.READ:
        what = f"marks {new.name} as read, so that runs would really call it"
        yield PrivilegedChange(what, (*field, "effect"), weakens=True)
    elif new.effect is not old.effect and (old.effect, new.effect) != (Effect.READ, Effect.WRITE):
        what = f"changes the effect of {new.name} from {old.effect} to {new.effect}"
        yield PrivilegedChange(what, (*field, "effect"))

    if old.approval and not new.approval:
        yield PrivilegedChange(f"drops the approval of {new.name}", (*field, "approval"), weakens=True)


def of_agent(old: AgentSpec | None, new: AgentSpec) -> Iterator[PrivilegedChange]:
    """Finds the privileged changes that an Agent's own document shows. `of_money` finds those that its Tools bring."""
    yield from _unlisted("Agent", old, new, apart_from=("external",))
    if old and new.external != old.external:
        yield PrivilegedChange("changes whether the Agent is external", ("external",))


def of_model(old: ModelSpec | None, new: ModelSpec) -> Iterator[PrivilegedChange]:
    """Finds the privileged settings of a model that is named outside an Agent or Guard, such as a bakeoff's arm."""
    for field in _unlisted_in_model(old, new):
        yield PrivilegedChange(f"sets {'.'.join(map(str, field))} for {new}", field)


def of_money(allowed: Sequence[Snapshot], new: Snapshot) -> Iterator[PrivilegedChange]:
    """Finds each Tool that gives an Agent a `money` function which none of the `allowed` snapshots gave it."""
    granted = {pair for snapshot in allowed for pair in _money_functions(snapshot)}
    gained = {tool: function for tool, function in _money_functions(new) if (tool, function) not in granted}

    for index, tool in enumerate(new.agent.tools):
        if tool.name in gained:
            what = f"gives the Agent {tool.ref}, with the money function {gained[tool.name]}"
            yield PrivilegedChange(what, ("tools", index))


def _money_functions(snapshot: Snapshot) -> list[tuple[str, str]]:
    """Lists the name of each `money` function, after that of its Tool."""
    return [(tool, function.name) for tool, function in snapshot.functions.values() if function.effect is Effect.MONEY]


def of_guard(old: GuardSpec | None, new: GuardSpec) -> Iterator[PrivilegedChange]:
    """Finds the privileged changes to a Guard, such as a new webhook or another target."""
    yield from _unlisted("Guard", old, new, apart_from=("target",))
    if old and new.target != old.target:
        yield PrivilegedChange(f"takes the Guard off {old.target.name}", ("target",))


def _unlisted(
    subject: str, old: Spec | None, new: Spec, below: FieldPath = (), *, apart_from: Sequence[str] = ()
) -> Iterator[PrivilegedChange]:
    """Describes each field that `_unlisted_fields` finds. `below` is the path of `new` in its document."""
    for field in _unlisted_fields(old, new, apart_from=apart_from):
        what = f"changes the {subject}'s {field[-1]}"
        if field[-2:-1] == ("options",):
            what = f"changes the model's option {field[-1]}, which is not for reasoning, sampling or a seed"
        yield PrivilegedChange(what, (*below, *field))


def _unlisted_fields(old: Spec | None, new: Spec, *, apart_from: Sequence[str] = ()) -> Iterator[FieldPath]:
    """Finds the changed fields that are not open to operators. With no `old`, those that differ from their defaults.

    `apart_from` names the fields for which the caller has rules of its own.
    """
    open_fields = {name for kind, names in _OPEN_TO_OPERATORS.items() if isinstance(new, kind) for name in names}

    for name, declared in type(new).model_fields.items():
        if name in apart_from:
            continue

        before, after = getattr(old, name, declared.default), getattr(new, name)
        key = declared.alias or name
        if name in open_fields:
            yield from ((key, *field) for field in _unlisted_inside(before, after))
        elif (old is None and declared.is_required()) or _differ(before, after):
            yield (key,)


def _unlisted_inside(before: object, after: object) -> Iterator[FieldPath]:
    """Finds the changed fields that are not open to operators, inside a field that is."""
    if isinstance(after, ModelSpec):
        yield from _unlisted_in_model(before if isinstance(before, ModelSpec) else None, after)
    elif isinstance(after, Spec):
        old = before if isinstance(before, Spec) else None
        yield from _unlisted_fields(old, after)
    elif isinstance(after, tuple):
        for index, item in enumerate(after):
            if not (isinstance(before, tuple) and item in before):
                yield from ((index, *field) for field in _unlisted_inside(None, item))


def _unlisted_in_model(old: ModelSpec | None, new: ModelSpec) -> Iterator[FieldPath]:
    yield from _unlisted_fields(old, new, apart_from=("options", "price"))
    yield from model_settings.changed_for_admins(old, new)


def _differ(one: object, other: object) -> bool:
    """Compares two values as JSON, in which 1 and true are not one value."""
    return digest(to_jsonable_python(one)) != digest(to_jsonable_python(other))
