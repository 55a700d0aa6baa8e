"""Renders a template into a page that can load nothing and run only our own script."""

import base64
import hashlib
from contextlib import suppress
from datetime import UTC, tzinfo
from pathlib import Path
from urllib.parse import unquote
from zoneinfo import ZoneInfo

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from driftgate.access.roles import HOLDERS, Permission, Role
from driftgate.web.middleware.base_path import base_path_of, with_links_under
from driftgate.web.pages import formats

ZONE_COOKIE = "driftgate_zone"
NOTE_COOKIE = "driftgate_note"

_TEMPLATES = Path(__file__).with_name("templates")
_STYLE = "".join(path.read_text(encoding="utf-8") for path in sorted(_TEMPLATES.glob("styles/*.css")))
_SCRIPT = (_TEMPLATES / "pages.js").read_text(encoding="utf-8")


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_HEADERS = PRIVATE | {
    "Content-Security-Policy": f"default-src 'none'; style-src {_allowed(_STYLE)}; script-src {_allowed(_SCRIPT)}; "
    "connect-src 'self'; img-src 'self' data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
}


def _who_may(permission: Permission) -> str:
    """Names the roles of people who hold a permission, as in "an owner, admin or operator"."""
    *others, last = (role.value for role in HOLDERS[permission] if role is not Role.APP)
    return f"an {', '.join(others)} or {last}" if others else f"an {last}"


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_TEMPLATES),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals |= {
    "style": Markup(_STYLE),
    "script": Markup(_SCRIPT),
    "who_may": {each.name.lower(): _who_may(each) for each in Permission},
    "url": formats.url,
    "execution_url": formats.execution_url,
    "point_url": formats.point_url,
}
_ENVIRONMENT.filters |= formats.FILTERS


def zone_of(request: Request) -> tzinfo:
    """Returns the reader's time zone, which the page's script puts in a cookie."""
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(unquote(request.cookies[ZONE_COOKIE]))
    return UTC


def base_path(request: Request) -> str:
    return base_path_of(request.app.state.services.config.public_url)


def render_text(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    """Renders a template with the values that every page needs, and with the headers that restrict it."""
    member = getattr(request.state, "member", None)
    shared = {
        "member": member,
        "may": {each.name.lower(): bool(member and member.may(each)) for each in Permission},
        "path": request.url.path,
        "query": dict(request.query_params),
        "zone": zone_of(request),
        "now": request.app.state.services.store.clock(),
        "note": unquote(request.cookies.get(NOTE_COOKIE, "")),
        "waiting": {},
    }

    page = with_links_under(base_path(request), render_text(template, **shared | values))
    response = HTMLResponse(page, status, _HEADERS)
    if shared["note"]:
        response.delete_cookie(NOTE_COOKIE)
    return response
