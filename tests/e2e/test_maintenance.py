import json
import re
import sqlite3
import threading
from datetime import UTC, datetime, timedelta

import openai
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests import spans
from tests.documents import agent, eval_of, guard, model, scripted_agent, scripted_judge, tool, uses_tool
from tests.e2e.harness import Server, User, run_cli
from tests.e2e.shop import FIXED, Shop
from tests.e2e.test_guard import caught_up, worth
from tests.maintenance.searching import files_holding, tables_holding
from tests.stand_ins import KEY, Calls, Raw, eventually

SECRET = "zanzibar"


def where_found(server, text):
    return tables_holding(text, server.home, server.environment.get("DRIFTGATE_DATABASE_URL"))


def in_files(server, text):
    return bool(files_holding(text, server.home)) or text in server.log.read_text()


@pytest.fixture
def alone(new_server, tmp_path):
    with new_server() as server:
        yield User(server, tmp_path)


def quoting(request):
    return SECRET * (SECRET in request.raw.decode())


def refusing(request):
    return Raw({"error": {"message": f"Cannot take {quoting(request)}"}}, 400)


def answering(request):
    if request.last.startswith("refund"):
        return Calls("refund", {"to": request.last})
    if request.last.startswith("break"):
        return refusing(request)
    if SECRET in request.last or request.after_call:
        return f"<think>About {SECRET}.</think>{SECRET} worth 90"
    return "worth 50"


def spread_a_secret(owner, stand_in, name):
    """Holds one conversation, whose words then reach every place that copies text. Returns its id and its Shop.

    Every peer repeats what it is sent: the model, the judge, the refiner, the tool and the webhook's receiver.
    """
    shop = Shop(owner, name, stand_in)
    stand_in.on(name, answering)
    stand_in.on(f"{name}-tool", refusing)
    stand_in.on(f"{name}-hook", refusing)
    stand_in.on(f"{name}-judge", lambda request: scripted_judge(request) | {"reason": f"It says {quoting(request)}"})
    shop.propose(
        lambda request: {"analysis": f"Like {quoting(request)}", "instructions": f"{FIXED} {quoting(request)}"}
    )
    watched = guard(name, baselineSize=200, remediation={"model": model(f"{name}-refiner")})
    spec = agent(name, **uses_tool(name), webhook=f"{stand_in.url}/{name}-hook")
    assert owner.apply(tool(name, stand_in.url, approval=True), spec, watched).code == 0

    opening = [{"role": "user", "content": f"I am {SECRET}"}, {"role": "assistant", "content": "Hello"}]
    messages = [*opening, {"role": "user", "content": f"refund {SECRET}"}]
    id = owner.chat(name, messages, extra_body={"variables": {"who": SECRET}}).conversation
    owner.cli("approve", owner.items("approvals")[0]["id"])
    eventually(lambda: any(delivery["error"] for delivery in owner.items("deliveries") if delivery["approvalId"]))

    with pytest.raises(openai.APIStatusError, match=SECRET):
        owner.chat(name, f"break {SECRET}", id)
    for number in range(14):
        owner.chat(name, f"{SECRET} {number}", id)

    feedback = {"agent": name, "executionId": shop.listed("executions")[0]["id"], "rating": "up", "comment": SECRET}
    owner.http.post("/api/v1/feedback", json=feedback).raise_for_status()
    shop.traffic(1, 90, SECRET, conversationId=id, context=[SECRET], toolCalls=[{"name": "lookup", "output": SECRET}])

    count = owner.get(f"agents/{name}")["executionCount"]
    span = spans.agent_span("root", agent=name, input=SECRET, output="worth 90", more={"gen_ai.conversation.id": id})
    owner.http.post("/v1/traces", json=spans.export(name, span)).raise_for_status()
    eventually(lambda: owner.get(f"agents/{name}")["executionCount"] == count + 1)

    shop.traffic(10, 50)
    assert owner.cli("refine", name, "--wait").code in (0, 1)
    lineup = {"arms": [{}, {"instructions": "Be brief."}], "inputs": 12}
    bakeoff = owner.http.post(f"/api/v1/agents/{name}/bakeoffs", json=lineup).raise_for_status().json()
    eventually(lambda: owner.get(f"bakeoffs/{bakeoff['id']}")["status"] != "running")

    of_traffic = {"executions", "conversations", "approvals", "deliveries", "feedback", "spans"}
    of_remedy = {"scores", "knowledge", "refinements", "bakeoff_inputs", "bakeoff_answers", "contents"}
    assert where_found(owner.server, SECRET) >= of_traffic | of_remedy
    return id, shop


