"""Single sign-on, over HTTP, against a real provider."""

import re
from datetime import UTC, datetime, timedelta

import httpx2
import pytest

from driftgate.config import Config
from driftgate.maintenance.sign_on_checkup import check_sign_on
from tests.e2e.harness import User, run_cli
from tests.oidc_provider import running_provider

BASE = "/tools/driftgate"


@pytest.fixture(scope="module")
def provider(clients_python):
    with running_provider(clients_python) as provider:
        yield provider


@pytest.fixture(scope="module")
def server(new_server, provider):
    with new_server(**provider.environment()) as server:
        yield server


@pytest.fixture
def browser(server):
    with httpx2.Client(base_url=server.url, trust_env=False, verify=False) as browser:
        yield browser


def way_back(browser, subject, **altered):
    """Signs in at the provider, and returns the address to which it sends the browser."""
    asked = httpx2.URL(browser.get("/sign-in/oidc", params={"next": "/runs?status=failed"}).headers["location"])
    return browser.post(asked.copy_merge_params(altered), data={"sub": subject}).headers["location"]


def sign_in(browser, subject, **altered):
    return browser.get(way_back(browser, subject, **altered))


def roles(owner):
    return {member["name"]: member["role"] for member in owner.items("members")}


def assert_refused(answer, browser, why):
    assert (answer.status_code, why in answer.text) == (403, True), answer.text[-3000:]
    assert browser.get("/").status_code == 303


def test_a_person_gets_the_highest_role_of_their_groups_and_goes_where_they_were_going(owner, provider, browser, name):
    provider.set_user(name, groups=["ml", "platform", "chess"])
    assert sign_in(browser, name).headers["location"] == "/runs?status=failed"
    assert roles(owner)[f"{name}@example.com"] == "admin"
    assert browser.get("/members").status_code == 200


def test_an_answer_works_once_and_only_in_the_browser_that_asked(provider, browser, name):
    provider.set_user(name, groups=["ml"])
    assert_refused(sign_in(browser, name, state="0" * 32), browser, "did not begin here")

    back = way_back(browser, name)
    with httpx2.Client(base_url=browser.base_url, trust_env=False, verify=False) as another:
        assert_refused(another.get(back), another, "did not begin here")
        another.cookies.update(browser.cookies)
        assert browser.get(back).status_code == 303
        assert_refused(another.get(back), another, "invalid_grant")


def test_a_wrong_nonce_is_refused(provider, browser, name):
    provider.set_user(name, groups=["ml"])
    assert_refused(sign_in(browser, name, nonce="another"), browser, "&#39;nonce&#39;")


def test_a_wrong_issuer_is_refused(provider, browser, name):
    provider.set_user(name, groups=["ml"])
    with provider.claiming_to_be("localhost:1"):
        assert_refused(sign_in(browser, name), browser, "&#39;iss&#39;")


def test_a_wrong_audience_is_refused(provider, browser, name):
    provider.set_user(name, groups=["ml"], aud=["another-application"])
    assert_refused(sign_in(browser, name), browser, "&#39;aud&#39;")


@pytest.mark.parametrize("verified", [False, "false", None])
def test_an_unverified_address_is_refused(owner, provider, browser, name, verified):
    provider.set_user(name, email="boss@example.com", email_verified=verified, groups=["ml"])
    assert_refused(sign_in(browser, name), browser, "has not verified")
    assert "boss@example.com" not in roles(owner)


def test_a_person_whom_no_rule_names_is_refused_and_told_their_groups(owner, provider, browser, name):
    provider.set_user(name, groups=["chess", "boss@example.com"])
    assert_refused(sign_in(browser, name), browser, "Your groups are: boss@example.com")
    assert f"{name}@example.com" not in roles(owner)


