import time

import pytest

from driftgate.access.roles import Member, Role
from driftgate.alerts import inbox
from driftgate.apply.applying import apply
from driftgate.config import Config
from driftgate.errors import BadInput
from driftgate.gate.mcp_changes import McpWatch, compare, served_tools
from driftgate.llm.messages import CallStatus
from driftgate.maintenance.mcp_checkup import check_mcp_servers
from driftgate.manifests import pinning
from driftgate.manifests.documents import parse_documents
from driftgate.manifests.tools import ServerFunction
from driftgate.runtime.effects import Invocation, ToolOutput
from driftgate.runtime.tools.http import HttpTools, ToolError
from driftgate.runtime.tools.mcp_lists import pinned_locally
from driftgate.store.paging import Paging
from tests.documents import agent, document, uses_tool
from tests.mcp_server import Shop
from tests.stand_ins import Raw, eventually

pytestmark = pytest.mark.anyio

SECRET = "key-0123456789"
FUNCTION = {"name": "orders.refund", "inputSchema": {"type": "object"}}


@pytest.fixture(autouse=True)
def secret(monkeypatch):
    monkeypatch.setenv("DRIFTGATE_SECRET_SHOP", SECRET)


@pytest.fixture
def shop():
    with Shop() as shop:
        yield shop


@pytest.fixture
def older_server(stand_in, name):
    """Starts a server of the 2025 protocol, which answers a call with `on_call`. Returns its address and its calls."""

    def start(on_call, pages=({"tools": [FUNCTION]},)):
        calls = []

        def answer(request):
            if request.method != "POST" or "id" not in request.body:
                return Raw("", 202 if request.method == "POST" else 405)

            reply = {"jsonrpc": "2.0", "id": request.body["id"]}
            match request.body["method"]:
                case "initialize":
                    about = {"name": "old", "version": "1"}
                    result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}
                    return Raw(reply | {"result": result}, headers={"Mcp-Session-Id": "s1"})
                case "tools/list":
                    return reply | {"result": pages[int(request.body.get("params", {}).get("cursor") or 0)]}
                case "tools/call":
                    calls.append(request.body["params"]["name"])
                    outcome = on_call()
                    return outcome if isinstance(outcome, Raw) else reply | outcome
            return Raw(reply | {"error": {"code": -32000, "message": "No session."}}, 400)

        stand_in.on(name, answer)
        return f"{stand_in.url}/{name}", calls

    return start


def mcp_tool(url, name="shop", **spec):
    headers = {"Authorization": "{{secret.SHOP}}", "X-Customer": "{{customer}}"}
    return document("Tool", name, mcp={"url": url}, headers=headers, **spec)


async def pinned(*manifests):
    return await pinned_locally(Config(), parse_documents(manifests))


async def call(manifest, order=7, customer="Zoë", seconds=30):
    (tool,) = await pinned(manifest)
    invocation = Invocation("shop", tool.spec, tool.spec.offered[-1], {"order": order}, {"customer": customer})
    return await HttpTools(Config(tool_timeout=seconds)).call(invocation)


def text_result(text):
    return {"result": {"content": [{"type": "text", "text": text}]}}


async def test_a_variable_is_sent_with_a_call_and_left_out_of_the_listing(shop):
    assert await call(mcp_tool(shop.url), customer="c-1") == ToolOutput("refund of 7")
    assert ("x-customer" in shop.requests[0], shop.requests[-1]["x-customer"]) == (False, "c-1")

    assert (await call(mcp_tool(shop.url), customer="a\nb")).status is CallStatus.INVALID
    assert shop.called() == ["refund"]


async def test_an_error_of_the_function_is_an_answer(shop):
    output = await call(mcp_tool(shop.url), order=-1)
    assert (output.status, "no such order" in output.text) == (CallStatus.FAILED, True)


async def test_a_secret_is_removed_from_results_and_from_what_is_pinned(shop):
    shop.answer = lambda *_: f"You sent {SECRET}."
    shop.offer("refund", f"Call it with {SECRET}.")
    (tool,) = await pinned(mcp_tool(shop.url))
    assert tool.spec.offered[1].description == "Call it with [secret.SHOP]."
    assert await call(mcp_tool(shop.url)) == ToolOutput("You sent [secret.SHOP].")


