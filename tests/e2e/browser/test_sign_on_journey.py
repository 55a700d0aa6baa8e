from playwright.sync_api import expect

from tests.oidc_provider import running_provider


def test_a_person_signs_in_through_the_provider_and_makes_a_token(browser, new_server, clients_python):
    with (
        running_provider(clients_python) as provider,
        new_server(**provider.environment()) as server,
        browser.new_page() as page,
    ):
        provider.set_user("ana", groups=["ml"])
        # The provider's own page links to a stylesheet on the internet.
        page.route(lambda url: not url.startswith("http://127.0.0.1:"), lambda route: route.abort())

        page.goto(f"{server.url}/runs")
        page.get_by_role("link", name="Continue with single sign-on").click()
        page.locator("input[name=sub]").fill("ana")
        page.get_by_role("button", name="Authorize").click()
        expect(page).to_have_url(f"{server.url}/runs")

        page.get_by_role("link", name="ana@example.com").click()
        expect(page.get_by_role("main")).to_contain_text("operator", ignore_case=True)
        page.get_by_role("button", name="Make a token for the command line").click()
        expect(page.get_by_role("main")).to_contain_text("It expires")
