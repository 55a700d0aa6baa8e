"""Renders a template into a page that can load nothing and run only our own script."""

import base64
import hashlib
import re
from datetime import datetime
from pathlib import Path

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from driftgate.evals.verdict import percent
from driftgate.text import as_text, excerpt

_TEMPLATES = Path(__file__).with_name("templates")
_STYLE = (_TEMPLATES / "style.css").read_text(encoding="utf-8")
_SCRIPT = (_TEMPLATES / "times.js").read_text(encoding="utf-8")


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


_HEADERS = {
    "Content-Security-Policy": f"default-src 'none'; style-src {_allowed(_STYLE)}; script-src {_allowed(_SCRIPT)}; "
    "img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _when(time: datetime) -> Markup:
    return Markup('<time datetime="{}">{} UTC</time>').format(time.isoformat(), f"{time:%d %b %H:%M}")


def _with_code(text: str) -> Markup:
    """Sets what stands between backticks as code. All of it is still escaped."""
    pieces = re.split(r"`([^`]+)`", text)
    return Markup().join(Markup("<code>{}</code>").format(piece) if n % 2 else piece for n, piece in enumerate(pieces))


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_TEMPLATES),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals |= {"style": Markup(_STYLE), "script": Markup(_SCRIPT)}
_ENVIRONMENT.filters |= {
    "when": _when,
    "with_code": _with_code,
    "percent": percent,
    "excerpt": excerpt,
    "as_text": as_text,
}


def render_text(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    member = getattr(request.state, "member", None)
    return HTMLResponse(render_text(template, member=member, **values), status, _HEADERS)