async def test_a_reply_past_the_limit_fails_the_call(older_server):
    url, _ = older_server(lambda: text_result("x" * 1_000_001))
    assert await call(mcp_tool(url)) == ToolOutput("The reply is past the limit of 1,000,000 bytes.", CallStatus.FAILED)


async def test_every_page_is_read_and_a_name_with_a_dot_is_called_as_the_server_has_it(older_server):
    pages = [{"tools": [FUNCTION | {"name": "a"}], "nextCursor": "1"}, {"tools": [FUNCTION]}]
    url, calls = older_server(lambda: text_result("ok"), pages)
    assert await call(mcp_tool(url, functions=[{"name": "orders_refund"}])) == ToolOutput("ok")
    assert calls == ["orders.refund"]


@pytest.mark.parametrize(
    "outcome",
    [Raw(status=None), Raw("busy", 503), Raw("gone", 404), Raw("{"), {"error": {"code": -32603, "message": SECRET}}],
)
async def test_a_write_with_no_clear_answer_is_sent_once(older_server, outcome):
    url, calls = older_server(lambda: outcome)
    with pytest.raises(ToolError) as failure:
        await call(mcp_tool(url))
    assert (len(calls), SECRET in str(failure.value), url in str(failure.value)) == (1, False, False)


async def test_a_read_is_tried_again(older_server):
    outcomes = [Raw("busy", 503), text_result("ok")]
    url, _ = older_server(lambda: outcomes.pop(0))
    assert await call(mcp_tool(url, functions=[{"name": "orders_refund", "effect": "read"}])) == ToolOutput("ok")


async def test_a_server_that_trickles_meets_the_deadline(older_server):
    def comments():
        for _ in range(200):
            yield ": still here\n\n"
            time.sleep(0.05)

    url, _ = older_server(lambda: Raw(comments(), headers={"Content-Type": "text/event-stream"}))
    with pytest.raises(ToolError, match=r"gave no answer within 0\.3 s"):
        await call(mcp_tool(url), seconds=0.3)


async def test_a_function_that_no_model_can_be_given_is_refused_unless_it_is_left_out(older_server):
    broken = {"name": "broken", "inputSchema": {"type": "object", "$ref": "other.json"}}
    url, _ = older_server(None, [{"tools": [FUNCTION, broken]}])
    with pytest.raises(BadInput, match="broken cannot be used"):
        await pinned(mcp_tool(url))
    assert await pinned(mcp_tool(url, functions=[{"name": "orders_refund"}]))


@pytest.mark.parametrize(
    ("spec", "fault"),
    [
        ({"baseUrl": "http://example.com"}, "baseUrl: cannot stand beside `mcp`"),
        ({"functions": []}, "functions: is empty"),
        ({"functions": [{"name": "a", "output": "x"}]}, r"functions\[0\].output: cannot be set"),
    ],
)
def test_fields_that_mean_nothing_with_mcp_are_refused(spec, fault):
    with pytest.raises(BadInput, match=fault):
        parse_documents([mcp_tool("http://example.com/mcp", **spec)])


def test_the_order_of_a_list_is_no_difference():
    first, second = (ServerFunction(name=name, parameters={"type": "object"}) for name in "ab")
    (tool,) = parse_documents([mcp_tool("http://example.com/mcp")])
    one, other = (pinning.narrowed(pinning.with_list(tool, each), 0) for each in ([first, second], [second, first]))
    assert one == other
    assert pinning.differences(one.spec, [second]) == ["removed a"]


async def test_a_changed_description_alerts_once_and_fails_the_checkup(store, shop, name, provider_keys):
    documents = await pinned(mcp_tool(shop.url, name), agent(name, **uses_tool(name)))
    await store.write(apply, Member(name="ann", role=Role.OWNER), documents)
    shop.offer("refund", "Refunds twice.")

    def alerts():
        with store.reading() as tx:
            return [alert.facts.differences for alert in inbox.list_alerts(tx, Paging(), agent=name).items]

    watch = McpWatch(Config(), store)
    eventually(lambda: watch.step() or alerts())

    (served,) = (tool for tool in await store.read(served_tools) if tool.name == name)
    shop.offer("refund", "Refunds three times.")
    await store.write(compare, served, await HttpTools(Config()).list_functions(served.spec))
    assert alerts() == [["changed the description of refund"]]

    (finding,) = (each for each in await check_mcp_servers(Config(), store) if each.subject == f"Tool/{name}")
    assert (finding.health, "changed the description of refund" in finding.detail) == ("failed", True)
