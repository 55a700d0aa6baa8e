"""Reads an export of traces, and words the answer to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from driftgate.errors import UnsupportedMedia
from driftgate.traces import wire_json
from driftgate.traces.digesting import digest_span
from driftgate.traces.spans import Packed
from driftgate.traces.wire import Rejected, SentSpan


class Encoding(StrEnum):
    PROTOBUF = "application/x-protobuf"
    JSON = "application/json"

    @classmethod
    def of(cls, content_type: str) -> Self:
        try:
            return cls(content_type.partition(";")[0].strip().lower())
        except ValueError:
            raise UnsupportedMedia(f"Send traces with the Content-Type {cls.PROTOBUF} or {cls.JSON}.") from None


@dataclass(frozen=True, slots=True)
class Export:
    spans: list[Packed]
    rejected: list[Rejected]


def read(body: bytes, encoding: Encoding) -> Export:
    """A span that cannot be kept takes no other with it."""
    export = Export([], [])
    for sent in _decode(body, encoding):
        kept = sent if isinstance(sent, Rejected) else digest_span(sent)
        if isinstance(kept, Rejected):
            export.rejected.append(kept)
        else:
            export.spans.append(kept)
    return export


def answer(export: Export, encoding: Encoding) -> bytes:
    why = " ".join(dict.fromkeys(rejected.why for rejected in export.rejected))
    if encoding is Encoding.JSON:
        return wire_json.encode_answer(len(export.rejected), why)
    from driftgate.traces import wire_protobuf

    return wire_protobuf.encode_answer(len(export.rejected), why)


def refusal(message: str) -> bytes:
    """A google.rpc.Status in protobuf, where the message is field 2."""
    from google.protobuf.wrappers_pb2 import StringValue

    return b"\x12" + StringValue(value=message).SerializeToString()[1:]


def _decode(body: bytes, encoding: Encoding) -> Iterable[SentSpan | Rejected]:
    if encoding is Encoding.JSON:
        return wire_json.decode(body)
    from driftgate.traces import wire_protobuf  # A server that gets no traces never pays for importing protobuf.

    return wire_protobuf.decode(body)
