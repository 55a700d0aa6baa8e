import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import lacking

CHROMIUM = os.environ.get("TEST_CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which other modules' tests could not share.
def browser():
    if not CHROMIUM:
        lacking("Chromium is not on PATH, and TEST_CHROMIUM names none")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def signed_in(browser):
    """Opens a page as that user. Afterwards, no script may have failed or been refused, and no dialog opened."""
    contexts, faults = [], []

    def open_as(user, path="/", **options):
        contexts.append(browser.new_context(base_url=user.server.url, **{"timezone_id": "UTC"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.goto(path)
        page.get_by_label("Your token").fill(user.token)
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        return page

    yield open_as
    for context in contexts:
        context.close()
    assert faults == []
