"""Runs cases against a snapshot, with simulated effects, and grades them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from driftgate.errors import DriftgateError
from driftgate.evals.checks import Facts, checker_for, run_checks
from driftgate.evals.conversation import CaseConversation, history_of, run_conversation
from driftgate.evals.models import CheckResult, Outcome, TrialDetail, TrialResult
from driftgate.evals.simulated_user import SimulatedUser
from driftgate.judge import asking
from driftgate.llm import prices
from driftgate.llm.models import ModelCall, ModelClient, RecordingClient
from driftgate.llm.prompts import load_prompt
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.cases import Case
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.filling import fill_case, values_of
from driftgate.manifests.template import fill
from driftgate.runtime.effects import AgentFault
from driftgate.runtime.targets.players import Player
from driftgate.runtime.tools.http import HttpTools
from driftgate.text import as_text

T = TypeVar("T")
R = TypeVar("R")

_REFERENCE = load_prompt(__file__, "reference")


@dataclass(frozen=True, slots=True)
class TrialContext:
    """All that a trial needs besides its case."""

    snapshot: Snapshot
    spec: EvalSpec
    client: ModelClient
    tools: HttpTools
    player: Player | None = None


async def in_parallel(
    items: Iterable[T], play: Callable[[T], Awaitable[R]], at_once: int, on_result: Callable[[R], None]
) -> None:
    """Processes up to `at_once` items at a time. `items` is read lazily, so a caller stops the work by ending it."""
    remaining = iter(items)

    async def work() -> None:
        for item in remaining:
            on_result(await play(item))

    async with asyncio.TaskGroup() as group:
        for _ in range(at_once):
            group.create_task(work())


async def run_trials(
    context: TrialContext, trials: Iterable[tuple[Case, int]], on_result: Callable[[TrialResult], None]
) -> None:
    """Runs each pair of a case and a trial number, with the Eval's concurrency."""
    await in_parallel(trials, lambda trial: run_trial(context, *trial), context.spec.concurrency, on_result)


@dataclass(frozen=True, slots=True)
class _Grade:
    outcome: Outcome
    reason: str = ""
    judge_reason: str | None = None
    judge_reply: str | None = None


async def run_trial(context: TrialContext, case: Case, trial: int) -> TrialResult:
    """Runs a case once and grades it. A failure of a model, tool or judge becomes an errored result."""
    case = fill_case(context.spec.with_shared_checks(case)).case
    client = RecordingClient(context.client)
    agent_client = RecordingClient(client)
    user_model = context.spec.simulator_model
    user = SimulatedUser(client, user_model) if user_model else None
    conversation = CaseConversation(history_of(case), case.context)
    checks: list[CheckResult] = []
    agent_seconds = None
    started = time.perf_counter()

    try:
        mocks = [context.spec.mocks]
        await run_conversation(
            context.snapshot, case, mocks, agent_client, context.tools, conversation, user, context.player
        )
        agent_seconds = time.perf_counter() - started - conversation.waited_seconds

        facts = _facts(case, agent_client.calls, agent_seconds)
        checks = await run_checks(case.checks, conversation.turns, facts, client)
        grade = await _grade(context, client, case, conversation, checks)
    except AgentFault as fault:
        grade = _Grade(Outcome.FAILED, str(fault))
    except asking.JudgeError as error:
        grade = _Grade(Outcome.ERRORED, str(error), judge_reply=error.reply)
    except DriftgateError as error:
        grade = _Grade(Outcome.ERRORED, str(error))

    return TrialResult(
        case=case.name,
        trial=trial,
        outcome=grade.outcome,
        reason=grade.reason,
        tokens=sum(call.tokens for call in client.calls),
        cost=prices.total(map(prices.price, client.calls)),
        seconds=agent_seconds or time.perf_counter() - started - conversation.waited_seconds,
        detail=TrialDetail(
            transcript=conversation.messages(),
            context=conversation.passages(),
            checks=checks,
            judge_reason=grade.judge_reason,
            judge_reply=grade.judge_reply,
            simulation=conversation.simulation,
            agent_cost=prices.total(map(prices.price, agent_client.calls)),
        ),
    )


def _facts(case: Case, calls: Sequence[ModelCall], seconds: float) -> Facts:
    """Gathers what checks read besides the messages. `calls` are the Agent's own."""
    is_reported = bool(calls) and all(call.usage for call in calls)
    return Facts(
        expected=case.reference,
        variables=case.variables,
        seconds=seconds,
        tokens=sum(call.tokens for call in calls) if is_reported else None,
        cost=prices.total(map(prices.price, calls)) if is_reported else None,
    )


async def _grade(
    context: TrialContext, client: ModelClient, case: Case, conversation: CaseConversation, checks: list[CheckResult]
) -> _Grade:
    """Grades a finished conversation. The judge is asked only if every check held."""
    faulty = [check for check in checks if check.fault]
    if faulty:
        # One failed check fails the case, whatever an errored one would have said.
        outcome = Outcome.ERRORED if all(check.errored for check in faulty) else Outcome.FAILED
        return _Grade(outcome, "; ".join(f"{check.check}: {check.fault}" for check in faulty))

    spec = context.spec
    if spec.judge and spec.judges(case):
        sections = conversation.sections()
        if case.simulate:
            sections = [("what-the-user-came-for", case.simulate.instructions), *sections]
        if case.avoid:
            sections = [("known-mistake", case.avoid), *sections]
        if case.reference is not None:
            sections = [("reference", as_text(case.reference)), *sections]

        ruling = await asking.ask_verdict(client, spec.judge.model, requirements(spec, case), sections)
        if ruling.value:
            return _Grade(Outcome.PASSED, "", ruling.reason, ruling.reply)
        return _Grade(Outcome.FAILED, f"judge: {ruling.reason}", ruling.reason, ruling.reply)

    if all(checker_for(check).is_vacuous(context.snapshot) for check in case.checks):
        return _Grade(Outcome.ERRORED, "no check applies: notCalls names a function that the Agent lacks")
    return _Grade(Outcome.PASSED)


def requirements(spec: EvalSpec, case: Case) -> list[str]:
    """Lists what the judge requires of a case whose criteria are already filled. Raises MissingVariable."""
    texts = []
    if spec.judge and spec.judge.rubric:
        texts.append(fill(spec.judge.rubric, values_of(case)))
    if case.criteria:
        texts.append(case.criteria)
    if case.reference is not None:
        texts.append(_REFERENCE)
    if case.avoid:
        texts.append(asking.AVOID)
    return texts
