"""Rewrites a reported execution so that its input and output are the words that were said.

What else they held goes to the fields that are meant for it, and nothing that was given there is replaced.
"""

from collections.abc import Sequence
from typing import Any

from driftgate.shapes.calls import ParsedCall, merged
from driftgate.shapes.cut_off import is_cut_off
from driftgate.shapes.messages import read_calls
from driftgate.shapes.questions import read_question
from driftgate.shapes.replies import ReplyEnding, read_output
from driftgate.shapes.values import UnreadableShape


def read_execution(sent: dict[str, Any]) -> dict[str, Any]:
    """Takes and returns the API's fields. Reading its own result again changes nothing.

    An input that is nobody's question, or an output that is no answer, stays as it came and makes the execution
    `incomplete`, so that it is not scored. A provider's error becomes the execution's `error`.
    """
    question = read_question(sent.get("input"))
    reply = read_output(sent.get("output"))
    if question is None and reply is None:
        return sent

    fields = dict(sent)
    is_whole = True
    calls: tuple[ParsedCall, ...] = ()

    if question and question.text is None:
        is_whole = False
    elif question:
        fields["input"] = question.text
        calls = question.calls
        _add_context(fields, question.background())

    if reply:
        calls = merged(calls, reply.calls)
        if reply.is_answer:
            fields["output"] = reply.text
        else:
            is_whole = False
        if reply.ending is ReplyEnding.FAILED and not fields.get("error"):
            fields["error"] = reply.detail
        if is_cut_off(sent.get("output")):
            fields["cutOff"] = True
        if reply.usage and not fields.get("usage"):
            fields["usage"] = reply.usage.as_json()
        if reply.model and not fields.get("model"):
            fields["model"] = reply.model

    _add_calls(fields, calls)
    if not is_whole and not fields.get("error"):
        fields["incomplete"] = True
    return fields


def _add_context(fields: dict[str, Any], passages: list[str]) -> None:
    if not passages:
        return

    given = fields.get("context")
    if given is None:
        given = []
    elif not isinstance(given, list):
        given = [given]
    fields["context"] = [*given, *passages]


def _add_calls(fields: dict[str, Any], found: Sequence[ParsedCall]) -> None:
    if not found:
        return

    try:
        listed = read_calls(fields.get("toolCalls") or [])
    except UnreadableShape:
        return  # The list stays as it came, and is refused with its reason when it is validated.
    fields["toolCalls"] = [call.as_json() for call in merged(listed, found)]