def test_erasing_a_conversation_leaves_no_copy_of_its_text(alone, stand_in, name):
    id, shop = spread_a_secret(alone, stand_in, name)
    alone.chat(name, f"refund {SECRET} again", id)
    count = alone.get(f"agents/{name}")["executionCount"]

    erased = alone.cli("erase", name, id, "--json").json

    assert (erased["executions"], [each["status"] for each in erased["approvals"]]) == (count - 10, ["pending"])
    assert (where_found(alone.server, SECRET), in_files(alone.server, SECRET)) == (set(), False)
    assert (alone.get(f"agents/{name}")["executionCount"], alone.cli("erase", name, id).code) == (10, 2)

    before = caught_up(alone, name)["scoreCount"]
    shop.traffic(10, 50)
    assert caught_up(alone, name)["scoreCount"] == before + 2
    assert alone.http.get(f"/refinements/{shop.listed('refinements')[0]['id']}").status_code == 200
    assert {alone.http.get(f"/alerts/{alert['id']}").status_code for alert in alone.items("alerts")} == {200}


def test_an_erasure_names_the_cases_and_examples_that_stay(alone, stand_in, name):
    _, shop = spread_a_secret(alone, stand_in, name)
    nomination = shop.listed("nominations")[0]
    alone.http.post(f"/api/v1/agents/{name}/nominations/{nomination['id']}/accept").raise_for_status()
    turn = next(
        each["id"]
        for each in shop.listed("executions")
        if each["input"].startswith(f"{SECRET} ") and each["id"] != nomination["executionId"]
    )
    alone.http.post(f"/api/v1/agents/{name}/cases", json={"executionId": turn, "name": "kept"}).raise_for_status()
    alone.cli("eval", "run", f"{name}-regressions", "--wait")
    erased = alone.cli("erase", name, turn, "--json").json
    assert (erased["cases"], erased["exampleVersions"]) == ([{"eval": f"{name}-regressions", "case": "kept"}], [2])
    # Evals and versions are in `contents`, and the transcripts of their runs in `results` and `runs`.
    assert {"contents"} <= where_found(alone.server, SECRET) <= {"contents", "results", "runs"}


def test_retention_removes_old_text_and_keeps_the_scores(alone, stand_in, asked, name):
    def days_ago(days):
        return (datetime.now(UTC) - timedelta(days=days)).isoformat()

    stand_in.on(f"{name}-judge", lambda request: scripted_judge(request) | {"reason": request.last})
    alone.apply(agent(name), guard(name, baselineSize=5))
    alone.send(
        *worth(name, 30, 90, input=SECRET, time=days_ago(40), context=[SECRET]),
        {"agent": name, "input": "", "error": SECRET, "time": days_ago(31)},
    )
    alone.send({"agent": name, "input": "recent", "output": "worth 90", "time": days_ago(29)})
    before = caught_up(alone, name)
    eventually(lambda: alone.items(f"agents/{name}/knowledge"))
    assert "for 30 days" in alone.cli("settings", "--retention-days", 30).out
    eventually(lambda: not where_found(alone.server, SECRET) and not in_files(alone.server, SECRET))
    executions = alone.items(f"agents/{name}/executions")
    assert [(each["input"], each["expired"]) for each in executions] == [("recent", False), *[("", True)] * 31]
    after = alone.get(f"agents/{name}/quality")
    assert (after["scoreCount"], after["baseline"]) == (before["scoreCount"], before["baseline"])
    scored = next(each["id"] for each in executions if each["score"] and each["expired"])
    assert "has expired" in alone.http.get(f"/agents/{name}/executions/{scored}").text
    alone.send(*worth(name, 100, 40, time=None))
    assert caught_up(alone, name)["errorCount"] == 0


