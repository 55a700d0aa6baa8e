"""Effects for a run: mocks answer, and only a read with no mock reaches a real tool."""

from collections.abc import Sequence
from functools import cached_property

from driftgate.llm.messages import CallStatus
from driftgate.manifests.cases import Decision, Mocks
from driftgate.manifests.tools import Effect
from driftgate.runtime.effects import REJECTED, WAITING, AgentFault, Invocation, ToolOutput
from driftgate.runtime.tools.http import HttpTools
from driftgate.runtime.tools.mock_rules import MockRules, NoMock
from driftgate.text import as_text


class MockEffects:
    """Serves one conversation. Of the `layers` of mocks, the first that has a match answers."""

    def __init__(self, layers: Sequence[Mocks], tools: HttpTools) -> None:
        self._layers = layers
        self._tools = tools

    @cached_property
    def _rules(self) -> MockRules:
        mocks = [[mock.plain() for mock in layer.tools] for layer in self._layers]
        return MockRules(mocks, [approval.plain() for layer in self._layers for approval in layer.approvals])

    async def perform(self, invocation: Invocation) -> ToolOutput:
        function = invocation.function
        if function.approval:
            match Decision(self._rules.decision_on(function.name)):
                case Decision.REJECT:
                    return REJECTED
                case Decision.PENDING:
                    return WAITING
                case Decision.APPROVE:
                    pass

        is_read = function.effect is Effect.READ
        try:
            mock = self._rules.answer(function.name, invocation.arguments, is_read=is_read, tool=invocation.tool_name)
        except NoMock as error:
            raise AgentFault(str(error)) from None

        if mock is None:
            return await self._tools.call(invocation)
        if mock.error:
            return ToolOutput(mock.error, CallStatus.FAILED)
        return ToolOutput(as_text(mock.output))
