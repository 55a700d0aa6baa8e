"""The check that is a piece of Python."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from driftgate.evals.checks import sandbox
from driftgate.evals.checks.base import CheckError, CheckInput, LocalChecker, implements
from driftgate.llm.messages import UserMessage, paired_calls
from driftgate.llm.models import ModelClient
from driftgate.text import excerpt

# Threads that only wait for the sandbox, so that slow code cannot take those that database and DNS calls need.
_waiting = {
    tier: ThreadPoolExecutor(max_workers=tier.processes, thread_name_prefix="python-checks")
    for tier in (sandbox.QUICK, sandbox.SLOW)
}


@implements("python")
class Python(LocalChecker[str]):
    """The code's last expression is true."""

    async def examine(self, given: CheckInput, client: ModelClient) -> str | None:
        try:
            return await self._fault_awaited(given, sandbox.QUICK)
        except sandbox.OutOfTime:
            return await self._fault_awaited(given, sandbox.SLOW)

    def find_fault(self, given: CheckInput) -> str | None:
        try:
            return self._fault_within(given, sandbox.QUICK)
        except sandbox.OutOfTime:
            return self._fault_within(given, sandbox.SLOW)

    async def _fault_awaited(self, given: CheckInput, tier: sandbox.Tier) -> str | None:
        return await asyncio.get_running_loop().run_in_executor(_waiting[tier], self._fault_within, given, tier)

    def _fault_within(self, given: CheckInput, tier: sandbox.Tier) -> str | None:
        evaluation = sandbox.evaluate(self.expected, _names(given), tier)
        if _holds(evaluation.value):
            return None

        fault = f"it gave {evaluation.value!r}"
        if evaluation.printed.strip():
            fault += f" and printed {excerpt(evaluation.printed)!r}"
        return f"{fault}; {given.quote_last_reply()}"


def _names(given: CheckInput) -> dict[str, object]:
    """Returns what the code sees."""
    calls = [
        {"function": call.name, "arguments": call.arguments, "result": result.text, "status": result.status.value}
        for call, result in paired_calls(given.messages)
    ]
    return {
        "output": given.last_reply,
        "input": "\n".join(message.text for message in given.messages if isinstance(message, UserMessage)),
        "expected": given.facts.expected,
        "variables": dict(given.facts.variables),
        "calls": calls,
    }


def _holds(value: object) -> bool:
    """Reads a result. A score of 0.1 or {"pass": False} is true to Python, so such a value is an error here."""
    if not value or value is True:
        return bool(value)

    # A match leaves the sandbox as its description.
    if isinstance(value, str) and value.startswith("<re.Match object;"):
        return True
    raise CheckError(f"the code gave a value of type {type(value).__name__}, and must give True or False")
