"""Reading a stored image, and uploading the images of cases ahead of an apply."""

import asyncio
from typing import Annotated

from fastapi import Response
from pydantic import Field

from driftgate.errors import NotFound
from driftgate.gate import case_images
from driftgate.manifests.fields import Body, Items
from driftgate.records import Record
from driftgate.shapes.images import Image
from driftgate.store import images
from driftgate.store.database import Store
from driftgate.web.dependencies import Operator, Viewer, WithStore, api_router

# No cache may keep an image past its erasure, and no browser may take it for anything but an image of this site.
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "Cross-Origin-Resource-Policy": "same-origin",
}

router = api_router("images")


class Upload(Body):
    images: Items[str] = ()
    """Data URLs."""
    digests: Items[Annotated[str, Field(pattern="^[0-9a-f]{32}$")]] = ()
    """Images that the server may already have. A digest is the first 32 hex digits of the SHA-256 of the bytes."""


class UploadReceipt(Record):
    missing: list[str]
    """Those of the `digests` that must still be sent."""


@router.post("/images")
async def upload(member: Operator, store: WithStore, body: Upload) -> UploadReceipt:
    """Keeps images for a day, so that an apply can name each as `stored:DIGEST`."""
    sent = await asyncio.to_thread(lambda: [Image.from_url(url) for url in body.images])
    return UploadReceipt(missing=await store.write(case_images.upload, member, sent, body.digests))


@router.get("/images/{digest}", response_class=Response, responses={200: {"content": {"image/*": {}}}})
async def get_image(_: Viewer, store: WithStore, digest: str) -> Response:
    """Returns the image for which a message has the marker `[image DIGEST]`."""
    return await image_response(store, digest)


async def image_response(store: Store, digest: str) -> Response:
    found = await store.read(images.load, [digest])
    if not found:
        raise NotFound("There is no such image. It may have been removed with its conversation or its case.")
    return Response(found[0].data, headers=_HEADERS, media_type=found[0].media_type)