def test_a_backup_taken_while_serving_restores_whole_and_its_unfinished_run_ends(
    new_server, stand_in, asked, tmp_path, name
):
    go_on, backup = threading.Event(), tmp_path / "backup.db"
    with new_server() as server:
        owner, settings = User(server, tmp_path), {k: v for k, v in server.environment.items() if "DRIFTGATE" in k}
        owner.apply(agent(name), eval_of(name), guard(name))
        owner.send(*worth(name, 120, 90, input="Где \u2028 посылка?"))
        quality, viewer = caught_up(owner, name), owner.add_member("reader", "viewer")
        eventually(lambda: owner.items(f"agents/{name}/knowledge"))
        stand_in.on(name, lambda request: go_on.wait(60) and scripted_agent(request))
        owner.apply(agent(name, "Be better."), options=())
        executions = owner.items(f"agents/{name}/executions")
        signing_key = owner.cli("webhook-secret").out
        told = run_cli("backup", backup, **settings).out
        assert "the key that signs webhooks" in told
        assert told.endswith("with 120 executions.\n")
        assert (run_cli("backup", backup, **settings).code, run_cli("restore", backup, **settings).code) == (3, 3)
    go_on.set()
    assert (run_cli("restore", backup, **settings).code, backup.stat().st_mode & 0o077) == (3, 0)
    fresh = new_server()
    assert run_cli("restore", backup, **{k: v for k, v in fresh.environment.items() if "DRIFTGATE" in k}).code == 0
    with fresh:
        reader = User(fresh, tmp_path, viewer.token)
        assert (reader.items(f"agents/{name}/executions"), reader.get(f"agents/{name}/quality")["baseline"]) == (
            executions,
            quality["baseline"],
        )
        assert reader.items(f"agents/{name}/knowledge", q="worth")
        assert User(fresh, tmp_path).cli("webhook-secret").out == signing_key
        eventually(lambda: reader.statuses(name) == {1: "retired", 2: "current"})


def test_a_sqlite_install_moves_to_postgresql_and_goes_on(new_database, stand_in, asked, tmp_path, name):
    url = new_database() or pytest.skip("It needs PostgreSQL to move to")
    settings = {"DRIFTGATE_HOME": str(tmp_path / "home"), "DRIFTGATE_DATABASE_URL": url}
    with Server(tmp_path / "home", stand_in.environment()) as server:
        owner = User(server, tmp_path)
        owner.apply(agent(name), eval_of(name), guard(name))
        conversation = owner.chat(name, "worth 90").conversation
        owner.send(*worth(name, 150, 90))
        before = caught_up(owner, name), owner.items("audit"), owner.items("runs"), owner.items("costs")
        assert "Stop it first" in run_cli("move-to-postgres", **settings).err
    assert run_cli("move-to-postgres", **settings).code == 0
    stale = run_cli("backup", tmp_path / "stale.db", DRIFTGATE_HOME=settings["DRIFTGATE_HOME"])
    assert (stale.code, "has moved to postgresql://" in stale.err) == (3, True)
    with Server(tmp_path / "home", stand_in.environment() | settings) as server:
        owner = User(server, tmp_path)
        assert (caught_up(owner, name), owner.items("audit"), owner.items("runs"), owner.items("costs")) == before
        assert owner.chat(name, "again", conversation).conversation == conversation
        assert owner.apply(agent(name, "Be better.")).code == 0


