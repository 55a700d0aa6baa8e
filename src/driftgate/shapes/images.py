"""An image in a user's message, and the marker that stands for it in that message's text.

A marker is `[image DIGEST]`. So whatever stores, hashes, compares or copies a message handles only text, and the bytes
are kept once, under their digest.
"""

import base64
import binascii
import hashlib
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import unquote

from driftgate.errors import BadInput, TooLarge

MAX_IMAGE_BYTES = 5_000_000
MAX_IMAGES = 100
"""In one message, and in one request to a model."""
PLACEHOLDER = "[image]"
"""Stands for an image whose bytes are not known."""
MARKER = re.compile(r"\[image ([0-9a-f]{32})\]")

# The types that every provider takes, and that cannot hold a script.
_SIGNATURES = {
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
_DATA_URL_START = re.compile(r"\s*data:[^,]{0,300};base64,", re.IGNORECASE)
_FROM_URL_SAFE = bytes.maketrans(b"-_", b"+/")


@dataclass(frozen=True, slots=True)
class Image:
    digest: str
    media_type: str
    """The type that its bytes have, whatever its sender called it."""
    data: bytes = field(repr=False, compare=False)

    @classmethod
    def of(cls, data: bytes) -> Self:
        """Reads an image's bytes. Raises BadInput unless they are of a plain raster type, and TooLarge."""
        if len(data) > MAX_IMAGE_BYTES:
            raise TooLarge(f"An image is past the limit of {MAX_IMAGE_BYTES // 10**6} MB.")

        media_type = raster_type(data)
        if media_type is None:
            raise BadInput("An image must be a PNG, JPEG, GIF or WebP, and the bytes of this one are none of those.")
        return cls(hashlib.sha256(data).hexdigest()[:32], media_type, data)

    @classmethod
    def from_base64(cls, text: str) -> Self:
        """Reads base64 in either alphabet, with or without its padding and line breaks."""
        digits = text.encode(errors="replace").translate(_FROM_URL_SAFE, b" \t\r\n=")
        try:
            data = base64.b64decode(digits + b"=" * (-len(digits) % 4), validate=True)
        except binascii.Error:
            raise BadInput("An image is not valid base64.") from None
        return cls.of(data)

    @classmethod
    def from_url(cls, url: str) -> Self:
        """Reads a data URL. Any other address is refused, and is never fetched."""
        start = _DATA_URL_START.match(url)
        if start is None:
            raise BadInput(
                "An image must be sent as a data URL, such as data:image/png;base64,…, "
                "because driftgate fetches no address that a message names."
            )
        return cls.from_base64(unquote(url[start.end() :]))

    @property
    def marker(self) -> str:
        return marker_of(self.digest)

    @property
    def base64(self) -> str:
        return base64.b64encode(self.data).decode()

    @property
    def data_url(self) -> str:
        return f"data:{self.media_type};base64,{self.base64}"


def raster_type(data: bytes) -> str | None:
    """Returns the media type that an image's first bytes show, or None unless it is a plain raster type."""
    return next((media_type for media_type, signature in _SIGNATURES.items() if signature.match(data)), None)


def marker_of(digest: str) -> str:
    return f"[image {digest}]"


def digests_in(texts: Iterable[str]) -> list[str]:
    """Lists the digest of each image that the texts name, once and in order."""
    return list(dict.fromkeys(digest for text in texts for digest in MARKER.findall(text)))


def without_markers(text: str, kept: Container[str] = ()) -> str:
    """Puts the placeholder for each marker whose digest is not `kept`.

    Text from outside goes through this, so that nobody reaches a stored image by typing its marker.
    """
    return MARKER.sub(lambda marker: marker[0] if marker[1] in kept else PLACEHOLDER, text)
