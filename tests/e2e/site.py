"""Fills every page with one text, and walks the pages by their links."""

import html
import re
from urllib.parse import parse_qs, urljoin, urlsplit

from tests.documents import agent, eval_of, guard, model, scripted_judge, tool, uses_tool
from tests.e2e.shop import FIXED, Shop
from tests.stand_ins import Calls

MARKUP = "</textarea></title>\"'><img src=x onerror=alert(1) class=planted>"


def populate(owner, name, stand_in):
    """Leaves a drifting Agent with a held fix, and a second with a blocked candidate and a call to approve."""
    shop = Shop(owner, name, stand_in)
    stand_in.on(f"{name}-judge", lambda request: scripted_judge(request) | {"reason": MARKUP})
    shop.propose({"analysis": MARKUP, "instructions": f"{MARKUP} {FIXED}"})
    shop.open(
        eval_of(name, [{"name": MARKUP, "input": MARKUP, "checks": [{"contains": "right"}]}]), instructions=MARKUP
    )
    calls = [{"name": MARKUP, "arguments": {MARKUP: MARKUP}, "output": MARKUP}]
    planted = {"context": [MARKUP], "toolCalls": calls, "model": MARKUP, "conversationId": MARKUP}
    shop.traffic(1, 90, text=MARKUP, id=MARKUP, error=MARKUP, **planted)
    shop.traffic(100, 90, text=MARKUP)
    ids = shop.traffic(100, 50, text=MARKUP, output=f"{MARKUP} worth 50")
    owner.http.post(
        "/api/v1/feedback", json={"agent": name, "executionId": ids[0], "rating": "down", "comment": MARKUP}
    )
    shop.reaches(2, "held")

    offered = owner.http.post(f"/api/v1/agents/{name}/review/next").json()["offered"]["executionId"]
    owner.http.post(f"/api/v1/agents/{name}/review/answer", json={"executionId": offered, "answer": "skip"})
    owner.http.post(f"/api/v1/agents/{name}/labels", json={"executionId": ids[1], "good": True})
    owner.http.post(f"/api/v1/agents/{name}/judge-checks")

    other = f"{name}-{'long' * 15}-other"
    stand_in.on(
        other,
        lambda request: MARKUP if request.after_call or request.last != "refund" else Calls("refund", {MARKUP: MARKUP}),
    )
    stand_in.on(f"{other}-judge", {"reason": MARKUP, "pass": False})
    watched = guard(other, criteria=[{"name": MARKUP[:60], "description": MARKUP}], paused=True)
    assert owner.apply(tool(other, stand_in.url, approval=True), agent(other, **uses_tool(other)), watched).code == 0
    owner.chat(other, "refund")
    judged = eval_of(
        other,
        [{"name": MARKUP, "input": MARKUP, "criteria": MARKUP}],
        judge={"model": model(f"{other}-judge"), "rubric": MARKUP},
    )
    assert (
        owner.apply(agent(other, MARKUP, **uses_tool(other)), judged, options=("--wait", "--reason", MARKUP)).code == 1
    )


def kind_of(url, *, filters):
    """The same for two addresses that differ only in an id, or in the value of a filter."""
    parts = urlsplit(url)
    path = re.sub(r"(?<=/executions/).+|[a-z]{3}_[0-9a-f]{20}|(?<=/)\d+$", "*", parts.path)
    query = parse_qs(parts.query if filters else "")
    return path, *sorted(query), *query.get("show", ()), *query.get("format", ())


def walk(user, *, filters=False):
    """Yields the address and the response of each kind of page that links lead to from the first."""
    waiting, kinds = ["/"], {kind_of("/", filters=filters)}
    while waiting:
        url = waiting.pop(0)
        response = user.http.get(url)
        yield url, response
        for href in re.findall(r'<a [^>]*?href="([^"#]+)"', response.text if is_page(response) else ""):
            link = urljoin(url, html.unescape(href))
            if (kind := kind_of(link, filters=filters)) not in kinds:
                kinds.add(kind)
                waiting.append(link)


def is_page(response):
    return "html" in response.headers["content-type"]
