import json
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.documents import agent, guard
from tests.e2e.test_guard import caught_up

EXAMPLE = Path(__file__).parents[2] / "examples" / "past_executions.csv"


def write(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


def test_the_example_imports_and_a_second_time_adds_nothing(owner, name, tmp_path):
    (path := tmp_path / "past.csv").write_text(EXAMPLE.read_text().replace(",support,", f",{name},"))
    assert "Stored 10." in owner.cli("import", path).out
    again = owner.cli("import", path, "--json").json
    assert (again["stored"], again["duplicates"], again["unknownColumns"]) == (0, 10, [])
    executions = owner.items(f"agents/{name}/executions")
    assert (executions[-1]["conversationId"], executions[-1]["usage"]["inputTokens"]) == ("c-101", 412)
    assert [(e["output"], e["error"]) for e in executions if e["error"]] == [
        (None, "The model did not answer in 30 s.")
    ]


def test_identical_rows_stay_two_and_a_longer_export_adds_only_what_is_new(owner, name, tmp_path):
    row = {"input": "hello", "output": "hi"}
    stored = [
        owner.cli("import", write(tmp_path / "past.jsonl", rows), "--agent", name, "--json").json["stored"]
        for rows in ([row, row], [row, row], [row | {"input": "new"}, row, row, row])
    ]
    assert stored == [2, 0, 2]


def test_a_fault_on_the_last_line_sends_nothing(owner, name, tmp_path):
    path = write(tmp_path / "past.jsonl", [{"input": n, "output": "a"} for n in range(1500)] + [{"input": "q"}])
    ran = owner.cli("import", path, "--agent", name)
    assert (ran.code, f"{path}:1501: output: is required" in ran.err) == (2, True)
    assert owner.http.get(f"/api/v1/agents/{name}").status_code == 404


def test_more_than_a_request_may_hold_is_imported_whole(owner, name, tmp_path):
    rows = [{"input": "q" * size, "output": "a"} for size in [1_900_000] * 12 + [1] * 1500]
    assert owner.cli("import", write(tmp_path / "past.jsonl", rows), "--agent", name, "--json").json["stored"] == 1512


@pytest.mark.parametrize("guard_comes", ["before", "after"])
@pytest.mark.parametrize("dated", [True, False], ids=["month-old", "undated"])
def test_imported_history_gives_a_baseline_at_once_and_no_false_alert(owner, name, tmp_path, guard_comes, dated):
    rng, end = random.Random(1), datetime.now(UTC) - timedelta(days=30)
    rows = [{"input": f"q{n}", "output": f"worth {round(rng.gauss(85, 3))}"} for n in range(600)]
    rows += [{"input": "q", "error": "an outage, long over"}] * 30
    if dated:
        rows = [row | {"time": (end - timedelta(minutes=30 * (630 - n))).isoformat()} for n, row in enumerate(rows)]
        rng.shuffle(rows)
    defaults = guard(name, sampleRate=0.05, dailyBudget=20)
    if guard_comes == "before":
        owner.apply(agent(name, external=True), defaults)
    assert owner.cli("import", write(tmp_path / "past.jsonl", rows), "--agent", name).code == 0
    if guard_comes == "after":
        owner.apply(defaults)
    quality = caught_up(owner, name)
    assert quality["state"] == "healthy"
    assert 82 < quality["baseline"]["mean"] < 88
    assert owner.alerts(name) == [("baseline", "info")]
