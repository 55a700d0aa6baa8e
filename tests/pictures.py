"""Small real images, each different from the others."""

import base64
import struct
import zlib

from driftgate.shapes.images import Image


def png(label, side=8):
    """A PNG of one colour. Its label decides the colour, and is in its bytes, where a test can search for it."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    row = b"\0" + struct.pack(">I", zlib.crc32(label.encode()))[:3] * side
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    chunks = header + chunk(b"tEXt", b"Title\0" + label.encode()) + chunk(b"IDAT", zlib.compress(row * side))
    return Image.of(b"\x89PNG\r\n\x1a\n" + chunks + chunk(b"IEND", b""))


def data_url(data, media_type="image/png"):
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def showing(text, *urls):
    """A user's message in OpenAI's shape."""
    images = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return {"role": "user", "content": [{"type": "text", "text": text}, *images]}


def urls_in(request):
    """The images of a request to an OpenAI-compatible model."""
    lists = [message["content"] for message in request.body["messages"] if isinstance(message["content"], list)]
    return [part["image_url"]["url"] for parts in lists for part in parts if part["type"] == "image_url"]
