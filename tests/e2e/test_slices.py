"""The slices and checks of a Guard, as its API, pages, commands and metrics show them."""

import csv
import html
import io
import re

import pytest

from tests.documents import agent, guard
from tests.e2e.site import MARKUP
from tests.e2e.test_guard import caught_up, worth
from tests.stand_ins import eventually


@pytest.fixture
def tagged(owner, name):
    """An Agent on which one topic in four scores 50, and each execution has a tag of its own."""
    owner.apply(agent(name), guard(name, sampleRate=1, baselineSize=80, checks=[{"notContains": "worth 50"}]))

    executions = worth(name, 80, 90, 0)
    for number, execution in enumerate(executions):
        execution["tags"] = {"topic": "shipping", "request": str(number)}
        if number % 4 == 0:
            execution |= {"tags": {"topic": MARKUP}, "output": "worth 50"}
    owner.send(*executions, *worth(name, 20, 5, tags={"topic": "trial"}, environment="staging"))

    caught_up(owner, name)
    eventually(lambda: owner.get(f"agents/{name}/quality")["checks"][0]["backlog"] == 0)


@pytest.mark.usefixtures("tagged")
def test_slices_are_listed_worst_first_and_a_tag_narrows_each_report(owner, name):
    slices = owner.items(f"agents/{name}/slices")
    assert [(each["slice"], each["share"], each["mean"]) for each in slices] == [
        ({"topic": MARKUP}, 0.25, 50),
        ({"topic": "shipping"}, 0.75, 90),
    ]

    only = {"tag.topic": MARKUP}
    quality = owner.get(f"agents/{name}/quality", **only)
    assert (quality["scoreCount"], quality["weekMean"]) == (20, 50)
    assert (name, 50) in [(each["agent"], each["after"]) for each in owner.get("report", **only)["agents"]]
    assert name not in owner.http.get("/report", params={"tag.topic": "other"}).text

    page = owner.http.get(f"/agents/{name}/quality", params=only).text
    assert "20 scores over the last" in page
    assert "class=planted>" not in page
    assert "notContains: worth 50" in page

    exported = owner.http.get(f"/agents/{name}/quality", params={"format": "csv"}).text
    assert len(list(csv.DictReader(io.StringIO(exported)))) == 2

    status = owner.cli("status", name).out
    assert re.search(r"topic=shipping .* 75% +90.0", status)
    assert re.search(r"notContains: worth 50 .* 20 +80", status)
    assert re.search(rf'check_failures_total{{agent="{name}".*}} 20.0', owner.http.get("/metrics").text)


def test_the_proposed_settings_are_one_step_away_on_the_page_and_in_the_cli(owner, name):
    owner.apply(agent(name), guard(name, paused=True))
    assert "--executions-a-day" in owner.cli("guard", "propose", name).out

    owner.send(*worth(name, 12, 85))
    page = owner.http.get(f"/agents/{name}/guard/proposal").text
    fields = dict(re.findall(r'name="(seen|sample_rate|daily_budget)" value="([^"]*)"', page))

    assert owner.http.post(f"/agents/{name}/guard/proposal", data=fields).status_code == 303
    assert owner.http.post(f"/agents/{name}/guard/proposal", data=fields).status_code == 409
    assert caught_up(owner, name)["scoreCount"] == 12


def test_the_form_sets_slices_environments_and_checks_and_words_a_faulty_check(owner, name):
    owner.apply(agent(name), guard(name, slices=[]))

    def save(**changes):
        page = owner.http.get(f"/agents/{name}").text
        form = page[page.index(f'action="/agents/{name}/guard">') :].partition("</form>")[0]
        fields = dict(re.findall(r'<input[^>]* name="(\w+)"[^>]* value="([^"]*)"', form))
        fields = {key: html.unescape(value) for key, value in fields.items()}
        fields |= {"detector": "sequential", "criterion": "tone", "weight": "1", "description": ""}
        return owner.http.post(f"/agents/{name}/guard", data=fields | {"checks": fields["checks_was"]} | changes)

    def spec():
        return owner.cli("get", "guard", name, "--json").json["spec"]

    save(environments="prod-eu, prod us", checks="- {notRegex: (?i)as an ai, required: true}")
    save(sample_percent="100")
    saved = spec()
    assert (saved["slices"], saved["environments"], saved["sampleRate"]) == ([], ["prod-eu", "prod us"], 1)
    assert saved["checks"] == [{"notRegex": "(?i)as an ai", "required": True}]

    for faulty, message in (("- regex: (", "Check 1: is not a valid regular"), ("- {a", "Checks:"), ("7", "Check")):
        refused = save(checks=faulty)
        assert refused.is_client_error
        assert message in refused.text
