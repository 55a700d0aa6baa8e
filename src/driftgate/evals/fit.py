"""Finds, before any model is called, the cases that cannot be played against a snapshot."""

from collections.abc import Iterator

from driftgate.errors import BadInput, Problem, did_you_mean
from driftgate.evals.running import requirements
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.models import Model
from driftgate.runtime.turn import opening_message, system_prompt
from driftgate.text import listed


def misfit(snapshot: Snapshot, spec: EvalSpec) -> Problem | None:
    """The first fault, with the field of the Eval where it lies."""
    agent = snapshot.agent
    if agent.external:
        return Problem(
            f"{spec.target.ref} is external, so there is nothing here to run cases against", ("spec", "target")
        )
    for index, case in enumerate(spec.cases):
        where = ("spec", "dataset", "cases", index)
        if not case.input and agent.prompt is None:
            hint = f" It has only the variables {listed(list(case.variables))}." if case.variables else ""
            return Problem(f"the case needs an `input` field or column, since its Agent has no `prompt`.{hint}", where)
        try:
            system_prompt(agent, case.variables)
            opening_message(agent, case.input[0] if case.input else "", case.variables)
            requirements(spec, case)
        except BadInput as error:
            return Problem(f"in the case {case.name}: {error}", where)
    return None


def unknown_functions(snapshot: Snapshot, spec: EvalSpec) -> Iterator[str]:
    """A warning for each function that checks or mocks name and the Agent lacks, which is often a slip."""
    layers = [spec.mocks, *(case.mocks for case in spec.cases)]
    named = {mock.function for layer in layers for mock in layer.tools}
    named |= {mock.function for layer in layers for mock in layer.approvals}
    named |= {call.function for case in spec.cases for c in case.checks if (call := c.calls or c.not_calls)}
    for name in sorted(named - snapshot.functions.keys()):
        yield f"{spec.target.ref} has no function named {name}.{did_you_mean(name, snapshot.functions)}"


def judge_in_use(spec: EvalSpec) -> Model | None:
    return spec.judge.model if spec.judge and any(map(spec.judges, spec.cases)) else None
