"""Reads a turn's tags, end user and environment from a request in one of OpenAI's shapes."""

from typing import Any

from pydantic import BaseModel, Field

from driftgate.tags import Tagging, fit_name, fit_tags
from driftgate.text import as_text


class TaggingFields(BaseModel):
    """The fields that Chat Completions and Responses share. No value of theirs refuses a request."""

    metadata: Any = Field(None, description="The execution's tags. What does not fit is dropped and counted.")
    user: Any = Field(None, description="The end user. Two users' requests are never taken for one conversation.")
    safety_identifier: Any = Field(None, description="The same as `user`.")
    environment: Any = Field(None, description="Such as `staging`. `metadata.environment` stands in for it.")

    def tagging(self) -> Tagging:
        metadata = self.metadata if isinstance(self.metadata, dict) else {}
        tags, dropped = fit_tags(metadata)
        if self.metadata and not metadata:
            dropped = 1

        user = self.user or self.safety_identifier
        return Tagging(
            user=fit_name(as_text(user)) if user else None,
            environment=fit_name(self.environment or metadata.get("environment")),
            tags=tags,
            tags_dropped=dropped,
        )
