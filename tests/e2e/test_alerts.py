import re

import pytest
import standardwebhooks

from tests.documents import CRITERIA, agent, eval_of, guard, scripted_judge
from tests.e2e.harness import User
from tests.e2e.mailbox import Mailbox
from tests.e2e.test_guard import caught_up, worth
from tests.stand_ins import eventually

PRIVATE = "a customer's private words"
SAVES_CREDITS = 500  # A new Guard spends every credit. After this many executions it has some left to recheck a judge.


@pytest.fixture(scope="module")
def mailbox():
    with Mailbox() as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def mailing_server(new_server, mailbox):
    with new_server(DRIFTGATE_SMTP_URL=f"smtp://127.0.0.1:{mailbox.port}") as server:
        yield server


@pytest.fixture
def sender(mailing_server, tmp_path, asked):
    return User(mailing_server, tmp_path)


def first(user, name, kind):
    return next(alert for alert in reversed(user.items("alerts", agent=name)) if alert["kind"] == kind)


def test_an_amber_and_then_a_red_email_arrive_with_figures_and_links_that_work(sender, name, mailbox):
    address = f"{name}@example.com"
    sender.cli("member", "add", name, "--role", "viewer", "--email", address)
    sender.apply(agent(name), guard(name, alerts={"recipients": [name]}))
    for mean, count in ((90, 150), (76, 100), (40, 150)):
        sender.send(*worth(name, count, mean, 1, input=PRIVATE))
    for subject, colour in (("Warning", "#d97706"), ("Critical", "#dc2626")):
        (message,) = eventually(lambda subject=subject: mailbox.to(address, subject))
        text, html = (message.get_body([kind]).get_content() for kind in ("plain", "html"))
        assert f"background:{colour}" in html
        assert re.search(r"Current score: \d+.*Baseline: (89|90).*Drop: \d+", text, re.DOTALL)
        assert "private" not in text + html
        links = re.findall(r'href="([^"]+)"', html)
        assert links[-1] == f"{sender.server.url}/agents/{name}/quality"
        assert "private words" in sender.http.get(links[0]).text
        assert sender.http.get(links[-1]).status_code == 200


def test_with_the_mail_server_down_the_alert_shows_at_once_and_the_email_comes_later(sender, name, mailbox):
    address = f"{name}@example.com"
    sender.apply(agent(name), guard(name, alerts={"recipients": [address]}))
    mailbox.__exit__()
    failed = sender.cli("alert", "test", name, "--json")
    mailbox.__enter__()
    assert (failed.code, failed.json["deliveries"][0]["state"]) == (3, "waiting")
    assert sender.alerts(name) == [("test", "warning")]
    eventually(lambda: sender.items("deliveries", alert=failed.json["alert"]["id"])[0]["state"] == "delivered")
    assert len(mailbox.to(address)) == 1


def test_admins_hear_when_nobody_is_named_and_of_an_override_whoever_is(sender, name, mailbox):
    address = f"{name}@example.com"
    sender.cli("member", "add", name, "--role", "admin", "--email", address)
    sender.apply(agent(name, "miss q1 q2"), eval_of(name))
    eventually(lambda: mailbox.to(address, f"Candidate 1 of {name} failed"))
    sender.apply(guard(name, alerts={"recipients": ["elsewhere@example.com"]}))
    sender.cli("publish", name, "--version", 1, "--reason", "<b>urgent</b>\r\nBcc: x@example.com")
    (message,) = eventually(lambda: mailbox.to(address, "had not passed"))
    assert ("&lt;b&gt;urgent" in message.get_body(["html"]).get_content(), message["Bcc"]) == (True, None)


def test_a_recipient_who_is_no_member_is_refused(owner, name):
    assert "Did you mean 'owner'?" in owner.apply(agent(name), guard(name, alerts={"recipients": ["onwer"]})).err


def test_with_no_mail_server_the_delivery_says_so_and_is_not_kept_waiting(owner, name):
    owner.apply(agent(name), guard(name, alerts={"recipients": ["a@example.com"]}))
    assert re.search("skipped +DRIFTGATE_SMTP_URL is not set", owner.cli("alert", "test", name).out)


def test_a_webhook_is_signed_suits_slack_and_holds_no_conversation_text(owner, name, stand_in):
    hooks = stand_in.on(f"{name}-hook", "ok")
    stand_in.on(f"{name}-judge", lambda request: scripted_judge(request) | {"reason": PRIVATE})
    owner.apply(agent(name), guard(name, alerts={"webhooks": [{"url": f"{stand_in.url}/{name}-hook"}]}))
    owner.send(*worth(name, 150, 90, input=PRIVATE), *worth(name, 100, 40, model="<!channel>", input=PRIVATE))
    hook = eventually(lambda: next((hook for hook in hooks if hook.body["severity"] == "critical"), None))
    event = standardwebhooks.Webhook(owner.cli("webhook-secret").out.strip()).verify(hook.raw, hook.headers)
    assert event["text"].startswith(f":red_circle: *Critical: {name} has dropped")
    assert f"<{owner.server.url}/agents/{name}/quality|Open in driftgate>" in event["text"]
    assert b"private" not in hook.raw


def test_a_drift_alert_says_what_fell_and_what_changed_and_that_the_judge_held(owner, name, stand_in):
    def judge(request):
        return {"scores": dict.fromkeys(CRITERIA, 90) | {"relevance": scripted_judge(request)["scores"]["relevance"]}}

    stand_in.on(f"{name}-judge", judge)
    owner.apply(agent(name), guard(name))
    owner.send(*worth(name, SAVES_CREDITS, 90, 0, model="m-march"), *worth(name, 100, 5, 0, model="m-june"))
    caught_up(owner, name)
    alert = first(owner, name, "drop")
    assert re.search(r"Fell: relevance by \d+\.", alert["text"])
    assert "went from m-march to m-june" in alert["text"]
    assert "judge has not moved" in alert["text"]
    worst = [owner.get(f"agents/{name}/executions/{each['id']}") for each in alert["facts"]["worst"]]
    assert {execution["model"] for execution in worst} == {"m-june"}


def test_the_alert_says_so_when_it_is_the_judge_that_moved(owner, name, stand_in):
    owner.apply(agent(name), guard(name))
    owner.send(*worth(name, SAVES_CREDITS, 90, 0))
    caught_up(owner, name)
    stand_in.on(f"{name}-judge", {"scores": dict.fromkeys(CRITERIA, 55)})
    owner.send(*worth(name, 100, 90, 1))
    quality = caught_up(owner, name)
    assert "it is the judge that moved" in first(owner, name, "drop")["text"]
    assert quality["spentToday"] == len(stand_in.received[f"{name}-judge"]) == quality["scoreCount"] + 3


def test_who_acknowledged_first_is_kept(owner, operator, name):
    id = owner.cli("alert", "test", "--json").json["alert"]["id"]
    assert [user.cli("alert", "acknowledge", id, "--json").json["acknowledgedBy"] for user in (operator, owner)] == [
        f"{name}-operator"
    ] * 2


def test_a_jump_in_errors_alerts_once_even_with_no_guard(owner, name):
    owner.send(*worth(name, 200, 90), *worth(name, 10, 90, error="timeout", time=None))
    eventually(lambda: owner.alerts(name))
    owner.send(
        *worth(name, 10, 90, error="timeout", time=None), *worth(f"{name}-2", 10, 90, error="timeout", time=None)
    )
    eventually(lambda: owner.alerts(f"{name}-2"))
    assert owner.alerts(name) == [("errors", "critical")]
