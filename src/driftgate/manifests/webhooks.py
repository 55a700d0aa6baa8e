"""A Guard's webhook, which may be that of a chat or paging service."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import model_validator

from driftgate.manifests.agents import Hook
from driftgate.manifests.fields import Invalid, Words, shorthand_for
from driftgate.manifests.template import PLACEHOLDER, is_secret, placeholders


class AlertFormat(StrEnum):
    SLACK = "slack"
    TEAMS = "teams"
    PAGERDUTY = "pagerduty"


class AlertHook(Hook):
    format: AlertFormat | None = None
    """The service that it belongs to. Slack's and Teams' own addresses need none, and any other gets signed JSON."""
    routing_key: Words | None = None
    """For `pagerduty`: the integration key of a service, as `{{secret.NAME}}`."""

    @model_validator(mode="after")
    def _has_a_key_if_it_pages(self) -> Self:
        if self.format is not AlertFormat.PAGERDUTY:
            if self.routing_key:
                raise Invalid("goes with `format: pagerduty`", "routingKey")
            return self

        key = self.routing_key or ""
        if not PLACEHOLDER.fullmatch(key) or not all(map(is_secret, placeholders(key))):
            raise Invalid(
                "must be a `{{secret.NAME}}` that holds the PagerDuty service's integration key", "routingKey"
            )
        return self

    @property
    def address(self) -> str:
        """Names where its alerts go. All of PagerDuty's services share one URL, so the key's name follows a `#`."""
        if self.routing_key:
            return f"{self.url}#{self.routing_key}"
        return self.url


AlertWebhook = Annotated[AlertHook, shorthand_for(AlertHook, "url")]
