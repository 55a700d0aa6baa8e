"""Every form and filter on the pages, sent with extreme, missing and repeated values."""

import random
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urlencode

from driftgate.web.pages.routes import ROUTERS
from tests.conftest import THOROUGH
from tests.e2e.harness import Server, User
from tests.e2e.site import MARKUP, is_page, populate, walk

NUMBERS = ("1e308", "-1", "0", "nan", "inf", "9" * 30, "1e-320", "0.5")
TIMES = ("0001-01-01T00:00", "9999-12-31T23:59", "2026-02-30", "0001-01-01T00:00+14:00")
TEXTS = ("", " ", "\x00", "x" * 70_000, "{{", "{{x}} (", "../..", "ß😀\u202e\r\n", '"', "[" * 100, "%", MARKUP)
# These take away what other forms need, so they are sent last, in this order.
DESTRUCTIVE = ("remove", "revoke", "discard", "erase", "retention", "delete", "sign-out")


@dataclass
class Form:
    page: str
    method: str
    action: str
    fields: list = field(default_factory=list)
    """Pairs of a name and the value that it would be sent with, with a plausible one where that is blank."""
    types: dict = field(default_factory=dict)


class FormReader(HTMLParser):
    def __init__(self, page, text):
        super().__init__()
        self.page, self.forms, self.open_tag = page, [], None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.open_tag = tag
        if tag == "form":
            action = given.get("action", "").partition("#")[0] or self.page.partition("?")[0]
            self.forms.append(Form(self.page, given.get("method", "get").upper(), action))
        elif tag == "option" and (self.forms[-1].fields[-1][1] is None or "selected" in given):
            self.forms[-1].fields[-1][1] = given.get("value", "")
        elif tag in ("input", "textarea", "select", "button") and given.get("name"):
            plausible = "on" if given.get("type") == "checkbox" else "text" * ("required" in given)
            self.forms[-1].fields.append([given["name"], None if tag == "select" else given.get("value") or plausible])
            self.forms[-1].types[given["name"]] = given.get("type", tag)

    def handle_endtag(self, tag):
        self.open_tag = None

    def handle_data(self, data):
        if self.open_tag == "textarea" and data.strip():
            self.forms[-1].fields[-1][1] = data


def forms_on(owner, page):
    return FormReader(page, owner.http.get(page).text).forms


def route_of(form):
    routes = (route for router in ROUTERS for route in router.routes if form.method in route.methods)
    return form.method, next(route.path for route in routes if route.path_regex.match(form.action.partition("?")[0]))


def changes_to(form, rng):
    """Yields the name of a field with the values to send for it: none, two, or one that is extreme."""
    for name, kind in form.types.items():
        apt = {"number": NUMBERS, "date": TIMES, "datetime-local": TIMES}.get(kind, ())
        others = NUMBERS + TIMES + TEXTS
        yield from ((name, [value]) for value in (others if THOROUGH else [*apt, *rng.sample(others, 3)]))
        yield name, []
        yield name, [rng.choice(NUMBERS), rng.choice(TEXTS)]
    yield from [(None, [])] * 3  # As it stands, three times over.


def send(owner, form, name, values):
    fields = [(key, value or "") for key, value in form.fields if key != name] + [(name, value) for value in values]
    if form.method == "GET":
        return owner.http.get(f"{form.action}?{urlencode([(key, value[:2000]) for key, value in fields])}")
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    return owner.http.post(form.action, content=urlencode(fields), headers=headers)


def test_no_extreme_missing_or_repeated_value_in_any_form_gives_a_500_then_or_later(stand_in, tmp_path, name):
    def lateness(form):
        return next((place for place, word in enumerate(DESTRUCTIVE, 1) if form.action.endswith(word)), 0)

    def broken_pages():
        return [url for url, response in walk(owner) if response.status_code >= 500]

    rng, failures = random.Random(1), []
    with Server(tmp_path / "home", stand_in.environment()) as server:
        pages = list(walk(owner := User(server, tmp_path)))
        populate(owner, name, stand_in)
        pages += walk(owner)
        found = [form for url, page in pages if is_page(page) for form in FormReader(url, page.text).forms]
        forms = {(route_of(form), *form.types): form for form in found + forms_on(owner, "/sign-in")}
        forms = sorted(forms.values(), key=lateness)
        owner = owner.add_member(
            "zealous", "owner"
        )  # The forms that remove a member and revoke a token name other ones.

        for form in forms:
            if form.action.endswith("/erase"):
                failures += broken_pages()
            for field_name, values in changes_to(form, rng):
                response = send(owner, form, field_name, values)
                if response.status_code >= 500:
                    failures.append((form.action, field_name, [value[:30] for value in values]))
                if response.is_redirect and "seen" in form.types:  # Or all that follows is refused as stale.
                    form = next((each for each in forms_on(owner, form.page) if each.action == form.action), form)

        failures += post_to_the_rest(owner, name, {route_of(form) for form in forms})
        assert failures + broken_pages() == []
        assert len(forms) > 40


def post_to_the_rest(owner, name, reached):
    """Fills every field of each form that no page showed in this state with one extreme value at a time."""
    for route in (route for router in ROUTERS for route in router.routes if "POST" in route.methods):
        if ("POST", route.path) not in reached:
            action = re.sub(r"\{\w+(:path)?\}", "1", route.path.replace("{name}", name))
            for value in ("1", "1e308", "\x00", ""):
                data = {parameter.alias: value for parameter in route.dependant.body_params}
                if owner.http.post(action, data=data).status_code >= 500:
                    yield action, value
