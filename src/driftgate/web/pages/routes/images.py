"""The images that pages show. A browser asks for them with its sign-in cookie, which the API does not take."""

from fastapi import APIRouter, Response

from driftgate.web.api.images import image_response
from driftgate.web.dependencies import Viewer, WithStore

router = APIRouter()


@router.get("/images/{digest}")
async def image(_: Viewer, store: WithStore, digest: str) -> Response:
    return await image_response(store, digest)
