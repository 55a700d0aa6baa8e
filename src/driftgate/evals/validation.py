"""Finds, before any model is called, the cases that cannot be run against a snapshot."""

from collections.abc import Iterator, Sequence

from driftgate.errors import BadInput, FieldPath, Problem, did_you_mean
from driftgate.evals.checks import checker_for
from driftgate.evals.running import requirements
from driftgate.manifests.agents import AgentSpec, Snapshot
from driftgate.manifests.cases import Case
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.filling import FilledCase, fill_case
from driftgate.manifests.models import ModelSpec
from driftgate.manifests.problems import ProblemWithFormWording
from driftgate.manifests.template import placeholders
from driftgate.runtime.prompting import system_prompt
from driftgate.runtime.turn import opening_message
from driftgate.shapes.images import digests_in
from driftgate.text import listed

_CASES: FieldPath = ("spec", "dataset", "cases")
_NO_INPUT_IN_FORM = Problem("is empty. Write the user's message, or give the Agent a prompt.", ("input",))


def find_case_problem(snapshot: Snapshot, spec: EvalSpec) -> Problem | None:
    """Finds the first reason why the Eval cannot run against the snapshot, with the field where it lies."""
    agent = snapshot.agent
    fault = uncallable(spec.target.ref, agent)
    if fault:
        return Problem(fault, ("spec", "target"))

    for index, case in enumerate(spec.cases):
        opens = not case.history
        if _lacks_input(agent, case, opens):
            return ProblemWithFormWording(_no_input_message(case), (*_CASES, index), in_form=_NO_INPUT_IN_FORM)

        try:
            _fill_templates(agent, case, opens)
            requirements(spec, case)
        except BadInput as error:
            return _case_problem(index, case, str(error))
    return None


def unfilled(spec: EvalSpec, stored: Sequence[Case] = ()) -> Problem | None:
    """Finds the first case whose variables cannot fill its checks and criteria.

    A case may keep the unfilled placeholders that it has among the `stored` cases. It is from a release in which
    they were plain text, and they still are.
    """
    stored_by_name = {case.name: case for case in stored}
    for index, case in enumerate(spec.cases):
        filled = fill_case(spec.with_shared_checks(case))
        if filled.fault:
            return _case_problem(index, case, filled.fault)

        missing = filled.missing
        if missing and case.name in stored_by_name:
            missing -= fill_case(stored_by_name[case.name]).missing

        if missing:
            name = min(missing)
            field = "expected" if name == "expected" else "variables"
            advice = f"Give it in `{field}`, or write \\{{{{ to mean the braces themselves."
            hint = did_you_mean(name, case.variables.keys() - {name})
            return _case_problem(index, case, f"The variable {name!r} has no value. {advice}{hint}")
    return None


def uncallable(name: str, agent: AgentSpec) -> str | None:
    """Returns why the server cannot call this Agent, or None if it can."""
    if agent.external and agent.endpoint is None:
        return f"{name} is external and has no `endpoint`, so there is nothing here to run cases against"
    return None


def unplayable(agent: AgentSpec, case: Case, *, opens: bool = True) -> str | None:
    """Returns why the case cannot be sent to this Agent, or None if it can.

    `opens` says that the case begins its conversation, unless it has a history of its own.
    """
    opens = opens and not case.history
    if _lacks_input(agent, case, opens):
        return _no_input_message(case)

    try:
        _fill_templates(agent, case, opens)
    except BadInput as error:
        return f"in the case {case.name or 'made from an execution'}: {error}"
    return None


def warnings(snapshot: Snapshot, spec: EvalSpec) -> Iterator[str]:
    """Yields a warning for each name that refers to nothing, or that nothing refers to. Most are typos."""
    cases = [fill_case(spec.with_shared_checks(case)) for case in spec.cases]

    with_literal_braces = [filled.case.name for filled in cases if filled.missing]
    if with_literal_braces:
        yield (
            f"Checks or criteria of {listed(with_literal_braces)} hold a {{{{name}}}} that is no variable, "
            "and is read as text. Write \\{{ where that is meant."
        )

    if snapshot.agent.external:  # Only its application knows its functions, and what it does with variables.
        return

    for name in sorted(_named_functions(spec, cases) - snapshot.functions.keys()):
        yield f"{spec.target.ref} has no function named {name}.{did_you_mean(name, snapshot.functions)}"

    given = {name for case in spec.cases for name in case.variables}
    used = _used_variables(snapshot, spec, cases)
    unused = sorted(name for name in given - used if not (name.casefold() == "expected" and "expected" in used))
    if unused:
        yield f"No check reads and no template uses these variables or columns: {listed(unused)}."


def judge_in_use(spec: EvalSpec) -> ModelSpec | None:
    """Returns the judge's model, or None if no case would be sent to it."""
    if spec.judge and any(spec.judges(case) for case in spec.cases):
        return spec.judge.model
    return None


def simulator_in_use(spec: EvalSpec) -> ModelSpec | None:
    """Returns the model that plays the user, or None if no case has a simulated user."""
    if any(case.simulate for case in spec.cases):
        return spec.simulator_model
    return None


def _case_problem(index: int, case: Case, fault: str) -> Problem:
    """Names the case in the fault. A form holds only one case, and may never have shown its name."""
    in_form = Problem(fault, ("cases",))
    return ProblemWithFormWording(f"in the case {case.name}: {fault}", (*_CASES, index), in_form=in_form)


def _lacks_input(agent: AgentSpec, case: Case, opens: bool) -> bool:
    prompt_stands_in = opens and agent.prompt is not None
    return not (case.user_turns or case.simulate or prompt_stands_in)


def _no_input_message(case: Case) -> str:
    advice = "Put the user's message in a field or column named `input`, or give the Agent a `prompt`."
    advice += " For another column of a file, add `columns: {input: COLUMN}` to the dataset."
    if case.variables:
        advice += f" Its other fields are {listed(list(case.variables), 12)}."
    return f"the case has no input. {advice}"


def _fill_templates(agent: AgentSpec, case: Case, opens: bool) -> None:
    """Fills the Agent's templates as a run would, and raises BadInput where that would fail."""
    system_prompt(agent, case.variables)
    if opens:
        first_input = next(iter(case.user_turns), "")
        if case.simulate and not first_input:
            first_input = "What the simulated user will say."
        opening = opening_message(agent, first_input, case.variables)
        if not set(digests_in([first_input])) <= set(digests_in([opening.text])):
            raise BadInput("The Agent's `prompt` has no {{input}}, so its model would not be given the case's images.")


def _named_functions(spec: EvalSpec, cases: Sequence[FilledCase]) -> set[str]:
    """Returns the functions that the Eval's mocks and checks name."""
    names: set[str] = set()
    for mocks in (spec.mocks, *(case.mocks for case in spec.cases)):
        names.update(mock.function for mock in mocks.tools)
        names.update(mock.function for mock in mocks.approvals)

    for filled in cases:
        for check in filled.case.checks:
            names.update(checker_for(check).function_names())
    return names


def _used_variables(snapshot: Snapshot, spec: EvalSpec, cases: Sequence[FilledCase]) -> set[str]:
    used = placeholders(snapshot.agent.instructions, snapshot.agent.prompt)
    if spec.judge:
        used |= placeholders(spec.judge.rubric) | {"expected"}

    for tool in snapshot.tools.values():
        used |= tool.placeholder_names()

    for filled in cases:
        used |= filled.used
    return used