@pytest.mark.parametrize("content", [b"", b"not a database" * 100, None])
def test_a_file_that_is_no_backup_of_this_release_is_refused_and_left_alone(tmp_path, content):
    path = tmp_path / "file"
    if content is None:
        sqlite3.connect(path).executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    else:
        path.write_bytes(content)
    before = path.read_bytes()
    ran = run_cli("restore", path, DRIFTGATE_HOME=str(tmp_path / "home"))
    assert ran.code in (2, 3)
    assert ("newer driftgate" if content is None else str(path)) in ran.err
    assert (path.read_bytes(), list((tmp_path / "home").iterdir())) == (before, [])


def test_the_doctor_tries_each_model_and_the_mail_server_and_names_what_fails(
    new_server, stand_in, asked, tmp_path, name
):
    stand_in.on(f"{name}-judge", Raw({"error": {"message": f"The key {KEY} is revoked"}}, 401))
    with new_server(DRIFTGATE_SMTP_URL="smtp://user:hunter2@127.0.0.1:1") as server:
        owner = User(server, tmp_path)
        owner.apply(agent(name), guard(name))
        ran = owner.cli("doctor", "--json")
    found = {each["subject"]: each["health"] for each in ran.json["items"]}
    expected = {"server": "ok", "database": "ok", "workers": "ok", "redis": "unset", "smtp": "failed"}
    assert (ran.code, found) == (3, expected | {f"openai/{name}": "ok", f"openai/{name}-judge": "failed"})
    assert "is revoked" in ran.out
    assert not re.search(f"{KEY}|hunter2", ran.out)


def test_the_doctor_works_with_no_server_and_hides_the_databases_password(tmp_path):
    nowhere = {"DRIFTGATE_HOME": str(tmp_path), "DRIFTGATE_URL": "http://127.0.0.1:1"}
    ran = run_cli("doctor", **nowhere, DRIFTGATE_DATABASE_URL="postgresql://me:hunter2@127.0.0.1:1/x?password=hunter2")
    assert (ran.code, "Cannot use the database" in ran.out, "hunter2" in ran.out) == (3, True, False)
    assert re.search(r"database +ok", run_cli("doctor", **nowhere).out)


def test_metrics_and_logs_tell_what_happened_and_hold_no_text_or_secret(new_server, stand_in, asked, tmp_path, name):
    with new_server(DRIFTGATE_LOG_LEVEL="INFO") as server:
        owner = User(server, tmp_path)
        owner.apply(agent(name), guard(name))
        owner.send(*worth(name, 10, 80, input=SECRET, time=None))
        owner.http.get(f"/agents/{name}/executions?q={SECRET}")
        owner.http.get(f"/sign-in?token={owner.token}")
        owner.http.get(f"/{SECRET}")
        caught_up(owner, name)
        scraped = owner.add_member("prometheus", "viewer").http.get("/metrics").text
    samples = {
        (s.name, *s.labels.values()): s.value
        for family in text_string_to_metric_families(scraped)
        for s in family.samples
    }
    assert samples["driftgate_executions_total", name] == 10
    assert samples["driftgate_request_seconds_count", "POST", "/api/v1/executions", "200"] == 1
    assert samples["driftgate_guard_state", name, "collecting"] == samples["driftgate_workers",] == 1
    assert samples["driftgate_tokens_today", name, "guard"] == 200
    logged = [json.loads(line) for line in server.log.read_text().splitlines() if line.startswith("{")]
    assert {"score"} == {line["job"] for line in logged if "job" in line}
    assert {"route": "/agents/{name}/executions", "member": "owner"}.items() <= next(
        each for each in logged if "executions" in each.get("route", "") and each["method"] == "GET"
    ).items()
    assert not re.search(f"{SECRET}|{owner.token}|{KEY}", scraped + server.log.read_text())
