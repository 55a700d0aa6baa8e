"""Alerts as Slack, Teams and PagerDuty get them, from stand-ins."""

import json
from types import SimpleNamespace

import pytest

from driftgate.alerts.outbox import Channel
from driftgate.alerts.webhook import channel_of
from tests.documents import agent, guard
from tests.e2e.test_guard import caught_up, worth
from tests.stand_ins import Raw, eventually

HOSTILE = "<!channel> *b* [x](y) <at>all</at>"
ROUTING_KEY = "the-shops-secret"


def watch(owner, name, stand_in, *services):
    hooks = [{"url": f"{stand_in.url}/{name}-{service}", "format": service} for service in services]
    hooks[-1]["routingKey"] = "{{secret.SHOP}}"
    assert owner.apply(agent(name), guard(name, dailyBudget=400, alerts={"webhooks": hooks})).code == 0


def drift_and_recover(owner, name):
    for count, mean, model in ((150, 90, "m"), (100, 30, HOSTILE), (300, 90, "m")):
        owner.send(*worth(name, count, mean, model=model))
        caught_up(owner, name)
    assert ("recovery", "info") in owner.alerts(name)


def settled_deliveries(owner, name):
    def settled():
        own = [each for each in owner.items("deliveries") if name in each["address"]]
        return all(each["state"] != "waiting" for each in own) and own

    return eventually(settled)


def test_each_service_gets_its_own_shape_and_a_recovery_resolves_the_incident(owner, name, stand_in):
    slack, teams = stand_in.on(f"{name}-slack", Raw("ok")), stand_in.on(f"{name}-teams", Raw("", 202))
    pages = stand_in.on(f"{name}-pagerduty", Raw({"status": "success"}, 202))
    watch(owner, name, stand_in, "slack", "teams", "pagerduty")
    drift_and_recover(owner, name)
    assert {each["state"] for each in settled_deliveries(owner, name)} == {"delivered"}

    message = next(each.body for each in slack if "!channel" in each.raw.decode())
    header, section, links = message["blocks"]
    assert (header["text"]["type"], section["text"]["type"], message["mrkdwn"]) == ("plain_text", "plain_text", False)
    assert "&lt;!channel&gt; *b*" in section["text"]["text"]
    assert f"<{owner.server.url}/agents/{name}/quality|Open in driftgate>" in links["elements"][0]["text"]

    [attachment] = next(each.body for each in teams if "!channel" in each.raw.decode())["attachments"]
    card = attachment["content"]
    assert (attachment["contentType"], card["type"]) == ("application/vnd.microsoft.card.adaptive", "AdaptiveCard")
    assert {run["type"] for block in card["body"] for run in block["inlines"]} == {"TextRun"}
    assert {action["type"] for action in card["actions"]} == {"Action.OpenUrl"}

    incidents, opened = set(), []
    for event in (page.body for page in pages):
        assert event["routing_key"] == ROUTING_KEY
        if event["event_action"] == "trigger":
            incidents.add(event["dedup_key"])
            opened.append(event["payload"])
        else:
            incidents.discard(event["dedup_key"])
    assert (opened[-1]["severity"], opened[-1]["source"], incidents) == ("critical", name, set())
    assert all(payload["summary"].startswith(name) for payload in opened)


def test_a_page_that_is_retried_after_its_recovery_arrived_opens_no_incident(owner, name, stand_in):
    def refusing_triggers(request):
        if request.body["event_action"] == "trigger":
            return Raw(f"No, {ROUTING_KEY}", 500)
        return Raw({}, 202)

    stand_in.on(f"{name}-pagerduty", refusing_triggers)
    watch(owner, name, stand_in, "pagerduty")
    drift_and_recover(owner, name)

    deliveries = settled_deliveries(owner, name)
    assert {each["state"] for each in deliveries} == {"delivered", "cancelled"}
    assert ROUTING_KEY not in json.dumps(deliveries)


@pytest.mark.parametrize(
    ("hook", "fault"),
    [
        ({"format": "pagerduty"}, "routingKey"),
        ({"format": "pagerduty", "routingKey": "in-the-clear"}, "secret.NAME"),
        ({"format": "pagerduty", "routingKey": "{{secret.UNSET}}"}, "DRIFTGATE_SECRET_UNSET"),
        ({"routingKey": "{{secret.SHOP}}"}, "format: pagerduty"),
    ],
)
def test_a_pager_that_could_not_work_is_refused(owner, name, stand_in, hook, fault):
    ran = owner.apply(agent(name), guard(name, alerts={"webhooks": [{"url": stand_in.url} | hook]}))
    assert (ran.code != 0, fault in ran.err) == (True, True)


@pytest.mark.parametrize(
    ("url", "channel"),
    [
        ("https://hooks.slack.com/services/T0/B0/x", Channel.SLACK),
        ("https://default1.02.environment.api.powerplatform.com:443/powerautomate/x", Channel.TEAMS),
        ("https://hooks.slack.com.example.com/services/x", Channel.WEBHOOK),
    ],
)
def test_a_services_own_address_needs_no_format(url, channel):
    assert channel_of(SimpleNamespace(channel=Channel.WEBHOOK, alert_id=1), url) is channel
