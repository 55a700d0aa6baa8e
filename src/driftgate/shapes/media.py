"""Finds the images, sounds and files in a message, and puts a short placeholder, such as `[image]`, for each.

The images of a user's question are kept. Readers write each into the text as a data URL, which costs no decoding, and
`lift_images` then puts markers for those.
"""

import re
from typing import Any

from driftgate.errors import DriftgateError
from driftgate.shapes.images import MAX_IMAGE_BYTES, MAX_IMAGES, Image, without_markers

_BASE64 = r"[A-Za-z0-9+/_=-]"
_ESCAPED = r"\\/|%2[BbFf]|%3[Dd]"  # A data URL may be inside JSON text, or inside another URL.
# Mail and some encoders break it into lines of 76 digits at most. After a longer line, what follows is other text.
_LINE_BREAK = rf"(?:\r?\n|\\n)(?={_BASE64}{{60}}|{_BASE64}{{1,59}}=)"
_DATA_URL = re.compile(
    r"data:(?P<media_type>[\w.+-]{1,40})\\?/[\w.+-]{1,100}(?:;[\w.+-]{1,40}=[^;,\s]{1,200}){0,4};base64,"
    rf"(?:(?={_BASE64}{{77}})(?>(?:{_BASE64}++|{_ESCAPED})+)|(?>(?:{_BASE64}++|{_ESCAPED}|{_LINE_BREAK})+))"
)
_PLAYABLE = ("image", "audio", "video")

# What a part holds, by its `type`, or by the only key of one of Bedrock's or Gemini's parts.
_KINDS = {
    **dict.fromkeys(("image", "image_url", "image_file", "input_image", "image-url", "image-data"), "image"),
    **dict.fromkeys(("audio", "audio_url", "input_audio", "output_audio", "audio-url"), "audio"),
    **dict.fromkeys(("video", "video_url", "input_video", "video-url"), "video"),
    **dict.fromkeys(("file", "input_file", "file-data", "document", "document-url", "container_upload"), "file"),
    **dict.fromkeys(("binary", "blob", "uri", "media", "uploaded-file"), "file"),
}
_HOLDERS = ("inlineData", "inline_data", "fileData", "file_data")
_SOURCED = ("image", "audio", "video", "document")
_MEDIA_TYPE_KEYS = ("modality", "mime_type", "mimeType", "media_type", "mediaType")
_SHORTEST_PAYLOAD = 256
_PAYLOAD = re.compile(rf"{_BASE64}{{{_SHORTEST_PAYLOAD}}}")

# Where providers and frameworks put a part's bytes, or an object that has them.
_BYTES_KEYS = (
    *("image_url", "image", "source", "url", "uri", "data", "base64", "bytes", "content"),
    *("inlineData", "inline_data", "file", "file_data"),
)
_RASTER_BASE64 = re.compile(r"(?:data:[^,]{0,300};base64,)?(iVBORw0KGg|/9j/|_9j_|R0lGOD|UklGR)")
_LONGEST_BASE64 = MAX_IMAGE_BYTES * 7 // 5  # With room for line breaks.


def lift_images(text: str) -> tuple[str, tuple[Image, ...]]:
    """Takes the images out of a reported question, and returns its text with their markers.

    Any other data URL becomes a placeholder, and so does an image past a limit: the turn has already taken place.
    """
    text = without_markers(text)
    if ";base64," not in text:
        return text, ()

    images: list[Image] = []

    def lifted(match: re.Match[str]) -> str:
        if len(images) == MAX_IMAGES:
            return _placeholder(match["media_type"])
        try:
            images.append(Image.from_url(match[0].replace("\\/", "/").replace("\\n", "")))
        except DriftgateError:
            return _placeholder(match["media_type"])
        return images[-1].marker

    return _DATA_URL.sub(lifted, text), tuple(images)


def image_url_of(part: Any) -> str | None:
    """Returns a data URL for a media part whose bytes begin as a raster image's do, and are within the limit."""
    if isinstance(part, dict):
        return next(filter(None, (image_url_of(part[key]) for key in _BYTES_KEYS if key in part)), None)
    if not isinstance(part, str) or len(part) > _LONGEST_BASE64:
        return None

    start = _RASTER_BASE64.match(part)
    if start is None:
        return None
    digits = part[start.start(1) :].replace("\r", "").replace("\n", "")
    return f"data:image/unread;base64,{digits}"  # Its bytes decide its type.


def without_data_urls(text: str) -> str:
    """Replaces each base64 data URL in a text with a placeholder."""
    if ";base64," not in text:
        return text
    return _DATA_URL.sub(lambda match: _placeholder(match["media_type"]), text)


def placeholder_of(part: Any) -> str | None:
    """Returns the placeholder for one part of a message's content, or None if that part is not media."""
    if not isinstance(part, dict):
        return None

    label = part.get("type") or part.get("kind")
    if isinstance(label, str) and label in _KINDS:
        return _placeholder(_media_type(part) or _KINDS[label])

    for key in _HOLDERS:
        if isinstance(part.get(key), dict):
            return _placeholder(_media_type(part[key]))

    for key in _SOURCED:
        if isinstance(part.get(key), dict) and "source" in part[key]:
            return _placeholder(key)
    return None


def without_media(value: Any, *, keep_images: bool = False) -> Any:
    """Copies any JSON, with a placeholder for each data URL and for each media part that carries its bytes.

    `keep_images` is for a value whose text goes to `lift_images`. It leaves data URLs, and makes one of an image part.
    """
    if isinstance(value, str):
        return value if keep_images else without_data_urls(value)
    if isinstance(value, list):
        return [without_media(item, keep_images=keep_images) for item in value]
    if not isinstance(value, dict):
        return value

    placeholder = placeholder_of(value)
    if placeholder and _carries_bytes(value):
        return (keep_images and image_url_of(value)) or placeholder
    return {key: without_media(item, keep_images=keep_images) for key, item in value.items()}


def _carries_bytes(value: Any) -> bool:
    """Tells a media part from an application's own record that happens to have the type `file` or `document`."""
    if isinstance(value, dict):
        return any(map(_carries_bytes, value.values()))
    return isinstance(value, str) and _PAYLOAD.match(value) is not None


def _media_type(part: dict[str, Any]) -> str:
    for key in _MEDIA_TYPE_KEYS:
        if isinstance(part.get(key), str):
            return str(part[key])
    return ""


def _placeholder(media_type: str) -> str:
    kind = media_type.partition("/")[0].lower()
    return f"[{kind}]" if kind in _PLAYABLE else "[file]"
