"""Decides which of the users' images a judge is shown, and words those that it is not."""

import re
from collections.abc import Sequence

from driftgate.judge.evidence import Section
from driftgate.shapes.images import MARKER, PLACEHOLDER, digests_in, without_markers

MOST_SCORED = 20  # It bounds what one score of a long conversation can cost.

_USER_TAGS = ("user", "earlier-user")


def shows_images(sections: Sequence[Section]) -> bool:
    return any(tag in _USER_TAGS and MARKER.search(text) for tag, text in sections)


def lacks_images(sections: Sequence[Section]) -> bool:
    """Tells whether a placeholder stands for an image that a user sent."""
    return any(PLACEHOLDER in text for tag, text in sections if tag in (*_USER_TAGS, "context"))


def with_latest_images(sections: Sequence[Section]) -> list[Section]:
    """Puts placeholders for all but the users' latest images."""
    newest_first = digests_in(text for tag, text in reversed(sections) if tag in _USER_TAGS)
    kept = set(newest_first[:MOST_SCORED])
    return [(tag, without_markers(text, kept)) for tag, text in sections]


def with_each_image_once(sections: Sequence[Section]) -> list[Section]:
    """Numbers the users' images, and keeps the marker of each only where it first occurs.

    Any other marker becomes a placeholder, so no answer or tool result can bring a stored image before the judge.
    """
    numbers: dict[str, int] = {}

    def numbered(marker: re.Match[str]) -> str:
        digest = marker[1]
        if digest in numbers:
            return f"[image {numbers[digest]} again]"

        numbers[digest] = len(numbers) + 1
        return f"[image {numbers[digest]}:]\n{marker[0]}"

    return [(tag, MARKER.sub(numbered, text) if tag in _USER_TAGS else without_markers(text)) for tag, text in sections]


def without_images(sections: Sequence[Section]) -> list[Section]:
    return [(tag, without_markers(text)) for tag, text in sections]
