"""Copies any Python value into JSON's types, as it is at this moment."""

import base64
import dataclasses
import math
from collections import deque
from collections.abc import Mapping, MappingView, Set
from datetime import date, time
from enum import Enum
from typing import Any

from driftgate.sdk.frameworks import describe
from driftgate.shapes.images import MAX_IMAGE_BYTES, raster_type
from driftgate.text import as_text

MAX_BYTES = 10_000_000  # In memory. Whatever takes more is far past the server's limit for an execution.
MAX_DEPTH = 48  # The server reads 64 levels, and a batch uses a few of them.

_MAX_WITH_IMAGES = 8_000_000
_ITEM_BYTES = 40
_LARGEST_INT = 10**300


class Copier:
    """Copies values and estimates the memory that the copies hold. It never raises, and gives up past `MAX_BYTES`.

    Text cannot change, so it is shared. That makes a copy cost by its number of items, however long they are.
    """

    __slots__ = ("size",)

    def __init__(self) -> None:
        self.size = 0

    @property
    def gave_up(self) -> bool:
        return self.size > MAX_BYTES

    def copy(self, value: Any, ancestors: tuple[int, ...] = ()) -> Any:
        """Returns the value in JSON's types. `ancestors` are the ids of the containers that it is in."""
        kind = type(value)
        if kind is str:
            self.size += value.__sizeof__()
            return value

        self.size += _ITEM_BYTES
        if value is None or kind is bool or (kind is int and abs(value) < _LARGEST_INT):
            return value
        if kind is float:
            return value if math.isfinite(value) else str(value)
        if kind is bytes and (url := self._image_url(value)):
            return self.copy(url)

        if id(value) in ancestors:
            return "<cycle>"
        if len(ancestors) >= MAX_DEPTH:
            return "<nested too deep>"

        ancestors = (*ancestors, id(value))
        try:
            if kind is not dict and kind is not list:
                return self.copy(_simplify(value), ancestors)

            self.size += _ITEM_BYTES * len(value)
            if self.size > MAX_BYTES:
                return None
            if kind is list:
                return [self.copy(item, ancestors) for item in value]

            copied = {}
            for key, item in value.items():
                name = key if type(key) is str else as_text(self.copy(key, ancestors))
                copied[name] = self.copy(item, ancestors)
            return copied
        except Exception:  # The value's own code failed, or another thread changed it under us.
            return f"<{kind.__name__}>"

    def _image_url(self, data: bytes) -> str | None:
        """Returns an image as a data URL, unless that would leave too little room for the rest of its execution."""
        media_type = raster_type(data)
        if media_type is None or len(data) > MAX_IMAGE_BYTES or self.size + len(data) * 4 // 3 > _MAX_WITH_IMAGES:
            return None
        return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _simplify(value: Any) -> object:
    """Converts a value one step towards JSON.

    It never reads an iterator, nor the attributes of an unknown object, which may hold secrets.
    """
    description = describe(value)
    if description is not None:
        return description

    kind: Any = type(value)
    if hasattr(kind, "model_dump"):
        return value.model_dump(warnings=False)
    if dataclasses.is_dataclass(kind):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(kind) if field.repr}

    match value:
        case Enum():
            return value.value
        case tuple() if hasattr(kind, "_fields"):
            return dict(zip(kind._fields, value, strict=True))
        case Mapping():
            return dict(value)
        case list() | tuple() | deque() | Set() | MappingView():
            return list(value)  # type: ignore[arg-type]
        case bytes() | bytearray() | memoryview():
            return _decoded(bytes(value))
        case date() | time():
            return value.isoformat()
        case BaseException():
            return f"{kind.__name__}: {value}".removesuffix(": ")
        case _ if hasattr(kind, "tolist"):  # Arrays, and NumPy's numbers.
            return value.tolist()
        case _ if kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__:
            return f"<{kind.__name__}>"
        case _:
            return "".join([str(value), ""])  # A subclass of str may answer `str` with itself.


def _decoded(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return f"<{len(data):,} bytes>"
