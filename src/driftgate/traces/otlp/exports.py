"""Reads an export of traces or logs, and encodes the answer to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, Self

from driftgate.errors import UnsupportedMedia
from driftgate.shapes.measuring import MEASURING_ATTRIBUTE, is_measuring_trace
from driftgate.traces import log_records
from driftgate.traces.extract import extract_span
from driftgate.traces.models import PackedSpan
from driftgate.traces.otlp import json_encoding
from driftgate.traces.otlp.models import OtlpSignal, RejectedItem, SentRecord, SentSpan


class Encoding(StrEnum):
    """The two encodings of OTLP over HTTP, by their content type."""

    PROTOBUF = "application/x-protobuf"
    JSON = "application/json"

    @classmethod
    def of(cls, content_type: str) -> Self:
        try:
            return cls(content_type.partition(";")[0].strip().lower())
        except ValueError:
            raise UnsupportedMedia(f"Send OTLP with the Content-Type {cls.PROTOBUF} or {cls.JSON}.") from None


class Decoder(Protocol):
    """The module that reads one encoding."""

    def decode_spans(self, body: bytes) -> Iterator[SentSpan | RejectedItem]: ...

    def decode_records(self, body: bytes) -> Iterator[SentRecord | RejectedItem]: ...


@dataclass(frozen=True, slots=True)
class Export:
    """What one request held: the spans to store, and the items that cannot be kept."""

    spans: list[PackedSpan]
    rejected: list[RejectedItem]


def read(body: bytes, encoding: Encoding, signal: OtlpSignal = OtlpSignal.TRACES) -> Export:
    """Decodes an export. An item that cannot be kept is rejected by itself, and the others are kept.

    What an application traces while it answers a run or a bakeoff is not production, and is left out.
    """
    extract = _extract_spans if signal is OtlpSignal.TRACES else _extract_records

    export = Export([], [])
    for kept in extract(body, encoding):
        if isinstance(kept, RejectedItem):
            export.rejected.append(kept)
        else:
            export.spans.append(kept)
    return export


def answer(export: Export, encoding: Encoding, signal: OtlpSignal) -> bytes:
    """Encodes the response to an export, which counts the rejected items and says why they were rejected."""
    why = " ".join(dict.fromkeys(rejected.why for rejected in export.rejected))
    if encoding is Encoding.JSON:
        return json_encoding.encode_answer(len(export.rejected), why, signal)

    from driftgate.traces.otlp import protobuf_encoding

    return protobuf_encoding.encode_answer(len(export.rejected), why)


def refusal(message: str) -> bytes:
    """Encodes an error as a google.rpc.Status in protobuf, where the message is field 2."""
    from google.protobuf.wrappers_pb2 import StringValue

    return b"\x12" + StringValue(value=message).SerializeToString()[1:]


def _extract_spans(body: bytes, encoding: Encoding) -> Iterator[PackedSpan | RejectedItem]:
    for sent in _decoder(encoding).decode_spans(body):
        if isinstance(sent, RejectedItem):
            yield sent
        elif not _is_measuring(sent):
            yield extract_span(sent)


def _extract_records(body: bytes, encoding: Encoding) -> Iterator[PackedSpan | RejectedItem]:
    records = []
    for sent in _decoder(encoding).decode_records(body):
        if isinstance(sent, RejectedItem):
            yield sent
        elif not _is_measuring(sent):
            records.append(sent)
    yield from log_records.extract(records)


def _is_measuring(sent: SentSpan | SentRecord) -> bool:
    return is_measuring_trace(sent.trace_id) or MEASURING_ATTRIBUTE in sent.resource


def _decoder(encoding: Encoding) -> Decoder:
    if encoding is Encoding.JSON:
        return json_encoding

    # Imported here, so that a server which gets no traces never pays for importing protobuf.
    from driftgate.traces.otlp import protobuf_encoding

    return protobuf_encoding
