import httpx2
import pytest

from tests.documents import agent, eval_of, guard
from tests.e2e.test_guard import caught_up, worth

MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def browser(server):
    with httpx2.Client(base_url=server.url, trust_env=False, follow_redirects=True) as client:
        yield client


def test_signing_in_leads_to_the_page_that_was_asked_for_and_signing_out_ends_it(owner, browser, name):
    owner.apply(agent(name), eval_of(name))
    assert browser.get(f"/agents/{name}").url.path == "/sign-in"
    assert browser.post("/sign-in", data={"token": "wrong"}).status_code == 401
    page = browser.post("/sign-in", data={"token": owner.token, "next": f"/agents/{name}"})
    assert "10 of 10" in page.text
    assert owner.token not in str(browser.cookies)
    assert browser.get("/api/v1/alerts").status_code == 401

    session = dict(browser.cookies)
    browser.post("/sign-out")
    browser.cookies = session
    assert browser.get("/").url.path == "/sign-in"


@pytest.mark.parametrize("elsewhere", ["//example.com", "/\\example.com", "https://example.com", "/\t/example.com"])
def test_signing_in_never_leads_to_another_site(owner, browser, elsewhere):
    response = browser.post("/sign-in", data={"token": owner.token, "next": elsewhere}, follow_redirects=False)
    assert response.headers["location"] == "/"


@pytest.mark.parametrize("headers", [{"Sec-Fetch-Site": "cross-site"}, {"Origin": "https://example.com"}])
def test_a_post_from_another_site_is_refused(owner, browser, headers):
    assert browser.post("/sign-in", data={"token": owner.token}, headers=headers).status_code == 403


def test_the_quality_page_draws_the_trend_and_shows_markup_as_text(owner, name):
    owner.apply(agent(name), guard(name))
    assert "No scores in this period" in owner.http.get(f"/agents/{name}/quality").text
    owner.send(*worth(name, 150, 85, input=MARKUP), *worth(name, 200, 40, input=MARKUP))
    caught_up(owner, name)
    page = owner.http.get(f"/agents/{name}/quality")
    for drawn in ('<polyline class="score"', '<line class="mean"', '<circle class="critical" cx="', "&lt;script&gt;"):
        assert drawn in page.text
    assert MARKUP not in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert name in owner.http.get("/").text
