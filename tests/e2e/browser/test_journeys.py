import re
import threading

import pytest
from playwright.sync_api import expect

from tests.documents import agent, eval_of, guard, scripted_agent, tool, uses_tool
from tests.e2e.shop import FIXED, Shop
from tests.e2e.test_guard import caught_up, worth
from tests.stand_ins import eventually


@pytest.fixture
def shop(owner, name, stand_in):
    return Shop(owner, name, stand_in)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def follow(within, name):
    within.get_by_role("link", name=name).first.click()


def confirm(page, opener, verb, reason=None):
    press(page, opener)
    dialog = page.get_by_role("dialog")
    if reason:
        dialog.get_by_label("Reason").fill(reason)
    press(dialog, verb)


def is_told(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def spec_of(user, kind, name):
    return user.get(f"documents/{kind}", name=name)["items"][0]["spec"]


def test_a_member_signs_in_reaches_the_page_asked_for_and_signs_out(owner, name, signed_in):
    owner.apply(agent(name))
    page = signed_in(owner, f"/agents/{name}/executions?show=failed")
    expect(page).to_have_url(re.compile(r"/executions\?show=failed$"))
    press(page, "Sign out")
    page.goto(f"/agents/{name}")
    page.get_by_label("Your token").fill("a guess")
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_contain_text("unknown")


def test_a_guard_is_switched_on_and_its_criteria_changed_on_the_agents_page(owner, operator, name, signed_in):
    owner.apply(agent(name))
    page = signed_in(operator, f"/agents/{name}")
    page.get_by_role("switch", name="Guard").click()
    is_told(page, "anthropic/claude-haiku-4-5 will read up to 20")
    expect(page.get_by_role("switch", name="Guard")).to_be_checked()
    assert owner.get(f"agents/{name}/quality")["state"] == "collecting"

    page.get_by_text("Settings", exact=True).click()
    page.get_by_label("Name of criterion 5").fill("")
    page.get_by_label("Name of criterion 6").fill("warmth")
    page.get_by_label("Weight of criterion 6").fill("12.5")
    page.get_by_label("Meaning of criterion 6").fill("It is kind.")
    page.get_by_label("Warning drop").fill("25")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Critical drop: must be above Warning drop")
    page.get_by_label("Warning drop").fill("15")  # What else was typed is still there.
    press(page, "Save")
    is_told(page, "the baseline is collected afresh")
    criteria = spec_of(owner, "Guard", name)["criteria"]
    assert [each["name"] for each in criteria] == ["relevance", "completeness", "clarity", "accuracy", "warmth"]
    assert criteria[-1] == {"name": "warmth", "weight": 12.5, "description": "It is kind."}

    page.get_by_text("Settings", exact=True).click()
    press(page, "Save")
    is_told(page, "Nothing was changed")


def test_an_alert_leads_to_the_worst_execution_which_becomes_a_case(shop, owner, operator, name, signed_in):
    shop.open(eval_of(name), refine=False)
    shop.drift()
    eventually(lambda: ("drop", "critical") in owner.alerts(name))
    page = signed_in(operator, f"/?q={name}")
    follow(page, "critical alert")
    follow(page, f"{name} has dropped")
    follow(page, "question")
    expect(page.get_by_text("worth 50")).to_be_visible()
    press(page, "Make it a case")
    is_told(page, "required case")
    added = spec_of(owner, "Eval", name)["dataset"]["cases"][-1]
    assert added["required"]
    expect(page.get_by_text(added["input"], exact=True)).to_be_visible()

    page.go_back()
    press(page, "Acknowledge")
    expect(page.get_by_text(f"Acknowledged by {name}-operator")).to_be_visible()
    assert owner.items("alerts", agent=name)[0]["acknowledgedBy"] == f"{name}-operator"


def test_a_failed_run_is_read_and_overridden_with_a_reason(owner, name, signed_in):
    owner.apply(agent(name), eval_of(name))
    assert owner.apply(agent(name, "Miss q1 q2")).code == 1
    page = signed_in(owner, f"/runs?agent={name}&status=failed")
    follow(page.get_by_role("main"), name)
    expect(page.get_by_text("Against version 1, 2 broke")).to_be_visible()
    follow(page, "c1")
    expect(page.get_by_text("wrong", exact=True)).to_be_visible()
    follow(page, "the run of")
    confirm(page, "Override…", "Override and publish", "The two cases are out of date.")
    is_told(page, "Version 2")
    assert owner.statuses(name) == {1: "retired", 2: "current"}
    entry = next(each for each in owner.items("audit") if each["subject"] == f"Agent/{name}")
    assert (entry["action"], entry["reason"]) == ("override", "The two cases are out of date.")


def test_a_rollback_can_be_made_by_keyboard_alone(owner, name, signed_in):
    for instructions in ("First.", "Second."):
        owner.apply(agent(name, instructions))
    page = signed_in(owner, f"/agents/{name}")

    def tab_to(text):
        assert any(page.keyboard.press("Tab") or page.locator(":focus").all_inner_texts() == [text] for _ in range(60))

    tab_to("Roll back…")
    page.keyboard.press("Enter")
    page.keyboard.type("It was rude.")
    tab_to("Roll back")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_be_focused()
    assert owner.statuses(name) == {1: "current", 2: "rolledBack"}
    assert owner.chat(name, "hello").answer == "right, by First."


def test_a_supervisor_approves_a_call_which_is_then_sent_once(owner, name, stand_in, signed_in):
    sent = stand_in.on(f"{name}-tool", {"refund": "R-1"})
    owner.apply(tool(name, stand_in.url, approval=True), agent(name, **uses_tool(name)))
    owner.chat(name, "refund")
    page = signed_in(owner.add_member(f"{name}-lead", "supervisor"), f"/?q={name}")
    follow(page, "1 call to approve")
    follow(page, "wants to call refund")
    page.get_by_role("button", name="Approve").dblclick()
    expect(page.get_by_text("R-1")).to_be_visible()
    assert [request.body for request in sent] == [{"order": 7}]


def test_a_nomination_is_edited_and_accepted(shop, owner, operator, name, signed_in):
    shop.open()
    shop.traffic(10, 90, text="My card is 4111")
    eventually(lambda: len(shop.listed("nominations")) == 2)
    page = signed_in(operator, f"/agents/{name}/nominations")
    page.get_by_role("checkbox").first.check()
    page.get_by_text("Edit", exact=True).first.click()
    page.get_by_label("The user says").first.fill("My card was declined.")
    page.get_by_role("button", name="Dismiss", exact=True).last.click()
    is_told(page, "1 nomination dismissed")
    press(page, "Accept the ticked")
    is_told(page, "Version 2 has the example")
    assert spec_of(owner, "Agent", name)["examples"] == [{"input": "My card was declined.", "output": "worth 90"}]


def test_a_held_fix_is_published_from_its_alert(shop, owner, name, signed_in):
    shop.open(eval_of(name))
    shop.drift()
    shop.reaches(2, "held")
    page = signed_in(owner, f"/agents/{name}/quality")
    follow(page, "See why")
    expect(page.locator(".diff mark").last).to_contain_text(FIXED)
    press(page, "Publish version 2")
    expect(page.get_by_text("The fix is published")).to_be_visible()
    assert owner.chat(name, "hello").answer == "right, worth 90"


def test_a_new_case_holds_a_fix_back_until_it_is_run_again_from_the_alert(shop, owner, name, signed_in):
    shop.open(eval_of(name))
    shop.drift()
    shop.reaches(2, "held")
    page = signed_in(owner, f"/agents/{name}/quality")
    follow(page, "See why")
    alert = page.url
    follow(page, "question")
    page.get_by_label("Comment").fill("Not sent yet.")
    press(page, "Make it a case")
    is_told(page, "required case")
    expect(page.get_by_label("Comment")).to_have_value("Not sent yet.")
    page.goto(alert)
    press(page, "Run it again")
    expect(page.get_by_text("is held for an owner")).to_be_visible()


def test_criteria_are_not_changed_in_mid_drift_by_accident(shop, owner, operator, name, signed_in):
    shop.open(refine=False)
    shop.drift()
    page = signed_in(operator, f"/agents/{name}")
    page.get_by_text("Settings", exact=True).click()
    page.get_by_label("Weight of criterion 1").fill("31")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("is drifting")
    assert owner.get(f"agents/{name}/quality")["state"] == "drifting"
    page.get_by_label("Start afresh").check()
    press(page, "Save")
    is_told(page, "collected afresh")


def test_a_run_shows_its_progress_and_then_its_verdict_with_no_reload(owner, name, stand_in, signed_in):
    go_on = threading.Event()
    stand_in.on(name, lambda request: (request.last < "q4" or go_on.wait(60)) and scripted_agent(request))
    owner.apply(agent(name), eval_of(name), options=())
    page = signed_in(owner, f"/runs/{owner.items('runs', agent=name)[0]['id']}")
    expect(page.get_by_text("4 of 10")).to_be_visible()
    go_on.set()
    expect(page.get_by_text("It meets the threshold")).to_be_visible()


def test_a_candidate_can_be_talked_to_and_its_writes_are_simulated(owner, operator, name, stand_in, signed_in):
    sent = stand_in.on(f"{name}-tool", {})
    owner.apply(tool(name, stand_in.url), agent(name, **uses_tool(name)), eval_of(name))
    owner.apply(agent(name, "Miss q1 q2", **uses_tool(name)))
    page = signed_in(operator, f"/agents/{name}")
    for said, answer in (("refund", "right: Done."), ("And then?", "right, by Miss q1 q2")):
        page.get_by_label("Message").fill(said)
        press(page, "Send")
        expect(page.get_by_text(answer)).to_be_visible()
    assert [message["content"] for message in stand_in.received[name][-1].body["messages"][1:]] == [
        "refund",
        "right: Done.",
        "And then?",
    ]
    assert (sent, owner.get(f"agents/{name}")["executionCount"]) == ([], 0)


def test_times_show_in_the_readers_zone_and_filters_are_read_in_it(owner, name, signed_in):
    owner.send({"agent": name, "input": "early", "output": "a", "time": "2024-03-05T03:30:00Z"})
    page = signed_in(owner, f"/agents/{name}/executions", timezone_id="Asia/Kolkata")
    page.context.clear_cookies(name="driftgate_zone")
    page.reload()
    expect(page.locator("time").last).to_have_text("5 Mar 2024 09:00")
    page.get_by_label("From").fill("2024-03-05")
    page.get_by_label("Start time").fill("08:30")
    page.get_by_label("To", exact=True).fill("2024-03-05")
    page.get_by_label("End time").fill("09:30")
    press(page, "Search")
    expect(page).to_have_url(re.compile("since=2024"))
    expect(page.get_by_role("link", name="early")).to_be_visible()


def test_a_point_of_the_trend_leads_to_its_execution_by_mouse_and_by_keyboard(owner, name, signed_in):
    owner.apply(agent(name), guard(name))
    owner.send(*({**each, "time": None} for each in worth(name, 15, 80)))
    caught_up(owner, name)
    last, before, _ = (score["executionId"] for score in owner.items(f"agents/{name}/scores"))
    page = signed_in(owner, f"/agents/{name}/quality")
    page.locator(".points a[tabindex='0']").focus()
    start = page.locator(".points a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"{start[-2]}$"))
    assert {last, before} < {href.rpartition("/")[2] for href in start}
    page.go_back()
    page.locator(".points circle").last.click()
    expect(page).to_have_url(re.compile(f"{start[-1]}$"))
    page.go_back()
    page.locator("#sensitivity").scroll_into_view_if_needed()
    expect(page.locator("#sensitivity")).to_contain_text("once a Guard has its baseline")


def test_a_new_members_token_is_shown_once_and_signs_them_in(owner, name, signed_in):
    page = signed_in(owner, "/members")
    press(page, "Add a member…")
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    press(page.get_by_role("dialog"), "Add")
    token = page.get_by_label("Token", exact=True).input_value()
    page.reload()
    assert token not in page.content()
    expect(signed_in(type(owner)(owner.server, owner.folder, token)).get_by_text(name).first).to_be_visible()