def test_a_change_of_group_takes_effect_at_the_next_sign_in_also_for_their_token(owner, provider, browser, name):
    provider.set_user(name, groups=["platform"])
    sign_in(browser, name)
    at_the_shell = User(owner.server, owner.folder, re.search(r"dg_\w+", browser.post("/account/tokens").text)[0])
    assert at_the_shell.cli("get", "members").code == 0

    expiry = datetime.fromisoformat(owner.items("tokens")[0]["expiresAt"])
    assert timedelta(hours=23) < expiry - datetime.now(UTC) <= timedelta(days=1)
    assert "come from single sign-on" in owner.cli("member", "change", f"{name}@example.com", "--role", "owner").err

    provider.set_user(name, groups=["ml"])
    sign_in(browser, name)
    assert (at_the_shell.cli("get", "members").code, at_the_shell.cli("get", "runs").code) == (3, 0)

    provider.set_user(name, groups=[])
    assert_refused(sign_in(browser, name), browser, "No rule gives")
    assert at_the_shell.cli("get", "runs").code == 3


def test_an_account_with_a_local_members_name_and_address_is_another_member(owner, provider, browser, name):
    owner.cli("member", "add", name, "--role", "owner", "--email", f"{name}@readers.example.com")
    provider.set_user(name, email=f"{name}@readers.example.com", preferred_username=name, name=name)
    sign_in(browser, name)
    assert (roles(owner)[name], roles(owner)[f"{name}@readers.example.com"]) == ("owner", "viewer")
    assert browser.get("/members").status_code == 403
    assert owner.cli("member", "remove", name).code == 0


def test_an_owner_from_the_provider_cannot_remove_the_last_local_one(provider, browser):
    provider.set_user("boss")
    sign_in(browser, "boss")
    assert "One owner must remain" in browser.post("/members/owner/remove").text


def test_declining_at_the_provider_says_so(browser):
    state = httpx2.URL(browser.get("/sign-in/oidc").headers["location"]).params["state"]
    answer = browser.get("/sign-in/oidc/callback", params={"state": state, "error": "access_denied"})
    assert_refused(answer, browser, "access_denied")


def test_the_doctor_tries_the_provider(owner, provider):
    assert re.search(f"single sign-on.*{provider.url} answers", owner.cli("doctor").out)


def test_under_a_base_path_the_browser_still_reaches_the_provider(new_server, provider):
    with new_server(**provider.environment(), DRIFTGATE_PUBLIC_URL=f"http://localhost{BASE}") as server:
        asked = httpx2.get(f"{server.url}{BASE}/sign-in/oidc", trust_env=False, verify=False).headers["location"]

    assert asked.startswith(provider.url)
    assert httpx2.URL(asked).params["redirect_uri"] == f"http://localhost{BASE}/sign-in/oidc/callback"
    assert httpx2.URL(asked).params["code_challenge_method"] == "S256"


@pytest.mark.anyio
async def test_the_doctor_says_when_the_issuer_is_no_provider(provider):
    settings = {"oidc_client_id": "driftgate", "oidc_client_secret": "secret", "oidc_roles": "ml=viewer"}
    [finding] = await check_sign_on(Config(oidc_issuer=f"{provider.url}/realms/typo", **settings))
    assert (finding.health, "answered 404" in finding.detail) == ("failed", True)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"CLIENT_SECRET": ""}, "also needs DRIFTGATE_OIDC_CLIENT_SECRET"),
        ({"ISSUER": "ftp://127.0.0.1"}, "must begin with https://"),
        ({"ROLES": "ml=opertor"}, "Did you mean 'operator'?"),
        ({"ROLES": "ml=app"}, "The roles are"),
        ({"ROLES": "*=viewer"}, "must look like"),
    ],
)
def test_a_mistake_in_the_settings_stops_the_start(provider, tmp_path, changes, said):
    started = run_cli("serve", "--port", "0", DRIFTGATE_HOME=str(tmp_path), **provider.environment(**changes))
    assert (started.code, said in started.err) == (2, True)
