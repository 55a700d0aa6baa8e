"""Gives users' messages the bytes of the images that they name, just before they are sent."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence

from driftgate.llm.messages import Message, UserMessage
from driftgate.shapes.images import MARKER, MAX_IMAGES, Image

MAX_BYTES_IN_REQUEST = 20_000_000  # With base64, that is still below the 32 MB that Anthropic takes.

ImageSource = Callable[[Collection[str]], Awaitable[Iterable[Image]]]
"""Returns the images that it has of these digests."""


def source_of(images: Iterable[Image]) -> ImageSource:
    """Returns a source of images that are already in memory."""
    by_digest = {image.digest: image for image in images}

    async def load(digests: Collection[str]) -> list[Image]:
        return [by_digest[digest] for digest in digests if digest in by_digest]

    return load


NO_IMAGES = source_of(())


async def with_images(messages: Sequence[Message], source: ImageSource) -> Sequence[Message]:
    """Attaches images from the last message backwards, for as long as they fit one request.

    The last message that names any gets all of its own. Earlier ones that do not fit are read with placeholders.
    """
    named = {
        place: digests
        for place, message in enumerate(messages)
        if isinstance(message, UserMessage) and (digests := MARKER.findall(message.text))
    }
    if not named:
        return messages

    known = {image.digest: image for each in messages if isinstance(each, UserMessage) for image in each.images}
    attached = [_holding(message, ()) for message in messages]
    count = size = 0

    for place in reversed(named):
        if missing := set(named[place]) - known.keys():
            known |= {image.digest: image for image in await source(missing)}
        images = [known[digest] for digest in named[place] if digest in known]

        is_first = count == 0
        count += len(images)
        size += sum(len(image.data) for image in images)
        if not is_first and (count > MAX_IMAGES or size > MAX_BYTES_IN_REQUEST):
            break
        attached[place] = _holding(messages[place], images)
    return attached


def _holding(message: Message, images: Sequence[Image]) -> Message:
    if isinstance(message, UserMessage) and (images or message.images):
        return message.model_copy(update={"images": tuple(images)})
    return message
