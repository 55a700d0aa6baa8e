"""OpenInference's conventions."""

from typing import Any

from driftgate.traces.conventions.reading import Reading, indexed, text, tokens
from driftgate.traces.messages import ASSISTANT, USER, Speaker, instructions_in, said_in, said_last, structured
from driftgate.traces.spans import Kind, Said
from driftgate.traces.wire import Attributes, SentSpan

_KINDS = {"AGENT": Kind.AGENT, "CHAIN": Kind.CHAIN, "LLM": Kind.MODEL, "TOOL": Kind.TOOL, "RETRIEVER": Kind.RETRIEVER}
_NOTHING = ("__REDACTED__", "null")  # Text that the sender hides, and the output of a stream that was abandoned.


def read(span: SentSpan) -> Reading:
    attributes = {key: value for key, value in span.attributes.items() if value not in _NOTHING}
    asked = [_message(fields, "user") for fields in indexed(attributes, "llm.input_messages.")]
    answered = [_message(fields, "assistant") for fields in indexed(attributes, "llm.output_messages.")]
    named = text(attributes, "openinference.span.kind")
    # A sender that runs out of room for attributes may drop the kind with the rest.
    kind = _KINDS.get(named.upper(), Kind.OTHER) if named else Kind.MODEL if asked or answered else None
    if kind is Kind.MODEL and not asked:
        request = structured(attributes.get("input.value"))
        asked = request.get("messages", []) if isinstance(request, dict) else []
    documents = indexed(attributes, "retrieval.documents.") if kind is Kind.RETRIEVER else ()
    return Reading(
        kind=kind,
        agent=text(attributes, "agent.name"),
        conversation_id=text(attributes, "session.id"),
        model=text(attributes, "llm.response.model_name", "llm.model_name", "llm.request.model_name"),
        instructions=instructions_in(asked),
        input=said_last(asked, USER) if asked else _value(attributes, "input", USER),
        output=said_last(answered, ASSISTANT) if answered else _value(attributes, "output", ASSISTANT),
        tool=text(attributes, "tool.name"),
        arguments=text(attributes, "input.value"),
        result=text(attributes, "output.value"),
        passages=tuple(filter(None, (text(document, "document.content") for document in documents))),
        input_tokens=tokens(attributes, "llm.token_count.prompt"),
        output_tokens=tokens(attributes, "llm.token_count.completion"),
    )


def _message(fields: Attributes, usual_role: str) -> dict[str, Any]:
    content = fields.get("message.content") or [
        {"type": part.get("message_content.type"), "text": part.get("message_content.text")}
        for part in indexed(fields, "message.contents.")
    ]
    return {"role": fields.get("message.role", usual_role), "content": content}


def _value(attributes: Attributes, side: str, speaker: Speaker) -> Said | None:
    value = attributes.get(f"{side}.value")
    return said_in(value if attributes.get(f"{side}.mime_type") == "text/plain" else structured(value), speaker)
