"""The review queue's keys. The database makes no difference to them, so this uses SQLite alone."""

from playwright.sync_api import expect

from tests.conftest import THOROUGH
from tests.e2e.harness import Server, User

COUNT = 50 if THOROUGH else 5


def test_executions_are_labelled_by_keyboard_with_no_page_load_and_a_slip_is_undone(signed_in, stand_in, tmp_path):
    with Server(tmp_path / "home", stand_in.environment()) as server:
        owner = User(server, tmp_path)
        owner.send(*({"agent": "shop", "input": "q", "output": ("wrong", "right")[n % 2]} for n in range(60)))
        page = signed_in(owner, "/agents/shop/review")
        page.evaluate("window.stayed = true")

        def press(key, labelled):
            page.keyboard.press(key)
            expect(page.locator("#tally")).to_have_text(f"{labelled} labelled, 0 skipped")

        page.keyboard.press("n")
        for done in range(COUNT):
            is_right = page.locator("#offered .agent .said").inner_text() == "right"
            if done == 2:
                press("b" if is_right else "g", done + 1)
                press("u", done)
            press("g" if is_right else "b", done + 1)

        assert page.evaluate("window.stayed")
        given = [(each["output"], each["memberLabels"]) for each in owner.items("agents/shop/executions")]
        assert sum(each in (("right", {"owner": "good"}), ("wrong", {"owner": "bad"})) for each in given) == COUNT
        assert sum(bool(labels) for _, labels in given) == COUNT
