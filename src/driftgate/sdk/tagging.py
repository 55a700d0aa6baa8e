"""Puts an application's tags, end user and environment on an execution, in a form that the server always takes."""

from driftgate.sdk.copying import Copier
from driftgate.sdk.delivery import Fields
from driftgate.sdk.throttled_log import log_throttled
from driftgate.tags import MAX_TAG_NAME, MAX_TAG_VALUE, MAX_TAGS, fit_name, fit_tags


def add_tagging(fields: Fields, copier: Copier, tags: object, user: object, environment: object) -> None:
    """Sets the names that are given, and adds the tags to any that the fields have."""
    for field, given in (("user", user), ("environment", environment)):
        if given is not None:
            _set_name(fields, field, copier.copy(given))

    if tags is not None:
        _add_tags(fields, copier.copy(tags))


def _set_name(fields: Fields, field: str, given: object) -> None:
    name = fit_name(given)
    if name:
        fields[field] = name
    elif given != "":
        log_throttled(f"left out an execution's {field}: give it as text or a number")


def _add_tags(fields: Fields, given: object) -> None:
    if not isinstance(given, dict):
        log_throttled("left out an execution's tags: give them as a mapping of names to text")
        return

    tags, dropped = fit_tags(fields.get("tags", {}) | given)
    if tags:
        fields["tags"] = tags
    if dropped:
        fields["tagsDropped"] = fields.get("tagsDropped", 0) + dropped
        log_throttled(
            f"dropped tags: an execution takes {MAX_TAGS}, each with a name of {MAX_TAG_NAME} characters at most and "
            f"a text of {MAX_TAG_VALUE}"
        )
