"""Masks an execution for an Agent whose text is masked before it is stored."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from driftgate.llm.messages import AssistantMessage, Message
from driftgate.masking.masker import Masker
from driftgate.store.tables.executions import NewExecution


def masked(execution: NewExecution, masker: Masker) -> NewExecution:
    """Returns a masked copy. Its ids stay, since the application names it by them.

    The provider's own form of the messages is dropped, because its signatures would not fit the masked text.
    """
    steps = execution.steps or ()
    texts = [execution.input, execution.output, execution.error, execution.reasoning]
    parts = [texts, contents_of(steps), execution.context, execution.variables, execution.tags]
    (input, output, error, reasoning), contents, context, variables, tags = masker.mask_json(parts)

    return replace(
        execution,
        input=input,
        output=output,
        error=error,
        reasoning=reasoning,
        steps=with_contents(steps, contents) or None,
        context=context,
        variables=variables,
        tags=tags,
        user=execution.user and masker.mask_user(execution.user),
        native=None,
    )


def contents_of(messages: Sequence[Message]) -> list[Any]:
    """Returns what people, models and tools wrote in each message, as JSON, without its names and ids."""
    contents: list[Any] = []
    for message in messages:
        if isinstance(message, AssistantMessage):
            contents.append([message.text, message.reasoning, [call.arguments for call in message.calls]])
        else:
            contents.append(message.text)
    return contents


def with_contents(messages: Sequence[Message], contents: Sequence[Any]) -> list[Message]:
    """Returns the messages with other contents, in the form that `contents_of` gives."""
    changed: list[Message] = []
    for message, content in zip(messages, contents, strict=True):
        if isinstance(message, AssistantMessage):
            text, reasoning, arguments = content
            pairs = zip(message.calls, arguments, strict=True)
            calls = tuple(call.model_copy(update={"arguments": each}) for call, each in pairs)
            changed.append(message.model_copy(update={"text": text, "reasoning": reasoning, "calls": calls}))
        else:
            changed.append(message.model_copy(update={"text": content}))
    return changed
