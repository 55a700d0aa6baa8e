"""Runs the Evals among some documents with no server: the gate's own run, with nothing stored."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace

from driftgate.config import Config, read_config
from driftgate.errors import BadInput, Problem, did_you_mean
from driftgate.evals import validation
from driftgate.evals.checks.likeness import embedding_models
from driftgate.evals.fail_fast import FailFast
from driftgate.evals.models import TrialResult
from driftgate.evals.report import Report, build_report
from driftgate.evals.running import TrialContext, run_trials
from driftgate.llm.credentials import require_models
from driftgate.llm.images import source_of
from driftgate.llm.providers.client import Providers
from driftgate.manifests import pinning, resolving
from driftgate.manifests.agents import AgentSpec, Snapshot
from driftgate.manifests.cases import Case
from driftgate.manifests.documents import Document
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.tools import ToolSpec
from driftgate.runtime.targets.players import Player
from driftgate.runtime.tools.http import HttpTools
from driftgate.runtime.tools.mcp_lists import pinned_locally


@dataclass(frozen=True)
class LocalEval:
    name: str
    spec: EvalSpec
    snapshot: Snapshot


def prepare(documents: Sequence[Document]) -> Iterator[LocalEval]:
    """Yields each Eval with the snapshot of its Agent. Raises for whatever would stop one from running."""
    if any(map(pinning.mcp_tool, documents)):
        documents = asyncio.run(pinned_locally(read_config(), documents))

    tools = {document.name: document.spec for document in documents if isinstance(document.spec, ToolSpec)}
    snapshots = {
        document.name: resolving.snapshot(document.name, document.spec, tools, index)
        for index, document in enumerate(documents)
        if isinstance(document.spec, AgentSpec)
    }

    for index, document in enumerate(documents):
        spec = document.spec
        if not isinstance(spec, EvalSpec):
            continue

        snapshot = snapshots.get(spec.target.name)
        if snapshot is None:
            message = f"{spec.target.ref} is not among these files.{did_you_mean(spec.target.name, snapshots)}"
            raise BadInput(problems=[Problem(message, ("spec", "target", "ref"), index)])

        problem = validation.find_case_problem(snapshot, spec) or validation.unfilled(spec) or _stored_image(spec)
        if problem:
            raise BadInput(problems=[replace(problem, document=index)])

        require_models(f"{document} needs", (snapshot.agent.own_model, validation.judge_in_use(spec)))
        require_models(f"The simulated user of {document} needs", [validation.simulator_in_use(spec)])
        require_models(f"A `similar` check of {document} needs", embedding_models(spec))
        yield LocalEval(document.name, spec, snapshot)


async def run_locally(
    config: Config,
    eval: LocalEval,
    on_progress: Callable[[int, int], None],
    fail_fast: FailFast | None = None,
    player: Player | None = None,
) -> tuple[Report, list[TrialResult]]:
    """Runs the trials of an Eval. `on_progress` gets the number done and the number planned."""
    trials = [(case, trial) for trial in range(eval.spec.trials) for case in eval.spec.cases]
    results: list[TrialResult] = []

    def collect(result: TrialResult) -> None:
        results.append(result)
        on_progress(len(results), len(trials))
        if fail_fast:
            fail_fast.note(result)

    wanted: Iterable[tuple[Case, int]] = fail_fast.worth_running(trials) if fail_fast else trials

    images = source_of(eval.spec.images)
    async with aclosing(Providers(config, images)) as models, aclosing(HttpTools(config, images)) as tools:
        await models.prepare([eval.snapshot.agent.own_model])
        await run_trials(TrialContext(eval.snapshot, eval.spec, models, tools, player), wanted, collect)

    gave_up = fail_fast is not None and fail_fast.gave_up
    return build_report(eval.spec, results, eval.spec.trials, gave_up=gave_up), results


def _stored_image(spec: EvalSpec) -> Problem | None:
    """Finds a case with an image that only a server has. Without it, the case would test something else."""
    at_hand = {image.digest for image in spec.images}
    for index, case in enumerate(spec.cases):
        if any(image.image_digest not in at_hand for image in case.images):
            message = "names an image on a server. `driftgate get eval NAME -o yaml` exports the case with its image"
            return Problem(message, ("spec", "dataset", "cases", index, "images"))
    return None
