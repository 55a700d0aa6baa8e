"""What an application says of a turn that it played by itself."""

from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, BeforeValidator, Field

from driftgate.llm.messages import CallStatus, Message, ToolCall, exchange
from driftgate.records import Record
from driftgate.text import as_text

MAX_TOKENS = 10**9

AnyAsText = Annotated[str, BeforeValidator(as_text, json_schema_input_type=Any)]


def _tokens(*names: str) -> Any:
    return Field(0, ge=0, le=MAX_TOKENS, validation_alias=AliasChoices(*names))


class ReportedUsage(Record):
    """Takes OpenAI's and Anthropic's names too, so that an application can pass on what it got."""

    input_tokens: int = _tokens("inputTokens", "input_tokens", "promptTokens", "prompt_tokens", "input")
    output_tokens: int = _tokens("outputTokens", "output_tokens", "completionTokens", "completion_tokens", "output")
    total_tokens: int = _tokens("totalTokens", "total_tokens", "tokens")

    @property
    def tokens(self) -> int:
        return max(self.total_tokens, self.input_tokens + self.output_tokens)


class ReportedCall(Record):
    name: str = Field(validation_alias=AliasChoices("name", AliasPath("function", "name"), "function"))
    arguments: dict[str, Any] | str = Field(
        default={}, validation_alias=AliasChoices("arguments", AliasPath("function", "arguments"), "input")
    )
    output: AnyAsText = Field("", validation_alias=AliasChoices("output", "result"))
    failed: bool = False

    def as_messages(self, id: str) -> list[Message]:
        status = CallStatus.FAILED if self.failed else CallStatus.DONE
        return exchange(ToolCall(id=id, name=self.name, arguments=self.arguments), self.output, status)
