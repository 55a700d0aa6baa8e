"""The images of a case: how a manifest names them, and how their files are read."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import Field, ModelWrapValidatorHandler, PrivateAttr, model_validator

from driftgate.errors import DriftgateError
from driftgate.manifests.fields import Invalid, Spec
from driftgate.shapes.images import MAX_IMAGE_BYTES, Image

STORED = "stored:"
_REFERENCE = re.compile(rf"{STORED}[0-9a-f]{{32}}")
_ADDRESS = re.compile(r"\s*data:|[A-Za-z][\w+.-]+://", re.IGNORECASE)


class CaseImage(Spec):
    source: str
    """A file beside the manifest or the dataset file, or a data URL. The server keeps it as `stored:DIGEST`."""
    turn: int = Field(1, ge=1)
    """The user's turn that it goes with."""

    _image: Image | None = PrivateAttr(None)

    @model_validator(mode="wrap")
    @classmethod
    def _from_source(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        """Keeps the bytes apart from the fields, so that a case has one digest however its image is given."""
        source = data.get("source") if isinstance(data, dict) else None
        if not isinstance(source, str | Image) or (isinstance(source, str) and _REFERENCE.fullmatch(source)):
            return handler(data)

        image = source if isinstance(source, Image) else _from_url(source)
        parsed = handler(data | {"source": STORED + image.digest})
        parsed._image = image
        return parsed

    @property
    def image_digest(self) -> str:
        return self.source.removeprefix(STORED)

    @property
    def image(self) -> Image | None:
        """The image itself, unless the manifest only refers to a stored one."""
        return self._image


def _from_url(source: str) -> Image:
    if not _ADDRESS.match(source):
        raise Invalid("is a file, which only the CLI reads; send the image as a data URL")
    try:
        return Image.from_url(source)
    except DriftgateError as error:
        raise Invalid(str(error)) from None


class ImageFiles:
    """Reads the files that cases name, each once."""

    def __init__(self) -> None:
        self._read: dict[Path, Image] = {}

    def read_into(self, case: Any, folder: Path) -> Any:
        """Returns a case with an Image for the name of each file. Raises Invalid. A malformed case is left as it is."""
        if not isinstance(case, dict) or not isinstance(case.get("images"), str | dict | list):
            return case

        entries = case["images"] if isinstance(case["images"], list) else [case["images"]]
        return case | {"images": [self._read_entry(entry, folder, index) for index, entry in enumerate(entries)]}

    def _read_entry(self, entry: Any, folder: Path, index: int) -> Any:
        fields = entry if isinstance(entry, dict) else {"source": entry}
        name = fields.get("source")
        if not isinstance(name, str) or _REFERENCE.fullmatch(name) or _ADDRESS.match(name):
            return entry

        path = folder / name
        try:
            if path not in self._read:
                self._read[path] = _read_file(path)
        except (OSError, ValueError):
            raise Invalid(f"there is no file {str(path)[:300]} that can be read", "images", index) from None
        except DriftgateError as error:
            raise Invalid(f"{path}: {error}", "images", index) from None
        return fields | {"source": self._read[path]}


def _read_file(path: Path) -> Image:
    if not path.is_file():  # Opening a pipe could wait for ever.
        raise FileNotFoundError(path)
    with path.open("rb") as file:
        return Image.of(file.read(MAX_IMAGE_BYTES + 1))


def with_data_urls(case: Mapping[str, Any], images: Iterable[Image]) -> dict[str, Any]:
    """Returns a case, as a manifest spells it, with its images inline. It then runs anywhere."""
    if "images" not in case:
        return dict(case)

    urls = {STORED + image.digest: image.data_url for image in images}
    return {**case, "images": [each | {"source": urls.get(each["source"], each["source"])} for each in case["images"]]}
