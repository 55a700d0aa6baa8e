"""Sends the images of cases to the server ahead of their manifests, and only those that it lacks."""

from collections.abc import Iterator, Sequence

from driftgate.cli.api_client import ApiClient
from driftgate.manifests.documents import Document
from driftgate.manifests.evals import EvalSpec
from driftgate.shapes.images import Image

BATCH_BYTES = 10_000_000  # With base64, that is still within the limit for a request.


def upload_images(server: ApiClient, documents: Sequence[Document]) -> None:
    specs = (document.spec for document in documents if isinstance(document.spec, EvalSpec))
    by_digest = {image.digest: image for spec in specs for image in spec.images}
    if not by_digest:
        return

    missing = server.post("images", {"digests": list(by_digest)})["missing"]
    for batch in _batches([by_digest[digest] for digest in missing]):
        server.post("images", {"images": [image.data_url for image in batch]})


def _batches(images: Sequence[Image]) -> Iterator[list[Image]]:
    batch: list[Image] = []
    size = 0
    for image in images:
        if size + len(image.data) > BATCH_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(image)
        size += len(image.data)

    if batch:
        yield batch
