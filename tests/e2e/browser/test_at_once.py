"""Two members at once, and a hand that clicks twice."""

from playwright.sync_api import expect

from tests.documents import agent, eval_of
from tests.e2e.browser.pointer import double_click
from tests.e2e.shop import Shop
from tests.stand_ins import eventually


def rewrite(page, old, new):
    editor = page.get_by_label("The manifest, as YAML")
    editor.fill(editor.input_value().replace(old, new))
    page.get_by_role("button", name="Apply").click()


def test_two_members_edit_one_agent_and_neither_loses_a_change(owner, operator, name, signed_in):
    owner.apply(agent(name), eval_of(name, 1))
    first, second = (signed_in(user, f"/manifests/Agent/{name}") for user in (operator, owner))

    rewrite(first, "Be good.", "Be good. Miss q0")
    expect(first.get_by_text("Version 2 is blocked.")).to_be_visible()

    rewrite(second, "Be good.", "Be brief.")
    expect(second.get_by_role("alert")).to_contain_text(f"{name}-operator changed instructions, is blocked")
    assert "Be brief." in second.get_by_label("The manifest, as YAML").input_value()

    second.reload()
    expect(second.get_by_text(f"by {name}-operator, which is blocked")).to_be_visible()
    rewrite(second, "Miss q0", "Be brief.")
    expect(second.get_by_role("status")).to_contain_text(f"drops the change to instructions that {name}-operator made")

    first.goto(f"/alerts?agent={name}")
    expect(first.get_by_text(f"superseded a change that {name}-operator made")).to_be_visible()


def test_a_double_click_on_dismiss_dismisses_one_nomination(owner, name, stand_in, signed_in):
    shop = Shop(owner, name, stand_in)
    shop.open()
    shop.traffic(40, 90)
    eventually(lambda: len(shop.listed("nominations")) == len(shop.listed("scores")))
    page = signed_in(owner, f"/agents/{name}/nominations")

    for apart_ms in (100, 200, 300):
        before = len(shop.listed("nominations"))
        page.reload()
        double_click(page, page.get_by_role("button", name="Dismiss", exact=True).first, apart_ms)
        expect(page.get_by_role("status")).to_contain_text("dismissed")
        expect(page.locator("[aria-busy]")).to_have_count(0)
        assert len(shop.listed("nominations")) == before - 1
