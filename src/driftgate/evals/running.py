"""Plays cases against a snapshot, with simulated effects, and grades them."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from driftgate.errors import DriftgateError
from driftgate.evals.checks import run_check
from driftgate.evals.results import CheckResult, Detail, Outcome, Result
from driftgate.judge import asking
from driftgate.judge.evidence import conversation_sections
from driftgate.llm import prices
from driftgate.llm.client import ModelClient, Recording
from driftgate.llm.messages import AssistantMessage, Message, UserMessage
from driftgate.manifests.agents import Snapshot
from driftgate.manifests.cases import Case, Check, Mocks
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.template import fill
from driftgate.runtime.effects import AgentFault
from driftgate.runtime.endpoint import play_turn
from driftgate.runtime.http_tools import HttpTools
from driftgate.runtime.simulation import Simulation
from driftgate.runtime.turn import opening_message, take_turn

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Bench:
    """All that a trial needs besides its case."""

    snapshot: Snapshot
    spec: EvalSpec
    client: ModelClient
    tools: HttpTools


async def in_parallel(
    items: Iterable[T], play: Callable[[T], Awaitable[R]], at_once: int, on_result: Callable[[R], None]
) -> None:
    """`items` is read lazily, so a caller stops the work by ending it."""
    remaining = iter(items)

    async def work() -> None:
        for item in remaining:
            on_result(await play(item))

    async with asyncio.TaskGroup() as group:
        for _ in range(at_once):
            group.create_task(work())


async def run_trials(bench: Bench, trials: Iterable[tuple[Case, int]], on_result: Callable[[Result], None]) -> None:
    await in_parallel(trials, lambda trial: run_trial(bench, *trial), bench.spec.concurrency, on_result)


async def run_trial(bench: Bench, case: Case, trial: int) -> Result:
    client, history = Recording(bench.client), history_of(case)
    turns: list[list[Message]] = []
    checks: list[CheckResult] = []
    judge_reason = judge_reply = seconds = None
    started = time.perf_counter()
    try:
        await converse(bench.snapshot, case, history, [bench.spec.mocks], client, bench.tools, turns)
        seconds = time.perf_counter() - started
        checks = [run_check(check, turns) for check in case.checks]
        if faults := [f"{check.check}: {check.fault}" for check in checks if check.fault]:
            outcome, reason = Outcome.FAILED, "; ".join(faults)
        elif bench.spec.judge and bench.spec.judges(case):
            mistake = [("known-mistake", case.avoid)] if case.avoid else []
            sections = [*mistake, *conversation_sections(history + _joined(turns))]
            ruling = await asking.rule(client, bench.spec.judge.model, requirements(bench.spec, case), sections)
            judge_reason, judge_reply = ruling.reason, ruling.reply
            outcome, reason = (Outcome.PASSED, "") if ruling.value else (Outcome.FAILED, f"judge: {ruling.reason}")
        elif all(_cannot_apply(check, bench.snapshot) for check in case.checks):
            outcome, reason = Outcome.ERRORED, "no check applies: notCalls names a function that the Agent lacks"
        else:
            outcome, reason = Outcome.PASSED, ""
    except AgentFault as fault:
        outcome, reason = Outcome.FAILED, str(fault)
    except asking.JudgeError as error:
        outcome, reason, judge_reply = Outcome.ERRORED, str(error), error.reply
    except DriftgateError as error:
        outcome, reason = Outcome.ERRORED, str(error)
    return Result(
        case=case.name,
        trial=trial,
        outcome=outcome,
        reason=reason,
        tokens=sum(call.tokens for call in client.calls),
        cost=prices.total(map(prices.price, client.calls)),
        seconds=seconds or time.perf_counter() - started,
        detail=Detail(
            transcript=history + _joined(turns), checks=checks, judge_reason=judge_reason, judge_reply=judge_reply
        ),
    )


def _cannot_apply(check: Check, snapshot: Snapshot) -> bool:
    return bool(check.not_calls and not snapshot.agent.external and check.not_calls.function not in snapshot.functions)


def requirements(spec: EvalSpec, case: Case) -> list[str]:
    """The rubric is a template; a case's criteria are plain text. Raises MissingVariable."""
    rubric = spec.judge.rubric if spec.judge else None
    values = {name: value for name, value in {"input": "\n".join(case.input), **case.variables}.items() if value != ""}
    return [text for text in (rubric and fill(rubric, values), case.criteria, case.avoid and asking.AVOID) if text]


def history_of(case: Case) -> list[Message]:
    return [UserMessage(text=s.user) if s.user else AssistantMessage(text=s.agent or "") for s in case.history]


async def converse(
    snapshot: Snapshot,
    case: Case,
    history: Sequence[Message],
    shared_mocks: Sequence[Mocks],
    client: ModelClient,
    tools: HttpTools,
    turns: list[list[Message]],
) -> None:
    """Adds the case's turns to `turns` as they happen, so that the caller keeps what came before a failure."""
    mocks = [case.mocks, *shared_mocks]
    effects = Simulation(mocks, tools)
    for text in case.input or ("",):
        opens = not (history or turns)
        turns.append([opening_message(snapshot.agent, text, case.variables) if opens else UserMessage(text=text)])
        said = [*history, *_joined(turns)]
        steps: AsyncIterator[Message] = (
            play_turn(snapshot.agent, said, case.variables, mocks, client, tools)
            if snapshot.agent.external
            else take_turn(snapshot, said, case.variables, client, effects)
        )
        async for step in steps:
            turns[-1].append(step)


def _joined(turns: list[list[Message]]) -> list[Message]:
    return [message for turn in turns for message in turn]
