import json
import re
import sqlite3
import threading
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from prometheus_client.parser import text_string_to_metric_families

from driftgate.config import Config
from driftgate.store.engines import database_url
from tests.documents import agent, eval_of, guard, model, obedient, rates_as_told, tool, uses_tool
from tests.e2e.harness import Server, User, run_cli
from tests.e2e.shop import FIXED, Shop
from tests.e2e.test_guard import caught_up, worth
from tests.stand_ins import KEY, Calls, Raw, eventually

SECRET = "zanzibar"


def where_found(server, text):
    """The tables that hold the text, DBOS's and the full-text index's included."""
    engine = sa.create_engine(
        database_url(Config(home=server.home, database_url=server.environment.get("DRIFTGATE_DATABASE_URL")))
    )
    with engine.connect() as connection:
        inspector = sa.inspect(connection)
        schemas = ("public", "dbos") if engine.name == "postgresql" else ("main",)
        names = [f'{schema}."{name}"' for schema in schemas for name in inspector.get_table_names(schema)]
        found = {
            name.split('"')[1]
            for name in names
            if text in str(connection.exec_driver_sql(f"SELECT * FROM {name}").cursor.fetchall())
        }
    engine.dispose()
    return found


def in_files(server, text):
    return any(text.encode() in path.read_bytes() for path in server.home.iterdir())


@pytest.fixture
def alone(new_server, tmp_path):
    with new_server() as server:
        yield User(server, tmp_path)


def spread_a_secret(owner, stand_in, name):
    """One conversation, whose words then reach every place that copies text. Returns its id and its Shop."""
    shop = Shop(owner, name, stand_in)
    stand_in.on(f"{name}-tool", {"paid": SECRET})
    stand_in.on(f"{name}-hook", "ok")

    def answer(request):
        if request.last == f"refund {SECRET}":
            return Calls("refund", {"to": SECRET})
        return f"{SECRET * (SECRET in request.last or request.after_call)} worth {90 if SECRET in request.last else 50}"

    def quoting(request):
        return SECRET * (SECRET in request.last)

    stand_in.on(name, answer)
    stand_in.on(f"{name}-judge", lambda request: rates_as_told(request) | {"reason": f"It says {quoting(request)}"})
    shop.propose(
        lambda request: {"analysis": f"Like {quoting(request)}", "instructions": f"{FIXED} {quoting(request)}"}
    )
    watched = guard(name, baselineSize=200, remediation={"model": model(f"{name}-refiner")})
    spec = agent(name, **uses_tool(name), webhook=f"{stand_in.url}/{name}-hook")
    assert owner.apply(tool(name, stand_in.url, approval=True), spec, watched).code == 0

    opening = [{"role": "user", "content": f"I am {SECRET}"}, {"role": "assistant", "content": "Hello"}]
    variables = {"variables": {"who": SECRET}}
    id = owner.chat(
        name, [*opening, {"role": "user", "content": f"refund {SECRET}"}], extra_body=variables
    ).conversation
    owner.cli("approve", owner.items("approvals")[0]["id"])
    for number in range(14):
        owner.chat(name, f"{SECRET} {number}", id)
    owner.http.post(
        "/api/v1/feedback",
        json={"agent": name, "executionId": shop.listed("executions")[0]["id"], "rating": "up", "comment": SECRET},
    )
    attributes = {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.agent.name": name,
        "gen_ai.conversation.id": id,
        "input.value": SECRET,
    }
    span = {
        "traceId": "a1" * 16,
        "spanId": "b2" * 8,
        "attributes": [{"key": k, "value": {"stringValue": v}} for k, v in attributes.items()],
    }
    owner.http.post("/v1/traces", json={"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}).raise_for_status()
    eventually(lambda: owner.get(f"agents/{name}")["executionCount"] == 16)
    shop.traffic(10, 50)
    assert owner.cli("refine", name, "--wait").code in (0, 1)
    copies = {"executions", "conversations", "approvals", "deliveries", "feedback", "scores", "knowledge", "spans"}
    assert where_found(owner.server, SECRET) >= copies | {
        "refinements",
        "bakeoff_inputs",
        "bakeoff_answers",
        "contents",
    }
    return id, shop


def test_erasing_a_conversation_leaves_no_copy_of_its_text(alone, stand_in, name):
    id, shop = spread_a_secret(alone, stand_in, name)
    assert alone.cli("erase", name, id).out == "16 executions erased. Nothing was made from it.\n"
    assert (where_found(alone.server, SECRET), in_files(alone.server, SECRET)) == (set(), False)
    assert (alone.get(f"agents/{name}")["executionCount"], alone.cli("erase", name, id).code) == (10, 2)
    before = caught_up(alone, name)["scoreCount"]
    shop.traffic(10, 50)
    assert caught_up(alone, name)["scoreCount"] == before + 2
    assert alone.http.get(f"/refinements/{shop.listed('refinements')[0]['id']}").status_code == 200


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

    stand_in.on(f"{name}-judge", lambda request: rates_as_told(request) | {"reason": request.last})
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
    scored = next(each["id"] for each in executions if each["score"])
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
        quality, viewer = caught_up(owner, name), owner.hire("reader", "viewer")
        eventually(lambda: owner.items(f"agents/{name}/knowledge"))
        stand_in.on(name, lambda request: go_on.wait(60) and obedient(request))
        owner.apply(agent(name, "Be better."), options=())
        executions = owner.items(f"agents/{name}/executions")
        assert run_cli("backup", backup, **settings).out.endswith("with 120 executions.\n")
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
        scraped = owner.hire("prometheus", "viewer").http.get("/metrics").text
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
