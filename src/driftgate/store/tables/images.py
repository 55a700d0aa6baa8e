"""The tables of images. Each image is stored once, and stays for as long as an execution or a hold names it."""

from datetime import datetime

from sqlalchemy import BigInteger, ForeignKey, Index, LargeBinary

from driftgate.store.columns import Text, Time
from driftgate.store.tables.declaring import Col, Row, column, of_execution, optional, primary_key, table


class ImageRow(Row):
    digest: Col[str] = primary_key(Text)
    media_type: Col[str] = column(Text)
    data: Col[bytes] = column(LargeBinary)


images = table("images", ImageRow)


class ExecutionImageRow(Row):
    """An image in an execution's input, or in the history with which that execution's conversation began."""

    agent: Col[str] = primary_key(Text)
    number: Col[int] = primary_key(BigInteger)
    digest: Col[str] = primary_key(Text, ForeignKey("images.digest"))


execution_images = table("execution_images", ExecutionImageRow, of_execution(), Index(None, "digest"))


class ImageHoldRow(Row):
    """Keeps an image for something other than an execution."""

    holder: Col[str] = primary_key(Text)
    """An Eval, a trace whose spans are waiting, or an upload that an apply is about to name."""
    digest: Col[str] = primary_key(Text, ForeignKey("images.digest"))
    until: Col[datetime | None] = optional(Time)


image_holds = table("image_holds", ImageHoldRow, Index(None, "digest"))
