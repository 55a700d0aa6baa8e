"""Reads the fields with which a page filters by tag, end user and environment. `parts/segments.html` draws them."""

from http import HTTPStatus

from fastapi import Request
from fastapi.responses import RedirectResponse

from driftgate.tags import TAG_PREFIX
from driftgate.web.pages.formats import url

MOST_NAMES = 50
"""How many names of tags a form offers, and an export gives a column."""


def with_added_tag(request: Request) -> RedirectResponse | None:
    """Redirects a form that names a new tag to the address with `tag.NAME=VALUE`. Any other request gets None."""
    query = dict(request.query_params)
    name, value = query.pop("tagName", ""), query.pop("tagValue", "")
    if not value.strip():
        return None

    query[TAG_PREFIX + name] = value
    return RedirectResponse(url(request.url.path, **query), HTTPStatus.SEE_OTHER)
